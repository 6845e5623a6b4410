import { FileSprites } from '@shared/assets/fileSprites';
import { wholeSprite } from '@shared/assets/sprite';
import { transact } from '@shared/document/transaction';
import { buildLoaded } from '@shared/draw/drawList';
import { drawTileLayers } from '@shared/draw/floor';
import { paintToImage } from '@shared/draw/software';
import { createImage, cropImage } from '@shared/image/image';
import { randomInt, seededRandom } from '@shared/math/random';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CORPUS, hasCorpus, tempDir } from '../../testing/files';
import { importLdtk, ldtk, level, tile } from '../../testing/ldtk';
import { difference, pngOf, readTrimmed } from '../../testing/tiled';
import { imported, terrainRow } from '../../testing/importLdtk';
import { newTarget } from '../../testing/importTiled';
import { decodeImages } from '../images/decode';
import { renderFloor } from '../inspecting/render';

function sceneOf({ project, newFiles }: ReturnType<typeof newTarget>) {
  return {
    world: project,
    sprites: new FileSprites(async (file) => decodeImages(newFiles.get(file)!, file)),
  };
}

describe('tiles', () => {
  const sheet = pngOf('RG.WB.RR/B.WWGGR./WRG..B.G/.BBRW.GB/GG.BRRW./R.BW.GBB/WBR.GW.R/.GWRB.RG', 4);

  test.each([1, 2, 3, 4])(
    'stacked, shifted, flipped and faint tiles draw as their list does (seed %i)',
    async (seed) => {
      const random = seededRandom(seed);
      const place = () =>
        randomInt(random, 0, 3) * 16 + (random() < 0.4 ? randomInt(random, -9, 9) : 0);
      const tiles = Array.from({ length: 40 }, () => ({
        index: randomInt(random, 0, 3),
        x: place(),
        y: place(),
        f: randomInt(random, 0, 3),
        a: random() < 0.2 ? 0.5 : 1,
      }));
      const layer = {
        __pxTotalOffsetX: seed * 5,
        __pxTotalOffsetY: -seed * 7,
        __opacity: seed % 2 ? 1 : 0.75,
      };
      const list = tiles.map(({ index, x, y, ...rest }) => tile(index, x, y, rest));
      // The last two go into a project whose cells are of another size.
      const into = newTarget();
      if (seed > 2)
        transact(into.project, (tx) => {
          tx.updateSettings({ tileSize: seed === 3 ? 8 : 32 });
          tx.ensureFloor(5);
        });
      const target = imported(
        ldtk([level('A', '0000', { tiles: list, layer, worldX: seed })]),
        { floor: 0 },
        into,
        sheet,
      );
      const [got, wanted] = [createImage(160, 160), createImage(160, 160)];
      const origin = { x: -48, y: -48 };
      const drawn = await buildLoaded(sceneOf(target), (each) =>
        drawTileLayers(each, 0, { x: -6, y: -6, width: 20, height: 20 }),
      );
      paintToImage(got, origin, drawn.items);
      const [page] = decodeImages(sheet, 'sheet.png');
      const items = tiles.map(({ index, x, y, f, a }) => ({
        sprite: wholeSprite(
          cropImage(page, { x: (index % 2) * 16, y: (index >> 1) * 16, width: 16, height: 16 }),
        ),
        ...{ x: x + seed * 6, y: y - seed * 7, flip: f, opacity: a * layer.__opacity, scale: 1 },
      }));
      paintToImage(wanted, origin, items);
      expect(difference(got, wanted)).toBe(0);
    },
  );

  test('a small tile shows in the cell that it is shifted into, and a part cell keeps its wall', async () => {
    const into = newTarget();
    transact(into.project, (tx) => {
      tx.updateSettings({ tileSize: 32 });
      tx.ensureFloor(5);
    });
    const target = imported(
      ldtk([level('A', '001/001', { tiles: [tile(0, 16, 16)] })]),
      { floor: 0 },
      into,
    );
    const cell = { x: 0, y: 0, width: 1, height: 1 };
    const { items } = await buildLoaded(sceneOf(target), (list) => drawTileLayers(list, 0, cell));
    expect(items).toMatchObject([{ x: 16, y: 16 }]);
    expect(terrainRow(target.project, [0, 0, 0], 2)).toEqual(['floor', 'wall']);
  });

  test('a row of shifted tiles needs one layer', () => {
    const tiles = Array.from({ length: 100 }, (_, at) => tile(0, at * 16 + (at % 5), 0));
    expect(imported(ldtk([level('A', '0', { tiles })])).project.floor(0)!.layers).toHaveLength(1);
  });

  test('auto-tiling is learnt from the result on request', () => {
    const tiles = [tile(0, 0, 0), tile(1, 16, 0), tile(0, 32, 0)];
    const { project, notes } = imported(ldtk([level('A', '101', { tiles })]), { learn: true });
    expect(project.floor(0)!.theme).toBe('game');
    expect(project.library.match({ type: 'wall', tags: { theme: 'game' } })!.tags.theme).toBe(
      'game',
    );
    expect(notes).toEqual([expect.stringContaining('wall 100%')]);
  });

  test.skipIf(!hasCorpus).each(['AutoLayers_1_basic', 'Entities', 'WorldMap_GridVania_layout'])(
    '%s draws as its reference picture',
    async (name) => {
      const [target, png] = [newTarget(), join(tempDir(), 'floor.png')];
      importLdtk(target, join(CORPUS, `ldtk/${name}.ldtk`));
      writeFileSync(png, (await renderFloor(sceneOf(target), { z: 0, tilesOnly: true })).png);
      expect(
        difference(readTrimmed(png), readTrimmed(join(CORPUS, `ldtk/${name}.reference.png`))),
      ).toBeLessThanOrEqual(1);
    },
  );
});
