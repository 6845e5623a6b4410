// A game as a graph of rooms, in the order that they open.
import { getOrCreate, groupBy } from '../collections';
import { Rulebook, type Spot, type Thing } from '../logic/rulebook';
import type { Test } from '../logic/slots';
import type { Place } from '../math/geometry';
import { Chart, type Link } from '../proof/chart';
import type { Steps } from '../proof/steps';
import type { Settings } from '../world/settings';
import { variableLabel, variableNamed } from '../world/variables';
import type { Game } from './games';
import { needsOn, roomsOf, type Via, type Way, type Zone } from './rooms';

/** What a room holds: all the things that give one variable, or its exits. */
export interface Prize {
  readonly kind: 'item' | 'switch' | 'fight' | 'exit';
  readonly label: string;
  readonly count: number;
  readonly at: Spot;
}

export interface Room {
  readonly name: string;
  readonly at: Spot;
  /** From 1, for all that is open at the start. Undefined for a room that never opens. */
  readonly stage?: number;
  readonly isStart: boolean;
  readonly prizes: readonly Prize[];
}

export interface Passage {
  /** Places in the list of rooms. One that goes both ways is from the earlier. */
  readonly from: number;
  readonly to: number;
  readonly isOneWay: boolean;
  /** What its locks need, such as "small key". Empty where it has none. */
  readonly lock: string;
  /** The labels of those variables. */
  readonly needs: readonly string[];
  readonly via?: Via;
  readonly at: Spot;
}

export interface Progression {
  /** The id of its map. */
  readonly map: string;
  /** In the order that they open. */
  readonly rooms: readonly Room[];
  readonly passages: readonly Passage[];
}

function isDoor({ behaviour }: Thing): boolean {
  return behaviour === 'door';
}

function isPaid({ does }: Thing): boolean {
  return does.some(({ op, amount }) => op === 'add' && amount < 0);
}

/**
 * The round in which each node opens, in the order of opening. Each round gathers all that is in reach,
 * and loses nothing. A door that uses up a key waits until nothing else is left: then comes the next one
 * of the proof's win, or else all the rest. Only the proof says what never opens.
 */
function* sweep(chart: Chart, { proof, reach }: Game): Steps<Map<number, number>> {
  const onward = groupBy(chart.links, ({ from }) => from);
  const paidInWin = (proof!.win ?? [])
    .flatMap(({ deed }) => deed.fires.filter(isPaid))
    .map(({ entity }) => chart.book.thing(entity.id));
  const [rounds, done] = [new Map<number, number>(), new Set<Thing>()];
  const gathered = new Map<number, number>();
  const isMet = (tests: readonly Test[]): boolean =>
    tests.every(({ slot, least }) => (gathered.get(slot) ?? 0) >= least);
  const isOpen = (link: Link): boolean =>
    isMet(needsOn(link)) && link.deed.barriers.every((each) => !isDoor(each) || done.has(each));
  const isReal = ({ deed }: Link): boolean =>
    !reach || Boolean(reach.visits[reach.chart.nodeAt(deed.to)]);

  const met = new Set<Thing>();
  let waiting: Link[] = [];
  function enter(node: number, round: number): void {
    if (rounds.has(node)) return;
    rounds.set(node, round);
    for (const link of onward.get(node) ?? []) waiting.push(link);
  }

  enter(chart.nodeAt(proof!.exploration.begin.to), 0);
  for (let round = 0; ; round++) {
    const shut: Link[] = [];
    for (const link of waiting) {
      const passes = isOpen(link) && isReal(link);
      for (const thing of [...link.deed.fires, ...link.deed.plates])
        if (passes || thing.on === 'touch') met.add(thing);
      if (passes) enter(link.to, round);
      else shut.push(link);
    }
    waiting = shut;
    const ready = [...met].filter((thing) => !done.has(thing) && isMet(thing.needs));
    if (ready.length === 0) return rounds;
    const free = ready.filter((thing) => !isPaid(thing));
    const next = paidInWin.find((thing) => thing && ready.includes(thing));
    for (const thing of free.length > 0 ? free : next ? [next] : ready) {
      done.add(thing);
      for (const { slot, op, amount } of thing.does) {
        const held = gathered.get(slot) ?? 0;
        const added = amount > 0 && !thing.once && thing.on !== 'weight' ? Infinity : held + amount;
        gathered.set(slot, Math.max(held, op === 'add' ? added : op === 'flip' ? 1 : amount));
      }
    }
    yield;
  }
}

function lockText({ needs }: Way, settings: Settings): string {
  const terms = needs.map(({ name, least }) => {
    const label = variableLabel(name, settings);
    if (least > 0) return least > 1 ? `${label} ≥ ${least}` : label;
    return `no ${label}`;
  });
  return Array.from(
    groupBy(terms.sort(), (term) => term),
    ([term, { length }]) => (length > 1 ? `${term} ×${length}` : term),
  ).join(', ');
}

/** The first cell of each zone in reading order. It names an area, and edits elsewhere leave it alone. */
function* cornersOf(chart: Chart, zoneOf: ReadonlyMap<number, Zone>): Steps<Map<Zone, Place>> {
  const corners = new Map<Zone, Place>();
  for (const [map, { regions, nodes }] of chart.maps) {
    for (const { z } of chart.book.worlds.get(map)!.floors) {
      yield* regions.forEach(z, (region, _, firstCell) => {
        const zone = zoneOf.get(nodes[region]!);
        if (!zone || zone.area?.entity.name) return;
        const [cell, known] = [firstCell(), corners.get(zone)];
        if (!known || (cell.y - known.y || cell.x - known.x) < 0) corners.set(zone, cell);
      });
    }
  }
  return corners;
}

function prizesOf(
  { things }: Zone,
  settings: Settings,
  isTold: (name: string, on: Thing['on']) => boolean,
): Prize[] {
  const prizes = things.flatMap(({ wins, does, on, once, behaviour, home: at }): Prize[] => {
    if (wins) return [{ kind: 'exit', label: 'exit', count: 1, at }];
    const isItem = once && behaviour !== 'trigger';
    return does
      .filter((each) => isTold(each.name, on) && !(isItem && on !== 'death' && each.amount < 0))
      .map(({ name, op, amount }) => ({
        kind: on === 'death' ? 'fight' : isItem ? 'item' : 'switch',
        label: variableLabel(name, settings),
        count: op === 'add' ? Math.abs(amount) : 1,
        at,
      }));
  });
  return Array.from(groupBy(prizes, ({ kind, label }) => `${kind} ${label}`).values(), (alike) => ({
    ...alike[0]!,
    count: alike.reduce((sum, { count }) => sum + count, 0),
  }));
}

/** The rooms of one map of a game, with those of other maps that adjoin them. */
export function* progressionOf(game: Game, map: string): Steps<Progression> {
  if (!game.proof) return { map, rooms: [], passages: [] };
  // The proof's own chart is not cut at rooms' edges. Blocks are taken to be out of the way.
  const world = game.chart.book.worlds.get(game.first)!;
  const book = new Rulebook(world, undefined, (_, play) =>
    play?.bars === 'as-block' ? undefined : play,
  );
  const chart = yield* Chart.of(book, game.first);
  const read = new Set(
    [...chart.links.flatMap(needsOn), ...chart.things.flatMap(({ needs }) => needs)].map(
      ({ name }) => name,
    ),
  );
  const isTold = (name: string, on: Thing['on']): boolean => {
    const { item, fight } = variableNamed(book.settings, name) ?? {};
    // A fight is told by its monsters, and not by what begins it as well.
    return fight ? on === 'death' : read.has(name) || item !== undefined;
  };
  const matters = (thing: Thing): boolean =>
    thing.wins === true ||
    (!isDoor(thing) && thing.does.some(({ name }) => isTold(name, thing.on)));
  const start = game.proof.exploration.begin.to;
  const { rooms: all, ways: allWays } = yield* roomsOf(chart, start, matters);
  const rounds = yield* sweep(chart, game);

  const zoneOf = new Map(all.flatMap((zone) => zone.nodes.map((node) => [node, zone] as const)));
  const opens = new Map<Zone, number>();
  for (const [node, round] of rounds)
    if (zoneOf.has(node)) getOrCreate(opens, zoneOf.get(node)!, () => round);
  const ways = allWays.filter(({ from, to }) => from.cell.map === map || to.cell.map === map);
  const joined = new Set(ways.flatMap(({ from, to }) => [from, to]));
  const zones = [...new Set([...opens.keys(), ...all])].filter(
    (zone) => zone.cell.map === map || joined.has(zone),
  );
  const stages = [...new Set(zones.flatMap((zone) => opens.get(zone) ?? []))];
  const corners = yield* cornersOf(chart, zoneOf);
  const placeName = ({ x, y, z }: Place): string => `Floor ${z} at ${x}, ${y}`;
  const rooms = zones.map((zone): Room => ({
    name: zone.area?.entity.name || placeName(corners.get(zone) ?? zone.cell),
    at: zone.area?.home ?? zone.things[0]?.home ?? zone.cell,
    stage: opens.has(zone) ? stages.indexOf(opens.get(zone)!) + 1 : undefined,
    isStart: zone === zoneOf.get(chart.nodeAt(start)),
    prizes: prizesOf(zone, book.settings, isTold),
  }));

  // The gates of a room that shuts stand open before its fight and after it, so they lock nobody out.
  const isLull = ({ name, least }: Test): boolean =>
    least === 0 && variableNamed(book.settings, name)?.fight === true;
  const places = new Map(zones.map((zone, index) => [zone, index]));
  const passages = new Map<string, Passage>();
  for (const whole of ways) {
    const [from, to] = [places.get(whole.from)!, places.get(whole.to)!];
    const [first, last] = [Math.min(from, to), Math.max(from, to)];
    const way = { ...whole, needs: whole.needs.filter((test) => !isLull(test)) };
    const lock = lockText(way, book.settings);
    const key = `${first} ${last} ${lock}`;
    const other = passages.get(key);
    const needs = way.needs.map(({ name }) => variableLabel(name, book.settings));
    const passage = { from, to, lock, needs, via: way.via, at: way.at, isOneWay: true };
    if (!other) passages.set(key, passage);
    else if (other.from !== from)
      passages.set(key, { ...(from === first ? passage : other), isOneWay: false });
  }
  return { map, rooms, passages: [...passages.values()] };
}
