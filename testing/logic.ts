import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import type { Entity } from '@shared/world/entity';
import type { Variable } from '@shared/world/variables';
import { drawMap, terrainProject } from './terrain';
import { entity } from './world';

export type Legend = Record<
  string,
  [kind: string, fields?: Entity['fields'], rest?: Partial<Entity>]
>;

export const LEGEND: Legend = {
  s: ['item', { does: 'small_key+1' }],
  S: ['door', { needs: 'small_key', does: 'small_key-1' }],
  b: ['block'],
  p: ['plate', { variable: 'weight' }],
  P: ['gate', { needs: 'weight' }],
  w: ['switch', { does: 'lever=!lever' }],
  W: ['gate', { needs: 'lever' }],
};

/**
 * Floors as `terrainProject` draws them, by map, with more things from a legend. A digit is a marker
 * unless the legend has it, and a portal's `to` is the symbol of its target.
 */
export function dungeon(
  maps: string[][] | Record<string, string[][]>,
  more: Legend = {},
  variables: Variable[] = [],
): Project {
  const legend = { ...LEGEND, ...more };
  const isThing = (symbol: string) => symbol in legend || /\d/.test(symbol);
  const idOf = (symbol: string) => `thing${symbol.charCodeAt(0)}`.padEnd(12, 'x');
  const project = terrainProject([]);
  for (const [map, floors] of Object.entries(Array.isArray(maps) ? { main: maps } : maps)) {
    drawMap(
      project,
      floors.map((rows) =>
        rows.map((row) => row.replace(/./g, (symbol) => (isThing(symbol) ? '.' : symbol))),
      ),
      map,
    );
    transact(project, (tx) => {
      tx.updateSettings({ variables });
      floors.forEach((rows, z) =>
        rows.forEach((row, y) =>
          [...row].forEach((symbol, x) => {
            if (!isThing(symbol)) return;
            const [kind, { to, ...fields } = {}, rest] = legend[symbol] ?? ['marker'];
            const placed = {
              ...entity(kind, x, y, z, to ? { ...fields, to: idOf(String(to)) } : fields),
              ...rest,
            };
            tx.inMap(map).put(
              'entities',
              project.entities.has(idOf(symbol)) ? placed : { ...placed, id: idOf(symbol) },
            );
          }),
        ),
      );
    });
  }
  return project;
}
