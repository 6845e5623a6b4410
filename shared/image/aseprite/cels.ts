import { getOrCreate } from '../../collections';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import type { Size } from '../../math/geometry';
import { Cursor, type Inflate } from '../cursor';
import { createImage, pixelsOf, type Image } from '../image';
import { rgba } from '../pixel';
import type { AsepriteFile, CelContent, Layer, TileBits, Tileset } from './model';

/** Turns the cels of one file into RGBA, within a budget for the file as a whole. */
export class CelPainter {
  private readonly inflated = new Map<Uint8Array, Uint8Array>();
  private budget = LIMITS.inflatedBytes;

  constructor(
    private readonly file: AsepriteFile,
    private readonly inflate: Inflate,
  ) {}

  /** A blank image. A small file can ask for very many, so each is charged. */
  blank({ width, height }: Size): Image {
    this.spend(width * height);
    return createImage(width, height);
  }

  paint(content: CelContent, layer: Layer, palette: Uint32Array): Image {
    const colors = palette.slice();
    if (!layer.background) colors[this.file.transparentIndex] = 0;
    if (content.tiles) return this.paintTiles(content, content.tiles, layer, colors);
    const size = content.width * content.height * this.file.pixelBytes;
    const data = content.compressed
      ? this.expand(content.data, size)
      : new Cursor(content.data).take(size);
    const image = this.blank(content);
    const pixels = pixelsOf(image);
    if (this.file.pixelBytes === 4) image.data.set(data);
    else for (let i = 0; i < pixels.length; i++) pixels[i] = this.pixelAt(data, i, colors);
    return image;
  }

  private paintTiles(map: CelContent, bits: TileBits, layer: Layer, colors: Uint32Array): Image {
    const { width, height, count, zeroIsEmpty, data } = this.tilesetOf(layer);
    const tiles = new Cursor(this.expand(map.data, map.width * map.height * bits.bytes));
    const image = this.blank({ width: map.width * width, height: map.height * height });
    const pixels = pixelsOf(image);
    for (let cell = 0; cell < map.width * map.height; cell++) {
      const tile = bits.bytes === 4 ? tiles.u32() : bits.bytes === 2 ? tiles.u16() : tiles.u8();
      const id = (tile & bits.id) >>> 0;
      if (id >= count || (id === 0 && zeroIsEmpty)) continue;
      const corner =
        Math.floor(cell / map.width) * height * image.width + (cell % map.width) * width;
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const across = tile & bits.flipX ? width - 1 - x : x;
          const down = tile & bits.flipY ? height - 1 - y : y;
          const [u, v] = tile & bits.diagonal ? [down, across] : [across, down];
          if (u >= width || v >= height) continue;
          const at = (id * height + v) * width + u;
          pixels[corner + y * image.width + x] = this.pixelAt(data, at, colors);
        }
      }
    }
    return image;
  }

  private tilesetOf(layer: Layer): Tileset & { data: Uint8Array } {
    const tileset = this.file.tilesets.get(layer.tileset ?? -1);
    if (!tileset?.compressed) throw new InputError("a tilemap's tiles are not in the file");
    const size = tileset.width * tileset.height * tileset.count * this.file.pixelBytes;
    return { ...tileset, data: this.expand(tileset.compressed, size) };
  }

  private pixelAt(data: Uint8Array, index: number, colors: Uint32Array): number {
    const at = index * this.file.pixelBytes;
    const first = data[at]!;
    if (this.file.pixelBytes === 1) return colors[first]!;
    if (this.file.pixelBytes === 2) return rgba(first, first, first, data[at + 1]);
    return rgba(first, data[at + 1]!, data[at + 2]!, data[at + 3]);
  }

  private expand(data: Uint8Array, size: number): Uint8Array {
    return getOrCreate(this.inflated, data, () => {
      this.spend(size);
      return this.inflate(data, size);
    });
  }

  private spend(amount: number): void {
    this.budget -= amount;
    if (this.budget < 0) {
      throw new InputError(`the layers expand past the limit of ${LIMITS.inflatedBytes} bytes`);
    }
  }
}
