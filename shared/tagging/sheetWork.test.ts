import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asset, projectOf, solidImage } from '../../testing/world';
import type { ProjectAsset } from '../assets/asset';
import { drawFrame } from '../assets/cutFrame';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { copyPixels, createImage, type Image } from '../image/image';
import type { Rect } from '../math/geometry';
import { withTags } from './assets';
import { guessSpread, presetsFor } from './characterSheets';
import { combineCells, guessSpan } from './combine';
import { facingName } from './compass';
import { findDrift } from './drift';
import { paintedLayout, placementsNear, variantsPlan } from './layoutGuess';
import { orderOf } from './orders';
import { turning } from './retag';
import { drawSampleRoom } from './sampleRoom';
import { sideTags, withPaintedSide } from './sides';
import { recutAsset, recutSlices, shifted, slicesOf } from './slices';
import { spread, unspread } from './spread';
import { TILE_TEMPLATES } from './templates';
import { makeTerrainSet, putSet } from './terrainSet';

function cells(columns: number, rows: number, pitch = 16): ProjectAsset[] {
  return Array.from({ length: columns * rows }, (_, index) => {
    const whole = asset(`cell_${index}`, 'tile');
    const rect = {
      x: (index % columns) * pitch,
      y: Math.floor(index / columns) * pitch,
      width: 16,
      height: 16,
    };
    return { ...whole, frames: [{ ...whole.frames[0], file: 'sheet.png', rect }] };
  });
}

function fill(image: Image, rect: Rect, color: number[]): void {
  copyPixels(
    solidImage(rect.width, rect.height, color),
    { ...rect, x: 0, y: 0 },
    image,
    rect.x,
    rect.y,
  );
}

/** Each cell has a colour of its own. */
function patchwork(columns: number, rows: number, pitch = 16): Image {
  const image = createImage(columns * pitch, rows * pitch);
  cells(columns, rows, pitch).forEach(({ frames }, at) =>
    fill(image, frames[0].rect!, [at * 7, 9, 9, 255]),
  );
  return image;
}

const reader =
  (sheet: Image) =>
  ({ frames }: ProjectAsset) =>
    drawFrame(() => [sheet], frames[0]);
const all = (project: Project): ProjectAsset[] => [...project.assets.values()];
const columnsOf = ({ frames }: ProjectAsset): number[] => frames.map(({ rect }) => rect!.x / 16);

describe('slices', () => {
  it('follow a sheet that gains room, and built tiles keep their pixels', () => {
    fc.assert(
      fc.property(fc.nat(2), fc.nat(2), fc.boolean(), (left, top, atStart) => {
        const [before, after] = [patchwork(3, 3), createImage(48 + left * 16, 48 + top * 16)];
        const moved = atStart ? { x: left * 16, y: top * 16 } : { x: 0, y: 0 };
        copyPixels(before, { x: 0, y: 0, width: 48, height: 48 }, after, moved.x, moved.y);
        const project = projectOf([], cells(3, 3));
        transact(project, (tx) =>
          makeTerrainSet(tx, all(project), TILE_TEMPLATES[0], { type: 'wall' }),
        );
        const drawn = all(project).map(reader(before));
        const rects = (): Rect[] => slicesOf(all(project), 'sheet.png').map(({ rect }) => rect);
        const drift = findDrift(before, after, rects());
        expect(drift ?? { x: 0, y: 0 }).toEqual(moved);
        transact(project, (tx) =>
          recutSlices(tx, all(project), 'sheet.png', (rect) => drift && shifted(rect, drift)),
        );
        expect(all(project).map(reader(after))).toEqual(drawn);
        // As when a teammate's assets arrive before their picture.
        expect(findDrift(before, after, rects())).toBeUndefined();
      }),
      { numRuns: 8, seed: 1 },
    );
  });

  it('keep their feet on the ground when they are resized', () => {
    const [cell] = cells(1, 1);
    const standing = { ...cell, frames: [{ ...cell.frames[0], pivot: { x: 8, y: 15 } }] };
    const { frames } = recutAsset(standing, 'sheet.png', (rect) => ({
      ...rect,
      width: 20,
      height: 32,
    }));
    expect(frames[0]).toMatchObject({ width: 20, height: 32, pivot: { x: 10, y: 31 } });
  });

  it.each([16, 17])('merge into one object with no gutters, at a pitch of %i', (pitch) => {
    const project = projectOf([], cells(2, 3, pitch));
    const [object] = transact(project, (tx) => combineCells(tx, all(project)));
    expect(all(project)).toEqual([object]);
    expect(reader(patchwork(2, 3, pitch))(object).data).toEqual(patchwork(2, 3).data);
  });

  it('stay beside the merged object if the game uses them', () => {
    const project = projectOf(
      [],
      cells(2, 1).map((cell) => ({ ...cell, type: 'wall' })),
    );
    transact(project, (tx) => combineCells(tx, all(project)));
    expect(all(project).map(({ type }) => type)).toEqual(['wall', 'wall', 'tile']);
  });

  it('are joined in pairs where figures are two cells tall', () => {
    const sheet = createImage(64, 32);
    for (const x of [0, 16, 32, 48])
      fill(sheet, { x: x + 2, y: 6, width: 12, height: 26 }, [9, 9, 9, 255]);
    const project = projectOf([], cells(4, 2));
    const span = guessSpan(all(project), sheet);
    const merged = transact(project, (tx) => combineCells(tx, all(project), span));
    expect(merged.map(({ frames }) => frames[0].rect)).toEqual(
      [0, 16, 32, 48].map((x) => ({ x, y: 0, width: 16, height: 32 })),
    );
    expect(guessSpan(cells(4, 2), patchwork(4, 2))).toEqual({ width: 1, height: 1 });
  });
});

describe('characters', () => {
  function figure(assets: ProjectAsset[], plan = presetsFor(assets)[0]): Project {
    const project = projectOf([], assets);
    transact(project, (tx) => spread(tx, plan, 'torso'));
    return project;
  }
  /** A dark body with a pale face on the side that it looks to. */
  function bodies(
    columns: number,
    rows: number,
    sideOf: (column: number, row: number) => number,
  ): Image {
    const sheet = createImage(columns * 16, rows * 16);
    for (const { frames } of cells(columns, rows)) {
      const { x, y } = frames[0].rect!;
      fill(sheet, { x: x + 2, y, width: 12, height: 16 }, [30, 60, 30, 255]);
      fill(
        sheet,
        { x: x + 6 + 4 * sideOf(x / 16, y / 16), y, width: 4, height: 6 },
        [250, 200, 150, 255],
      );
    }
    return sheet;
  }

  it('stand in the middle frame of an RPG Maker walk', () => {
    const { library } = figure(cells(3, 4));
    expect(columnsOf(library.find('torso_walk_left')!)).toEqual([0, 1, 2, 1]);
    expect(library.find('torso_idle_left')!.frames).toMatchObject([{ rect: { x: 16, y: 16 } }]);
    expect(library.assets).toHaveLength(8);
  });

  it('take the walk and the slash of an LPC sheet, and leave the rest as tiles', () => {
    const { library } = figure(cells(13, 21));
    const walk = library.find('torso_walk_down')!;
    expect([columnsOf(walk), walk.frames[0].rect!.y / 16]).toEqual([[1, 2, 3, 4, 5, 6, 7, 8], 10]);
    expect(library.find('torso_attack_right')!.frames.map(({ rect }) => rect!.y / 16)).toEqual(
      Array(6).fill(15),
    );
    expect(library.ofType('tile')).toHaveLength(13 * 21 - 4 * 15);
  });

  it.each([
    [
      4,
      4,
      (column: number) => [0, 0, -1, 1][column],
      '4 directions, one a column',
      'Down, up, left, right',
    ],
    [
      5,
      4,
      (_: number, row: number) => [-1, 0, 0, 1][row],
      '4 directions, one a row',
      'Left, down, up, right',
    ],
    [4, 4, (_: number, row: number) => [0, -1, 1, 0][row], 'RPG Maker XP', 'RPG Maker XP'],
    [4, 1, () => 1, '1 direction, all sprites', 'Right'],
  ])('are read from the art of %i×%i cells', (columns, rows, sideOf, reading, order) => {
    const plan = guessSpread(cells(columns, rows), reader(bodies(columns, rows, sideOf)))!;
    expect([plan.reading.label, plan.order.label]).toEqual([reading, order]);
  });

  it('get no mirror image where they look straight ahead', () => {
    const mirrored = (side: number): boolean =>
      guessSpread(cells(1, 1), reader(bodies(1, 1, () => side)))!.order.mirrored;
    expect([mirrored(0), mirrored(1)]).toEqual([false, true]);
  });

  it('are mirrored only where one side is missing', () => {
    expect(
      [
        [180, 270, 90, 0],
        [270, 315, 0],
        [270, 90],
      ].map((facings) => orderOf(facings).mirrored),
    ).toEqual([false, true, false]);
  });

  it('swap directions in one drag, with their idles and their names', () => {
    const project = figure(cells(3, 4));
    const rows = (): number[] =>
      ['walk_left', 'idle_left', 'walk_up', 'idle_up', 'walk_right'].map(
        (name) => project.library.find(`torso_${name}`)!.frames[0].rect!.y / 16,
      );
    const turn = turning(project, project.library.find('torso_walk_left')!, true);
    transact(project, (tx) => [0, 37, 90].forEach((facing) => turn(tx, facing)));
    expect(rows()).toEqual([3, 3, 1, 1, 2]);
    for (const { name, tags } of all(project))
      expect(name).toBe(`torso_${tags.state}_${facingName(Number(tags.facing))}`);
  });

  it('come apart again, for another order to take its place', () => {
    const sprites = cells(3, 4);
    const project = figure(sprites);
    transact(project, (tx) => unspread(tx, sprites, [...project.assets.keys()]));
    expect(new Set(all(project))).toEqual(new Set(sprites));
  });
});

describe('layouts', () => {
  it.each(['16-strip', '16-block', '16-nesw', 'godot'])('%s is known by its seams', (id) => {
    const { columns, rows, masks } = TILE_TEMPLATES.find((each) => each.id === id)!;
    const sheet = solidImage(columns * 16, rows * 16, [200, 200, 200, 255]);
    const rims = [
      [0, 0, 16, 3],
      [13, 0, 3, 3],
      [13, 0, 3, 16],
      [13, 13, 3, 3],
      [0, 13, 16, 3],
      [0, 13, 3, 3],
      [0, 0, 3, 16],
      [0, 0, 3, 3],
    ];
    masks.forEach((mask = 0, at) =>
      rims.forEach(([x, y, width, height], side) => {
        if (mask & (1 << side))
          fill(
            sheet,
            { x: (at % columns) * 16 + x, y: Math.floor(at / columns) * 16 + y, width, height },
            [0, 0, 0, 255],
          );
      }),
    );
    const whole = cells(columns, rows);
    const short = whole.filter((_, at) => at % columns > 0);
    expect(placementsNear(whole, [], reader(sheet))[0].template.id).toBe(id);
    expect(
      placementsNear(short, whole, reader(sheet)).find(({ template }) => template.id === id),
    ).toMatchObject({ assets: whole });
    // A box that misses the first column, and takes in a neighbour beyond the last.
    const wider = cells(columns + 1, rows);
    const padded = solidImage(sheet.width + 16, sheet.height, [90, 0, 200, 255]);
    copyPixels(sheet, { x: 0, y: 0, width: sheet.width, height: sheet.height }, padded, 0, 0);
    const slid = wider.filter((_, at) => at % (columns + 1) > 0);
    expect(
      placementsNear(slid, wider, reader(padded)).find(({ template }) => template.id === id),
    ).toMatchObject({ assets: wider.filter((_, at) => at % (columns + 1) < columns) });
    const room = drawSampleRoom(placementsNear(whole, [], reader(sheet))[0], () => [sheet]);
    // The pillar has a rim all round.
    expect([33, 40, 46].map((x) => room.data[(40 * room.width + x) * 4])).toEqual([0, 200, 0]);
  });

  it('favour the calmest of some variants, which replace the set before them', () => {
    const sheet = patchwork(4, 1);
    for (const x of [4, 36, 52])
      fill(sheet, { x, y: 4, width: 2, height: 2 }, [255, 255, 255, 255]);
    const project = projectOf([], cells(4, 1));
    for (const tiles of [all(project).slice(3), all(project).slice(0, 3)])
      transact(project, (tx) =>
        putSet(tx, variantsPlan(tiles, reader(sheet)), { type: 'floor', theme: 'crypt' }, tiles),
      );
    expect(project.library.ofType('floor').map(({ tags }) => tags.variant_weight)).toEqual([
      undefined,
      4,
      undefined,
    ]);
  });

  it('make a variant rare that alone has a patch of other colours', () => {
    const sheet = solidImage(80, 16, [70, 60, 60, 255]);
    const weights = () =>
      variantsPlan(cells(5, 1), reader(sheet)).tiles.map(({ weight }) => weight);
    for (const x of [20, 36, 52]) fill(sheet, { x, y: 4, width: 6, height: 6 }, [20, 20, 20, 255]);
    fill(sheet, { x: 68, y: 4, width: 6, height: 6 }, [230, 120, 40, 255]);
    expect(weights()).toEqual([8, undefined, undefined, undefined, 0.1]);
    fill(sheet, { x: 52, y: 4, width: 6, height: 6 }, [40, 120, 230, 255]);
    expect(weights()).toEqual([8, undefined, undefined, undefined, undefined]);
  });

  it('can be painted, and the rest of the set is built', () => {
    const closed = [[3], [5], [1], [7]];
    const project = projectOf([], cells(2, 2));
    const painted = all(project).map((cell, at) => ({
      ...cell,
      tags: withTags(
        {},
        sideTags(closed[at].reduce((mask, side) => withPaintedSide(mask, side, true), 0xff)),
      ),
    }));
    const layout = paintedLayout(painted)!;
    expect(layout.masks).toEqual(TILE_TEMPLATES.find(({ id }) => id === 'rpg-maker-wall')!.masks);
    expect(
      transact(project, (tx) => makeTerrainSet(tx, all(project), layout, { type: 'wall' })).ids,
    ).toHaveLength(47);
  });
});
