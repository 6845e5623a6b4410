import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import type { Entity } from '@shared/world/entity';
import { TERRAIN } from '@shared/world/floor';
import {
  BASE_TERRAINS,
  STARTER_TERRAINS,
  terrainRows,
  type TerrainRow,
} from '@shared/world/terrain';
import { entity, projectOf } from './world';

const EXTRA: Partial<TerrainRow>[] = [
  ...[...'RULD'].map((symbol, turn) => ({
    symbol,
    name: `rapids_${turn}`,
    facing: turn * 90,
    push: 9,
  })),
  { symbol: 'g', name: 'ford', needs: 'gold_key', blocksWalking: true },
  { symbol: 'c', name: 'toll', needs: 'coins>=2' },
  { symbol: 'n', name: 'ward', needs: '!red_key' },
  { symbol: '%', name: 'mud', speed: 0.5 },
  { symbol: '"', name: 'reeds', blocksSight: true },
  { symbol: '=', name: 'glass', blocksWalking: true, blocksShots: true },
];

/** The starter terrains, and one for each trait that they leave out. */
export const EVERY_TERRAIN: readonly TerrainRow[] = [
  ...BASE_TERRAINS,
  ...STARTER_TERRAINS,
  ...EXTRA,
].map((row, value) => ({ color: '#808080', ...row, value }) as TerrainRow);

const THINGS: Record<string, [kind: string, fields?: Entity['fields']]> = {
  '@': ['hero_start'],
  E: ['exit'],
  M: ['monster'],
  T: ['turret'],
  B: ['crate'],
  k: ['key'],
  K: ['door'],
  r: ['key', { color: 'red' }],
  $: ['pickup', { variant: 'coin' }],
};

/** Draws floors from 0 up in a map, by the symbols of the project's terrains and of `THINGS`. */
export function drawMap(project: Project, floors: string[][], map = project.map.id): void {
  const values = new Map(terrainRows(project.settings).map(({ symbol, value }) => [symbol, value]));
  transact(project, (whole) => {
    if (map !== project.map.id)
      whole.put('maps', { id: map, name: map, order: project.maps.length });
    const tx = whole.inMap(map);
    floors.forEach((rows, z) => {
      tx.ensureFloor(z);
      rows.forEach((row, y) =>
        [...row].forEach((symbol, x) => {
          const thing = THINGS[symbol];
          tx.setCell(z, TERRAIN, x, y, values.get(thing ? '.' : symbol)!);
          if (thing) tx.put('entities', entity(thing[0], x, y, z, thing[1]));
        }),
      );
    });
  });
}

/** A project with `EVERY_TERRAIN`. */
export function terrainProject(floors: string[][], entities: Entity[] = []): Project {
  const project = projectOf();
  transact(project, (tx) => tx.updateSettings({ terrains: EVERY_TERRAIN }));
  drawMap(project, floors);
  transact(project, (tx) => entities.forEach((each) => tx.put('entities', each)));
  return project;
}
