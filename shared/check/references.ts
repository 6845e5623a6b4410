import { compareText, getOrCreate } from '../collections';
import type { Place } from '../math/geometry';
import { onceEvery, type Steps } from '../proof/steps';
import { plural } from '../words';
import { CHUNK_CELLS, chunkArea, type Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import type { WorldSource } from '../world/source';
import { tileIndex } from '../world/tiles';
import { entityLabel } from './placement';
import type { Findings } from './problem';

interface Uses {
  count: number;
  /** In reading order. */
  first: Place;
}

/** Counts the cells that hold each of the marked palette entries. */
function* findUses(grid: Grid, z: number, marked: Uint8Array): Steps<Map<number, Uses>> {
  const uses = new Map<number, Uses>();
  const due = onceEvery(64);
  for (const [key, cells] of grid) {
    const corner = chunkArea(key);
    for (let i = 0; i < CHUNK_CELLS; i++) {
      const index = tileIndex(cells[i]!);
      if (marked[index] === 0) continue;
      const [x, y] = [corner.x + (i & 15), corner.y + (i >> 4)];
      const use = getOrCreate(uses, index, () => ({ count: 0, first: { x, y, z } }));
      use.count++;
      if ((y - use.first.y || x - use.first.x) < 0) use.first = { x, y, z };
    }
    if (due()) yield;
  }
  return uses;
}

/** One problem for each lost asset on each layer. Cells are read only if the palette names such an asset. */
function* checkTiles(world: WorldSource, findings: Findings): Steps<void> {
  const { entries } = world.palette;
  const theme = world.library.tag('theme');
  const known = new Set(['', ...(theme?.kind === 'choice' ? theme.values : [])]);
  const lost = Uint8Array.from(entries, (id) => (known.has(id) || world.library.get(id) ? 0 : 1));
  if (!lost.includes(1)) return;
  for (const { z, layers } of world.floors) {
    for (const layer of layers) {
      const uses = [...(yield* findUses(world.grid(z, layer.id), z, lost))];
      uses.sort(([a], [b]) => compareText(entries[a] ?? '', entries[b] ?? ''));
      for (const [index, { count, first }] of uses) {
        const message = `Layer "${layer.name}" has ${plural(count, 'tile')} of an asset that is gone (${entries[index]}).`;
        findings.add('broken-reference', message, first);
      }
    }
  }
}

/** Reports the entities and tiles of a map that are drawn with an asset that is gone. */
export function* checkAssetUses(
  world: WorldSource,
  entities: readonly Entity[],
  findings: Findings,
): Steps<void> {
  for (const entity of entities) {
    if (entity.asset === undefined || world.library.get(entity.asset)) continue;
    const message = `The ${entityLabel(entity)} is drawn with an asset that is gone (${entity.asset}).`;
    findings.add('broken-reference', message, entity);
  }
  yield* checkTiles(world, findings);
}
