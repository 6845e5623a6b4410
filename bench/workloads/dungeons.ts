import { transact, type Transaction } from '@shared/document/transaction';
import { addLayer } from '@shared/edit/layers';
import { inNamedMap } from '@shared/edit/maps';
import { hashCell } from '@shared/math/random';
import { TERRAIN } from '@shared/world/floor';
import { HERO_START } from '@shared/world/kinds';
import { tileCell } from '@shared/world/tiles';
import { editProject } from '../../electron/storage/edit';
import { sampleCopy } from '../../testing/sample';
import { scratchPath } from '../lib/folders';
import { mazeAt, paintPlane, place, square } from './worlds';

const LAYERS = 3;
/** One cell in this many has a tile, on each layer. */
const TILE_SPACING = 8;

/** A project with the sample's art, in which `build` makes the only floor. */
export async function withSampleArt(build: (tx: Transaction) => void): Promise<string> {
  const dir = sampleCopy(scratchPath('dungeon'));
  await editProject(dir, (project) =>
    transact(project, (tx) => {
      for (const { z } of project.floors) tx.removeFloor(z);
      build(tx);
    }),
  );
  return dir;
}

/** Auto-tiled rooms under three layers of scattered decor, some of it animated, with the hero in the middle. */
function paintMaze(tx: Transaction, side: number, layers: number): void {
  const { library, palette } = tx.project;
  const tiles = library.ofType('tile').map(({ id }) => tileCell(palette.intern(id)));
  paintPlane(tx, TERRAIN, square(side), mazeAt);
  for (let layer = 0; layer < layers; layer++) {
    const tileAt = (x: number, y: number): number =>
      tiles[hashCell(layer, x, y) % (tiles.length * TILE_SPACING)] ?? 0;
    paintPlane(tx, addLayer(tx, 0).id, square(side), tileAt);
  }
  const middle = 12 * Math.floor(side / 24) + 6.5;
  place(tx, HERO_START, { x: middle, y: middle });
}

export function decoratedMaze(side: number): Promise<string> {
  return withSampleArt((tx) => paintMaze(tx, side, LAYERS));
}

/** Mazes of 128² cells, each with one layer of decor and ten entities. */
export function manyMaps(count: number): Promise<string> {
  return withSampleArt((tx) => {
    for (let index = 0; index < count; index++) {
      const inMap = index === 0 ? tx : inNamedMap(tx, `maze ${index}`);
      paintMaze(inMap, 128, 1);
      ['monster', 'crate', 'pickup'].forEach((kind, row) => {
        for (const x of [6.5, 54.5, 102.5]) place(inMap, kind, { x, y: 6.5 + 48 * row });
      });
    }
  });
}
