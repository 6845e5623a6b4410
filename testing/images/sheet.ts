import { copyPixels, createImage, type Image } from '@shared/image/image';
import { solidImage } from '../world';

/** A colour that no other cell of a `characterSheet` has. */
export function cellColor(column: number, row: number): number[] {
  return [40 + 50 * column, 30 + 30 * row, 200, 255];
}

/** 16-pixel cells, each with a 12×14 block of its own colour. */
export function characterSheet(columns: number, rows: number): Image {
  const sheet = createImage(columns * 16, rows * 16);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const block = solidImage(12, 14, cellColor(column, row));
      copyPixels(block, { x: 0, y: 0, ...block }, sheet, column * 16 + 2, row * 16 + 2);
    }
  }
  return sheet;
}

const COLORS: Record<string, number[]> = {
  R: [255, 0, 0, 255],
  G: [0, 255, 0, 255],
  B: [0, 0, 255, 255],
  W: [255, 255, 255, 255],
  K: [0, 0, 0, 255],
  M: [255, 0, 255, 255],
  '.': [0, 0, 0, 0],
};

/** From rows such as `RG/B.`: red, green, blue, white, black, magenta, and `.` for nothing. */
export function picture(text: string): Image {
  const rows = text.split('/');
  const image = createImage(rows[0]!.length, rows.length);
  image.data.set([...rows.join('')].flatMap((letter) => COLORS[letter]!));
  return image;
}

/** The reverse of `picture`, with `?` for any other colour. */
export function spell({ width, height, data }: Image): string {
  const letterAt = (at: number): string =>
    Object.keys(COLORS).find((key) => String(COLORS[key]) === String(data.subarray(at, at + 4))) ??
    '?';
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letterAt((y * width + x) * 4)).join(''),
  ).join('/');
}
