// A chart's regions, gathered into the rooms that a designer would name, and the ways between them.
import { getOrCreate, groupBy } from '../collections';
import { overpowers } from '../logic/footing';
import { sameFloor, type Rulebook, type Spot, type Thing } from '../logic/rulebook';
import type { Test } from '../logic/slots';
import { partnerOf, portalAt, roomOf } from '../logic/ways';
import type { Chart, Link } from '../proof/chart';
import { Graph } from '../proof/graph';
import { NOWHERE } from '../proof/regions';
import { onceEvery, type Steps } from '../proof/steps';

/** In cells. An empty stretch no larger than this, between two others, is a passage. */
const LARGEST_PASSAGE = 12;

/** Regions between which the hero comes and goes freely, all on one floor and in one room area or in none. */
export interface Zone {
  readonly nodes: readonly number[];
  readonly cell: Spot;
  readonly area?: Thing;
  /** What he can set off here, doors apart. */
  readonly things: readonly Thing[];
}

export type Via = 'stairs' | 'portal' | 'pit' | 'ledge' | 'conveyor';

export interface Way {
  readonly from: Zone;
  readonly to: Zone;
  readonly needs: readonly Test[];
  readonly via?: Via;
  /** Its first lock, or else where it begins. */
  readonly at: Spot;
}

export function needsOn({ deed }: Link): Test[] {
  const tests = [...deed.needs, ...deed.barriers.flatMap(({ needs }) => needs)];
  return tests.filter(({ name }) => name !== '');
}

function viaOf(book: Rulebook, { at, deed }: Link): Via | undefined {
  const rows = [book.rowAt(deed.toward), book.rowAt(at)];
  if (rows[0]!.drops) return 'pit';
  if (deed.cells.length > 1)
    return !deed.unless && portalAt(book, deed.toward) ? 'portal' : 'stairs';
  if (rows.some(({ oneWay }) => oneWay)) return 'ledge';
  return rows.some((row) => overpowers(row, book.top)) ? 'conveyor' : undefined;
}

/** Whether a cell is there only to be crossed, as a door's or a stair's is. */
function isThreshold(book: Rulebook, cell: Spot): boolean {
  const row = book.rowAt(cell);
  const guards = ({ bars, needs, to }: Thing): boolean =>
    to !== undefined || (bars !== undefined && needs.length > 0);
  return (
    Boolean(row.oneWay || row.needs || overpowers(row, book.top) || partnerOf(book, cell)) ||
    book.thingsAt(cell).some(guards)
  );
}

/** The zone of each node that has a link, or a thing that matters. */
function* zonesOf(
  chart: Chart,
  start: Spot,
  matters: (thing: Thing) => boolean,
): Steps<Map<number, Zone>> {
  const { book, links } = chart;
  const cells = new Map([[chart.nodeAt(start), start]]);
  const found = new Map<Thing, number>();
  for (const { from, to, at, deed } of links) {
    if (!cells.has(from)) cells.set(from, at);
    if (!cells.has(to)) cells.set(to, deed.to);
    for (const thing of [...deed.fires, ...deed.plates])
      if (matters(thing) && !found.has(thing)) found.set(thing, to);
  }
  for (const thing of chart.things) {
    const node = chart.nodeAt(thing.home);
    if (node === NOWHERE || thing.on === 'use' || thing.on === 'touch') continue;
    if (matters(thing)) found.set(thing, node);
    if (!cells.has(node) && (matters(thing) || thing.behaviour === 'room'))
      cells.set(node, thing.home);
  }

  const due = onceEvery(256);
  const areas = new Map<number, Thing | undefined>();
  for (const [node, cell] of cells) {
    areas.set(node, roomOf(book, cell));
    if (due()) yield;
  }
  const roots = new Graph(links, chart.size).components(
    (link) =>
      areas.get(link.from) === areas.get(link.to) &&
      sameFloor(link.at, link.deed.to) &&
      needsOn(link).length === 0,
  );

  const zones = new Map<number, Zone>();
  const held = groupBy(found.keys(), (thing) => roots[found.get(thing)!]!);
  for (const [root, nodes] of groupBy(cells.keys(), (node) => roots[node]!)) {
    const bySize = nodes.toSorted((a, b) => chart.sizes[b]! - chart.sizes[a]!);
    const main = bySize.find((node) => !isThreshold(book, cells.get(node)!)) ?? root;
    const things = held.get(root) ?? [];
    const zone = { nodes, cell: cells.get(main)!, area: areas.get(root), things };
    for (const node of nodes) zones.set(node, zone);
  }
  return zones;
}

/** The zones that are rooms, and the ways from each to the next, through those that are not. */
export function* roomsOf(
  chart: Chart,
  start: Spot,
  matters: (thing: Thing) => boolean,
): Steps<{ rooms: Zone[]; ways: Way[] }> {
  const { book } = chart;
  const zones = yield* zonesOf(chart, start, matters);
  const zoneOf = (node: number): Zone => zones.get(node)!;
  const crossing = chart.links.filter(({ from, to }) => zoneOf(from) !== zoneOf(to));
  const onward = groupBy(crossing, ({ from }) => zoneOf(from));
  const beside = new Map<Zone, Set<Zone>>();
  for (const { from, to } of crossing) {
    getOrCreate(beside, zoneOf(from), () => new Set<Zone>()).add(zoneOf(to));
    getOrCreate(beside, zoneOf(to), () => new Set<Zone>()).add(zoneOf(from));
  }
  const named = new Set([...zones.values()].flatMap(({ area }) => area?.home.map ?? []));
  const cellsIn = ({ nodes }: Zone): number =>
    nodes.reduce((sum, node) => sum + chart.sizes[node]!, 0);

  function isRoom(zone: Zone): boolean {
    if (zone.things.length > 0 || zone === zones.get(chart.nodeAt(start))) return true;
    if (isThreshold(book, zone.cell)) return false;
    const isSmall = cellsIn(zone) <= LARGEST_PASSAGE;
    const isDeadEnd = !onward.has(zone) || beside.get(zone)!.size === 1;
    if (zone.area || isDeadEnd) return zone.area !== undefined || !isSmall || !onward.has(zone);
    const ends = [...beside.get(zone)!].filter(({ cell }) => sameFloor(cell, zone.cell));
    return ends.length > 2 || !(isSmall || named.has(zone.cell.map));
  }

  const rooms = new Set([...new Set(zones.values())].filter(isRoom));
  const ways: Way[] = [];
  for (const from of rooms) {
    const seen = new Set<string>();
    const queue: (Omit<Way, 'at'> & { at?: Spot })[] = [{ from, to: from, needs: [] }];
    for (const way of queue) {
      for (const link of onward.get(way.to) ?? []) {
        const [to, locks] = [zoneOf(link.to), needsOn(link)];
        const needs = [...way.needs, ...locks];
        const at =
          (way.needs.length > 0 || locks.length === 0) && way.at ? way.at : link.deed.toward;
        const next = { from, to, needs, at, via: viaOf(book, link) ?? way.via };
        // A passage is crossed once, and a room is come to once by each set of locks.
        const key = JSON.stringify([to.nodes[0], rooms.has(to) && needs]);
        if (to === from || seen.size === seen.add(key).size) continue;
        (rooms.has(to) ? ways : queue).push(next);
      }
    }
    yield;
  }
  return { rooms: [...rooms], ways };
}
