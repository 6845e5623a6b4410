import { InputError } from '../../errors';
import type { TiledTile } from '../../formats/tiled/model';
import type { Node } from '../../importing/node';
import type { Size } from '../../math/geometry';
import { stemOf, type ReadContext } from './context';
import type { FoldedLayer } from './layers';
import { frameOf } from './tileset';

/** In pixels. One large picture would have every view look that far for tiles that hang into it. */
const PIECE_SIDE = 128;
const MOST_PIECES = 2 ** 20;

/**
 * Lays an image layer out as large tiles, each given to `put` with its bottom left cell. `map` is the
 * map's size in cells, which an image that repeats must fill.
 */
export function cutImageLayer(
  node: Node,
  { path, offset }: FoldedLayer,
  cell: Size,
  map: Size,
  { host, leftOut }: ReadContext,
  add: (tile: TiledTile) => number,
  put: (x: number, y: number, tile: number) => void,
): void {
  const file = host.locate(node.text('image'), node.file);
  const image = host.pages(file)[0]!;
  const along = (side: 'width' | 'height', axis: 'x' | 'y'): { step: number; copies: number[] } => {
    const step = Math.ceil(PIECE_SIDE / cell[side]) * cell[side];
    if (!node.flag(`repeat${axis}`)) return { step, copies: [0] };
    const first = Math.floor(-offset[axis] / image[side]);
    const length = Math.ceil((map[side] * cell[side] - offset[axis]) / image[side]) - first;
    if (image[side] % cell[side] === 0 && length <= MOST_PIECES)
      return {
        step,
        copies: Array.from({ length: Math.max(1, length) }, (_, n) => (first + n) * image[side]),
      };
    leftOut.add('the repeating of an image that is not a whole number of cells', `layer "${path}"`);
    return { step, copies: [0] };
  };
  const [across, down] = [along('width', 'x'), along('height', 'y')];
  const pieces = Math.ceil(image.width / across.step) * Math.ceil(image.height / down.step);
  if (pieces * across.copies.length * down.copies.length > MOST_PIECES)
    throw new InputError(`layer "${path}" repeats its image too often`);
  for (let y = 0, count = 0; y < image.height; y += down.step) {
    for (let x = 0; x < image.width; x += across.step) {
      const rect = {
        x,
        y,
        width: Math.min(across.step, image.width - x),
        height: Math.min(down.step, image.height - y),
      };
      const rows = Math.ceil(rect.height / cell.height);
      const lift = rect.height - rows * cell.height;
      const tile = add({
        name: pieces > 1 ? `${stemOf(file)}_${count++}` : stemOf(file),
        frames: [frameOf(node, file, rect, rect)],
        ...(lift !== 0 && { tileOffset: { x: 0, y: lift } }),
      });
      for (const top of down.copies)
        for (const left of across.copies)
          put((left + x) / cell.width, (top + y) / cell.height + rows - 1, tile);
    }
  }
}
