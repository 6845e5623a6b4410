import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyPatch, gridSwaps } from '@shared/document/patch';
import { transact } from '@shared/document/transaction';
import { pixelsOf } from '@shared/image/image';
import { contains } from '@shared/math/geometry';
import { TERRAIN } from '@shared/world/floor';
import { Terrain } from '@shared/world/terrain';
import { asset, pixelAt, projectOf, solidImage, spritesOf } from '../../testing/world';
import { changedAreas } from './changedAreas';
import { detailAt, detailFor } from './detail';
import { GroundList, renderPiece } from './groundPiece';

const GREEN = [0, 200, 0, 255];
const RED = [200, 0, 0, 255];

async function sceneOf(rows: string[]) {
  const world = projectOf([rows], [asset('grass', 'floor'), asset('brick', 'wall')]);
  const sprites = spritesOf({
    'grass.png': solidImage(16, 16, GREEN),
    'brick.png': solidImage(16, 16, RED),
  });
  await Promise.all(world.library.assets.map((each) => sprites.load(each)));
  return { world, sprites };
}

test.each([0, 1, 2, 3, 4, 5, 6, 7, 8])(
  'level %i shows each terrain in its own colour, in its place',
  async (level) => {
    const scene = await sceneOf(Array<string>(16).fill('.'.repeat(16) + '#'.repeat(16)));
    const detail = detailAt(16, level);
    const image = renderPiece(
      new GroundList(scene),
      0,
      { x: 0, y: 0, width: 48, height: 16 },
      detail,
    )!;
    const at = (x: number): number[] => pixelAt(image, Math.floor(x * detail.cellPixels), 0);
    expect([at(15.99), at(16), at(31.99), at(32)]).toEqual([GREEN, RED, RED, [0, 0, 0, 0]]);
  },
);

test('a wall one cell thick stays in sight at eight cells a pixel', async () => {
  const scene = await sceneOf(Array<string>(16).fill('     #'));
  const image = renderPiece(
    new GroundList(scene),
    0,
    { x: 0, y: 0, width: 16, height: 16 },
    detailAt(16, 7),
  )!;
  expect(Array.from(pixelsOf(image), Boolean)).toEqual([true, false, true, false]);
});

test('at any tile size and zoom, a bitmap covers a large part of the screen', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1024 }),
      fc.integer({ min: -12, max: 0 }),
      (tileSize, halvings) => {
        const onScreen = tileSize * 2 ** halvings;
        const { cellPixels, tileCells } = detailFor(tileSize, onScreen);
        expect(Number.isInteger(cellPixels * tileCells)).toBe(true);
        expect(tileCells * onScreen).toBeGreaterThan(100);
      },
    ),
  );
});

test('the changed areas of an edit cover every changed cell', () => {
  const coordinate = fc.integer({ min: -200, max: 200 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 150, size: 'max' }),
      (cells) => {
        const project = projectOf();
        let patch = emptyPatch();
        project.changed.subscribe((changes) => (patch = changes));
        transact(project, (tx) =>
          cells.forEach(([x, y]) => tx.setCell(0, TERRAIN, x, y, Terrain.Wall)),
        );
        const areas = changedAreas(gridSwaps(patch, project.floor(0)!.id, TERRAIN));
        expect(cells.filter(([x, y]) => !areas.some((area) => contains(area, x, y)))).toEqual([]);
      },
    ),
    { numRuns: 40 },
  );
});
