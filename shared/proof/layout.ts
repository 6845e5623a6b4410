// A diagram stays small when what acts together lies together. This lays a chart out in levels.
import { getOrCreate, groupBy } from '../collections';
import { blockCode, spotOfCode } from '../logic/deeds';
import type { Case } from './cases';
import type { Chart } from './chart';
import { rootOf } from './regions';

/** A level takes in more nodes until it has so many slots. */
const SLOTS_PER_LEVEL = 2;

export interface Part {
  readonly nodes: number[];
  readonly slots: number[];
  /** Gives the values of its slots the one form that all which play alike share. */
  readonly inOrder?: (values: readonly number[]) => readonly number[];
}

/** Blocks that can go to the same cells are as good as each other, so it is no matter which lies where. */
function withLikeBlocks(part: Part, chart: Chart): Part {
  const blocks = [...chart.maps.values()]
    .flatMap(({ yards }) => [...yards])
    .filter(([{ slot }, yard]) => yard.size > 0 && part.slots.includes(slot));
  const groups = [
    ...groupBy(blocks, ([{ stays }, yard]) => [!stays, [...yard.keys()].sort()].join()),
  ]
    .map(([, alike]) => alike.map(([block]) => ({ block, place: part.slots.indexOf(block.slot) })))
    .filter(({ length }) => length > 1);
  function inOrder(values: readonly number[]): number[] {
    const sorted = [...values];
    for (const group of groups) {
      const cells = group.map(({ block, place }) => spotOfCode(block, values[place]!));
      cells.sort((a, b) => a.y - b.y || a.x - b.x);
      group.forEach(({ block, place }, index) => (sorted[place] = blockCode(block, cells[index]!)));
    }
    return sorted;
  }
  return groups.length > 0 ? { ...part, inOrder } : part;
}

/** For each node, the one that stands for it: all the cells that blocks can meet on are one puzzle. */
function puzzlesOf(chart: Chart): Int32Array {
  const parents = Int32Array.from({ length: chart.size }, (_, node) => node);
  for (const { yards } of chart.maps.values()) {
    for (const yard of yards.values()) {
      const nodes = [...yard.values()].map((cell) => chart.nodeAt(cell)).filter((n) => n >= 0);
      for (const node of nodes) parents[rootOf(parents, node)] = rootOf(parents, nodes[0]!);
    }
  }
  return parents.map((_, node) => rootOf(parents, node));
}

/** Each place lies under its side ways, and over the longest way on from it. */
function walkingOrder(neighbours: ReadonlyMap<number, Set<number>>, start: number): number[] {
  const parents = new Map([[start, start]]);
  for (const node of parents.keys())
    for (const next of neighbours.get(node) ?? []) getOrCreate(parents, next, () => node);
  const children = groupBy([...parents.keys()].slice(1), (node) => parents.get(node));
  const orders = new Map<number, number[]>();
  for (const node of [...parents.keys()].reverse()) {
    const ways = (children.get(node) ?? []).map((child) => orders.get(child)!);
    const [longest = [], ...sides] = ways.sort((a, b) => b.length - a.length);
    longest.push(node);
    for (const side of sides.reverse()) for (const each of side.reverse()) longest.push(each);
    orders.set(node, longest);
  }
  return orders.get(start)!.reverse();
}

/** From the top down. The cases are all of links that the start leads to. */
export function layOut(chart: Chart, cases: readonly Case[], start: number): Part[] {
  const heads = puzzlesOf(chart);
  const neighbours = new Map<number, Set<number>>();
  for (const { from, to } of chart.links)
    getOrCreate(neighbours, heads[from]!, () => new Set<number>()).add(heads[to]!);
  const order = walkingOrder(neighbours, heads[start]!);

  const ranks = new Map(order.map((head, rank) => [head, rank]));
  const parts = order.map((): Part => ({ nodes: [], slots: [] }));
  heads.forEach((head, node) => parts[ranks.get(head) ?? -1]?.nodes.push(node));

  // A thing's slot lies with its cell, and a variable under all its users, so that what they do to it is worked out once.
  const homes = new Map<number, number>();
  for (const { link, terms } of cases)
    for (const slot of terms.keys())
      homes.set(slot, Math.max(homes.get(slot) ?? 0, ranks.get(heads[link.from]!)!));
  for (const { slot, home } of chart.things) {
    const rank = ranks.get(heads[chart.nodeAt(home)]!);
    if (homes.has(slot) && rank !== undefined) homes.set(slot, rank);
  }
  const thingSlots = new Set(chart.things.map(({ slot }) => slot));
  const shared = parts.map((): Part[] => []);
  for (const [slot, rank] of homes) {
    if (thingSlots.has(slot)) parts[rank]!.slots.push(slot);
    else shared[rank]!.push({ nodes: [], slots: [slot] });
  }

  const levels: Part[] = [];
  let open: Part | undefined;
  for (const [rank, part] of parts.entries()) {
    const isPuzzle = part.nodes.length > 1;
    if (open && !isPuzzle && open.slots.length + part.slots.length <= SLOTS_PER_LEVEL) {
      open.nodes.push(...part.nodes);
      open.slots.push(...part.slots);
    } else if (isPuzzle) levels.push(withLikeBlocks(part, chart));
    else if (part.slots.length <= 2 * SLOTS_PER_LEVEL) levels.push((open = part));
    else levels.push({ ...part, slots: [] }, ...part.slots.map((s) => ({ nodes: [], slots: [s] })));
    levels.push(...shared[rank]!);
    if (levels.at(-1) !== open) open = undefined;
  }
  return levels;
}
