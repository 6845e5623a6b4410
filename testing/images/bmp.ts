export interface BmpSpec {
  readonly width: number;
  /** Negative for top-down rows. */
  readonly height: number;
  readonly bits: number;
  readonly pixels: ArrayLike<number>;
  readonly header?: number;
  readonly compression?: number;
  readonly masks?: readonly number[];
  /** As `[red, green, blue]`. */
  readonly palette?: readonly (readonly number[])[];
  /** Unused bytes before the pixels. */
  readonly gap?: number;
}

export function bmpFile(spec: BmpSpec): Buffer {
  const { width, height, bits, header = 40, masks = [], palette = [] } = spec;
  const core = header === 12;
  const info = Buffer.alloc(140);
  info.writeUInt32LE(header);
  if (core) {
    [width, height, 1, bits].forEach((value, i) => info.writeUInt16LE(value, 4 + i * 2));
  } else {
    const fields = [
      width,
      height,
      1 | (bits << 16),
      spec.compression ?? 0,
      0,
      0,
      0,
      palette.length,
      0,
    ];
    [...fields, ...masks].forEach((value, i) => info.writeUInt32LE(value >>> 0, 4 + i * 4));
  }
  const colors = palette.flatMap((color) => [...color.toReversed(), ...(core ? [] : [0])]);
  const start = Buffer.concat([
    Buffer.from('BM'.padEnd(14, '\0')),
    info.subarray(0, Math.max(header, masks.length && 40 + masks.length * 4)),
    Buffer.from(colors),
    Buffer.alloc(spec.gap ?? 0, 0xaa),
  ]);
  start.writeUInt32LE(start.length + spec.pixels.length, 2);
  start.writeUInt32LE(start.length, 10);
  return Buffer.concat([start, Uint8Array.from(spec.pixels)]);
}
