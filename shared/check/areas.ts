import type { Place } from '../math/geometry';
import { plural } from '../words';
import { floorLabel } from '../world/floor';
import type { WorldSource } from '../world/source';
import { Visit, type Reach } from './explore';
import { Group } from './patches';
import type { Findings } from './problem';
import type { Steps } from './steps';
import type { WalkMap } from './walkMap';

/** Counts the cells of the unreached area round a node, across its doors, and marks them in `done`. */
function measureArea(map: WalkMap, from: number, done: Uint8Array): number {
  const nodes = [from];
  done[from] = 1;
  let cells = 0;
  for (const node of nodes) {
    cells += map.regions.sizes[node]!;
    for (const next of map.beside(node)) {
      if (done[next]) continue;
      done[next] = 1;
      nodes.push(next);
    }
  }
  return cells;
}

/** One problem for a floor that the hero never stands on; on the others, one for each area with plain floor. */
export function* checkAreas(
  world: WorldSource,
  map: WalkMap,
  { visits }: Reach,
  findings: Findings,
): Steps<void> {
  const done = visits.slice();
  for (const floor of world.floors) {
    const { z } = floor;
    let reached = false;
    let first: Place | undefined;
    let firstPlain: Place | undefined;
    yield* map.regions.forEach(z, (region, group, firstCell) => {
      first ??= firstCell();
      if (group === Group.Plain) firstPlain ??= firstCell();
      reached ||= visits[region] === Visit.Stood;
    });
    if (!reached) {
      const message = `${floorLabel(floor)} cannot be reached from the hero start.`;
      findings.add('floor-unreachable', message, firstPlain ?? first ?? { z });
      continue;
    }
    yield* map.regions.forEach(z, (region, group, firstCell) => {
      if (done[region] || group !== Group.Plain) return;
      const cells = plural(measureArea(map, region, done), 'cell');
      const message = `An area of ${cells} cannot be reached from the hero start.`;
      findings.add('area-unreachable', message, firstCell());
    });
  }
}
