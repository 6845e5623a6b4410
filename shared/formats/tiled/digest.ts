// A sum over a layer that an export works out, by which an import knows that it has been edited. It
// leaves out what Tiled changes when it saves a map: the order of things, the encoding and the chunks.
import type { Point, Rect } from '../../math/geometry';
import { hashCell, hashText } from '../../math/random';

export class LayerDigest {
  private sum = 0;

  /** `gids` are those of a row of cells that begins at `x`. */
  addRow(gids: Int32Array | Uint32Array, x: number, y: number): void {
    for (let at = 0; at < gids.length; at++)
      if (gids[at] !== 0) this.sum = (this.sum + hashCell(gids[at]! >>> 0, x + at, y)) >>> 0;
  }

  addObject(object: Rect & { readonly gid?: number; readonly rotation?: number }): void {
    const { gid = 0, rotation = 0, x, y, width, height } = object;
    this.sum = (this.sum + hashMeasures([x, y, width, height, rotation], gid)) >>> 0;
  }

  /** `offset` is the layer's. */
  text(offset: Point = { x: 0, y: 0 }): string {
    return hashMeasures([offset.x, offset.y], this.sum).toString(36);
  }
}

/** Tiled may keep only six digits. */
function hashMeasures(measures: readonly number[], seed: number): number {
  return hashText(measures.map((each) => Number(each.toPrecision(6))).join(), seed);
}
