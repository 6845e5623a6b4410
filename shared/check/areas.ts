import { partnerOf } from '../logic/ways';
import type { Place } from '../math/geometry';
import { Chart } from '../proof/chart';
import { Exploration, Visit } from '../proof/exploration';
import { Group, isPlainGroup } from '../proof/patches';
import type { Steps } from '../proof/steps';
import { plural } from '../words';
import { floorLabel } from '../world/floor';
import type { GameWorld } from '../world/source';
import type { Findings } from './problem';

/** Counts the cells of the unreached area round a node, across its doors, and marks them in `done`. */
function measureArea(chart: Chart, from: number, done: Uint8Array): number {
  const nodes = [from];
  done[from] = 1;
  let cells = 0;
  for (const node of nodes) {
    cells += chart.sizes[node]!;
    for (const next of chart.neighbours.get(node) ?? []) {
      if (done[next]) continue;
      done[next] = 1;
      nodes.push(next);
    }
  }
  return cells;
}

/** One problem for a floor that the hero never stands on; on the others, one for each area with plain floor. */
export function* checkAreas(
  world: GameWorld,
  { chart, visits }: Exploration,
  findings: Findings,
): Steps<void> {
  const { regions, nodes } = chart.maps.get(world.map.id)!;
  const done = visits.slice();
  // A cell that is set apart for what lies on it is ground like any other.
  const isGround = (group: number, firstCell: () => Place): boolean => {
    if (group !== Group.Single) return isPlainGroup(group);
    const cell = { ...firstCell(), map: world.map.id };
    return (
      !partnerOf(chart.book, cell) &&
      !chart.book.rowAt(cell).push &&
      !chart.book.thingsAt(cell).some(({ bars }) => bars)
    );
  };
  for (const floor of world.floors) {
    const { z } = floor;
    let reached = false;
    let first: Place | undefined;
    let firstPlain: Place | undefined;
    yield* regions.forEach(z, (region, group, firstCell) => {
      first ??= firstCell();
      if (!firstPlain && isGround(group, firstCell)) firstPlain = firstCell();
      reached ||= visits[nodes[region]!] === Visit.Stood;
    });
    if (!reached) {
      const message = `${floorLabel(floor)} cannot be reached from the hero start.`;
      findings.add('floor-unreachable', message, firstPlain ?? first ?? { z });
      continue;
    }
    yield* regions.forEach(z, (region, group, firstCell) => {
      if (done[nodes[region]!] || !isGround(group, firstCell)) return;
      const cells = plural(measureArea(chart, nodes[region]!, done), 'cell');
      const message = `An area of ${cells} cannot be reached from the hero start.`;
      findings.add('area-unreachable', message, firstCell());
    });
  }
}
