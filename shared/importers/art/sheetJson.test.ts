import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { picture, spell } from '../../../testing/images/sheet';
import { cutFrame } from '../../assets/cutFrame';
import { InputError } from '../../errors';
import type { Cutout } from './cutout';
import { parseSheetJson, sheetCutouts } from './sheetJson';

const image = picture('RGBW/KMRR');
const box = (x: number, y: number, w = 1, h = 1): object => ({ x, y, w, h });
const cutoutsOf = (json: unknown): Cutout[] =>
  sheetCutouts(
    's',
    parseSheetJson(json).map((sheet) => ({ sheet, file: 's.png', image })),
  ).flat();
const shown = (json: unknown): string[][] =>
  cutoutsOf(json).map(({ name, frames }) => [
    name,
    ...frames.map((frame) => spell(cutFrame([image], frame))),
  ]);

const timed = [0, 1, 2, 3].map((x) => ({
  filename: `s ${x}.aseprite`,
  frame: box(x, 0),
  duration: 50 + x,
}));
const slices = [{ name: 'feet', keys: [{ frame: 1, bounds: box(1, 2), pivot: { x: 3, y: 4 } }] }];

describe('TexturePacker sheets', () => {
  it('read alike in the hash, array and Phaser forms', () => {
    const frames = [{ filename: 'items/a.png', frame: box(0, 0, 2) }];
    const expected = [['a', 'RG']];
    expect(shown({ frames })).toEqual(expected);
    expect(shown({ frames: { 'items\\a.png': frames[0] } })).toEqual(expected);
    expect(shown({ textures: [{ image: 's.png', frames }] })).toEqual(expected);
  });

  it('restore trimmed and rotated frames, and the pivot', () => {
    // Stored a quarter turn clockwise: the top row, left to right, lies down the right side.
    const turned = { frame: box(0, 0, 2, 3), rotated: true, pivot: { x: 0.5, y: 0.25 } };
    const frames = { a: { ...turned, spriteSourceSize: box(1, 0), sourceSize: { w: 3, h: 4 } } };
    expect(shown({ frames })).toEqual([['a', '.BR/.GM/.RK/...']]);
    expect(cutoutsOf({ frames })[0]!.frames[0]!.pivot).toEqual({ x: 1.5, y: 1 });
  });

  it('keep the foot pixel in place whichever side is trimmed, and an empty frame its size', () => {
    const trimmed = (area: object, x: number): object => ({
      frame: area,
      spriteSourceSize: box(x, 0),
      sourceSize: { w: 3, h: 1 },
    });
    const frames = {
      a: trimmed(box(0, 0, 2), 0),
      b: trimmed(box(1, 0, 2), 1),
      c: trimmed(box(0, 0, 0, 0), 0),
    };
    const json = { frames, animations: { wave: ['a', 'b', 'c'] } };
    expect(shown(json)).toEqual([['wave', 'RG.', '.GB', '...']]);
    const [cutout] = cutoutsOf(json);
    expect(
      cutout!.frames.map((frame) => spell(cutFrame([image], { ...frame, mirror: true }))),
    ).toEqual(['.GR', 'BG.', '...']);
    expect(new Set(cutout!.frames.map(({ pivot }) => `${pivot.x},${pivot.y}`))).toEqual(
      new Set(['1.5,1']),
    );
  });

  it('name the frame or the field at fault', () => {
    expect(() => cutoutsOf({ frames: { far: { frame: box(3, 0, 2) } } })).toThrow(
      '"far" lies outside the 4×2 image',
    );
    expect(() => cutoutsOf({ frames: [{ frame: { x: 0 } }] })).toThrow(/frames\.0\.frame\.y/);
    expect(() =>
      cutoutsOf({ frames: { a: { frame: box(0, 0) } }, animations: { b: ['c'] } }),
    ).toThrow(/lists "c"/);
  });
});

describe('Aseprite sheets', () => {
  it('are one animation where there are no tags, with durations and slice pivots', () => {
    const json = { frames: timed, meta: { slices } };
    expect(shown(json)).toEqual([['s', 'R', 'G', 'B', 'W']]);
    expect(cutoutsOf(json)[0]!.frames.map(({ duration, pivot }) => [duration, pivot.x])).toEqual([
      [50, 0.5],
      [51, 4],
      [52, 4],
      [53, 4],
    ]);
  });

  it.each([
    ['forward', 'GBW'],
    ['reverse', 'WBG'],
    ['pingpong', 'GBWB'],
    ['pingpong_reverse', 'WBGB'],
  ])('play a tag %s, and keep the untagged frame', (direction, order) => {
    const meta = { frameTags: [{ name: 'go', from: 1, to: 3, direction }] };
    expect(shown({ frames: timed, meta })).toEqual([
      ['s', 'R'],
      ['s_go', ...order],
    ]);
  });

  it('tell apart the sprites that share a sheet', () => {
    const frames = timed.map((frame, x) => ({
      ...frame,
      filename: `${x < 3 ? 'bat' : 'orc'} ${x}.ase`,
    }));
    expect(shown({ frames })).toEqual([
      ['bat', 'R', 'G', 'B'],
      ['orc', 'W'],
    ]);
  });
});

it('a damaged sheet gives frames that can be cut, or a plain error', () => {
  const frame = {
    ...timed[0],
    rotated: true,
    spriteSourceSize: box(0, 0),
    sourceSize: { w: 2, h: 2 },
  };
  const meta = { frameTags: [{ name: 'a', from: 0, to: 1 }], slices };
  const parts = JSON.stringify({ frames: [frame, timed[1]], meta }).split(
    /(?<=:)(\d+|true|"[^"]*")/,
  );
  const values = fc.constantFrom(
    '-1',
    '0',
    '3',
    '0.5',
    '1e9',
    '1e999',
    'null',
    '[]',
    '{}',
    '"__proto__"',
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat((parts.length >> 1) - 1), values), { maxLength: 3 }),
      (edits) => {
        const damaged = edits.reduce((all, [at, value]) => all.with(at * 2 + 1, value), parts);
        let cutouts: Cutout[] = [];
        try {
          cutouts = cutoutsOf(JSON.parse(damaged.join('')));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
        for (const cut of cutouts.flatMap(({ frames }) => frames)) {
          expect(cutFrame([image], cut)).toMatchObject({ width: cut.width, height: cut.height });
        }
      },
    ),
    { numRuns: 1000 },
  );
});
