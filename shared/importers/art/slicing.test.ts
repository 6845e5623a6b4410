import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { characterSheet, picture, spell } from '../../../testing/images/sheet';
import { solidImage } from '../../../testing/world';
import { cutFrame } from '../../assets/cutFrame';
import { copyPixels, createImage, type Image } from '../../image/image';
import { contains, overlaps } from '../../math/geometry';
import { wholeFrame, withColorKey } from './cutout';
import { guessGrid } from './guessGrid';
import { islandPieces } from './islands';
import { pixelMaskOf } from './pixelMask';
import { sliceSource, type Slicing } from './slicing';

function slice(image: Image, slicing: Partial<Slicing>): Record<string, string[]> {
  const pages = [wholeFrame('s', image)];
  const source = { ...image, file: 's', name: 's', folder: '', cutouts: [], slices: [], pages };
  const cutouts = withColorKey(
    sliceSource(source, [image], { grouping: 'cells', ...slicing }, 16),
    slicing.colorKey,
  );
  return Object.fromEntries(
    cutouts.map(({ name, frames }) => [
      name,
      frames.map((frame) => spell(cutFrame([image], frame))),
    ]),
  );
}

const grid = { width: 1, height: 1, margin: 0, spacing: 0 };

describe('a grid', () => {
  it('honours margin and spacing, and skips empty and partial cells', () => {
    const sheet = picture('KKKKKKKK/KRGK..KW/KKKKKKKK/KB.KGGKW');
    expect(slice(sheet, { grid: { width: 2, height: 1, margin: 1, spacing: 1 } })).toEqual({
      s_0: ['RG'],
      s_2: ['B.'],
      s_3: ['GG'],
    });
  });

  it('counts a cell of the colour key as empty', () => {
    expect(slice(picture('MMRM'), { grid: { ...grid, width: 2 }, colorKey: '#ff00ff' })).toEqual({
      s_1: ['R.'],
    });
  });

  it('makes an animation of each column or row', () => {
    expect(slice(picture('RG/B.'), { grid, grouping: 'columns' })).toEqual({
      s_0: ['R', 'B'],
      s_1: ['G'],
    });
    expect(slice(picture('RG/B.'), { grid, grouping: 'rows' })).toEqual({
      s_0: ['R', 'G'],
      s_1: ['B'],
    });
  });

  it('says why it gives nothing, or too much', () => {
    expect(() => slice(picture('RG'), { grid: { ...grid, height: 2 } })).toThrow(
      'no 1×2 cell fits in this 2×1 image',
    );
    expect(() => slice(picture('..'), { grid })).toThrow(/empty/);
    expect(() => slice(solidImage(300, 300, [1, 1, 1, 255]), { grid })).toThrow(/limit/);
  });
});

describe('islands', () => {
  it('join at corners and where their bounds overlap, and come in reading order', () => {
    const sheet = picture('....GGG/R...G../.R..G.B/......./WW.....');
    expect(slice(sheet, {})).toEqual({ s_0: ['R./.R'], s_1: ['GGG/G../G.B'], s_2: ['WW'] });
  });

  it('join across a gap when asked', () => {
    const widths = (gap: number): number[] =>
      islandPieces(pixelMaskOf([picture('R.R..R')]), gap).map(({ width }) => width);
    expect([0, 1, 2].map(widths)).toEqual([[1, 1, 1], [3, 1], [6]]);
  });

  it('cover each drawn pixel exactly once', () => {
    const cells = fc.array(fc.constantFrom(1, 0, 0, 0, 0), { minLength: 144, maxLength: 144 });
    fc.assert(
      fc.property(cells, (marks) => {
        const pieces = islandPieces({ width: 12, height: 12, marks: Uint8Array.from(marks) });
        const covered = (at: number): boolean =>
          pieces.some((piece) => contains(piece, at % 12, Math.floor(at / 12)));
        expect(marks.every((mark, at) => !mark || covered(at))).toBe(true);
        expect(pieces.some((a) => pieces.some((b) => a !== b && overlaps(a, b)))).toBe(false);
      }),
    );
  });
});

describe('guessing the grid', () => {
  const guess = (image: Image): number[] =>
    Object.values(guessGrid(image, pixelMaskOf([image]), 20));

  function tiles(width: number, height: number, margin: number, spacing: number): Image {
    const length = (side: number, count: number): number =>
      2 * margin + count * (side + spacing) - spacing;
    const sheet = createImage(length(width, 4), length(height, 3));
    for (let index = 0; index < 12; index++) {
      const tile = solidImage(width, height, [index * 20, 0, 0, 255]);
      const [column, row] = [index % 4, index >> 2];
      copyPixels(
        tile,
        { x: 0, y: 0, ...tile },
        sheet,
        margin + column * (width + spacing),
        margin + row * (height + spacing),
      );
    }
    return sheet;
  }

  it.each([
    [16, 16, 0, 0],
    [32, 32, 0, 0],
    [16, 24, 0, 0],
    [16, 16, 0, 1],
    [24, 24, 2, 2],
  ])('finds %i×%i cells with margin %i and spacing %i', (...spec) =>
    expect(guess(tiles(...spec))).toEqual(spec),
  );

  it('is not misled by the room round sprites', () => {
    expect(guess(characterSheet(4, 7))).toEqual([16, 16, 0, 0]);
    expect(guess(characterSheet(6, 1))).toEqual([16, 16, 0, 0]);
  });

  /** Each pixel has the colour that `shade` gives, or none. */
  function drawn(
    width: number,
    height: number,
    shade: (x: number, y: number) => number | undefined,
  ): Image {
    const sheet = createImage(width, height);
    for (let at = 0; at < width * height; at++) {
      const level = shade(at % width, Math.floor(at / width));
      if (level !== undefined) sheet.data.set([level & 255, 200, 90, 255], at * 4);
    }
    return sheet;
  }

  it.each([
    [1, 0],
    [2, 0],
    [1, 1],
  ])('finds tiles extruded by %i, with gaps of %i', (rim, gap) => {
    const step = 16 + 2 * rim + gap;
    const inner = (at: number): number => Math.min(15, Math.max(0, (at % step) - rim));
    const sheet = drawn(5 * step - gap, 4 * step - gap, (x, y) =>
      Math.max(x % step, y % step) >= step - gap
        ? undefined
        : 70 * Math.floor(x / step) + 110 * Math.floor(y / step) + inner(x) + inner(y),
    );
    expect(guess(sheet)).toEqual([16, 16, rim, 2 * rim + gap]);
  });

  it('finds the large cells of a sparse character sheet', () => {
    const sheet = drawn(13 * 64, 8 * 64, (x, y) =>
      x >> 6 < 6 + (y >> 6) &&
      Math.abs((x % 64) - 32) < 10 + ((x >> 6) % 3) &&
      y % 64 > 14 &&
      y % 64 < 62
        ? 9
        : undefined,
    );
    expect(guess(sheet)).toEqual([64, 64, 0, 0]);
  });

  it('finds the tiles of a long set, with lines to spare', () => {
    expect(
      guess(drawn(256, 40 * 32 + 1, (x, y) => 70 * (x >> 5) + 110 * (y >> 5) + ((x * y) % 7))),
    ).toEqual([32, 32, 0, 0]);
  });

  it("falls back on the project's tiles", () => {
    expect(guess(solidImage(64, 64, [1, 2, 3, 255]))).toEqual([20, 20, 0, 0]);
  });
});
