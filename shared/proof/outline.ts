import type { Guard } from '../logic/deeds';
import { covers } from '../logic/rulebook';
import { idsOf, type Chart } from './chart';
import type { Position } from './ledger';

/** The same for two charts that play alike, node for node and link for link, wherever their cells lie. */
export function outlineOf({ links, things }: Chart, { tally, node }: Position): string {
  const plays = things
    .filter(({ bars, on }) => on ?? bars !== 'always')
    .map(({ entity, home, cells, ...play }) => [entity.id, play]);
  const guardOf = ({ needs, barriers, blocks, cells, fires }: Guard): unknown => [
    needs,
    [barriers, blocks, fires].map(idsOf),
    blocks.length > 0 && [cells, [...barriers, ...blocks].map((each) => each.cells)],
  ];
  const ways = links.map(({ id, from, to, entered, deed, isPlain }) => [
    id,
    from,
    to,
    entered,
    isPlain || [
      deed.verb,
      deed.writes,
      deed.verb === 'push' && deed.toward,
      deed.plates.map((plate) => [plate.slot, plate.cells, covers(plate, deed.to)]),
      guardOf(deed),
      deed.unless && guardOf(deed.unless),
    ],
  ]);
  return JSON.stringify([plays, ways, node, tally.join()]);
}
