/** A pixel as `pixelsOf` holds it. */
export function rgba(red: number, green: number, blue: number, alpha = 255): number {
  return (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;
}

/** The sample at `index` of a row that packs 1, 2, 4 or 8 bits each, leftmost in the high bits. */
export function packedSample(data: Uint8Array, row: number, index: number, bits: number): number {
  const bit = index * bits;
  return (data[row + (bit >> 3)]! >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
}

/** `#rrggbb` */
export function colorOf(pixel: number): string {
  const rgb = ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

/** The pixel of a `#rrggbb`, with no alpha. */
export function rgbOf(color: string): number {
  const rgb = parseInt(color.slice(1), 16);
  return (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16);
}
