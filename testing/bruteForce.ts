// The rules of docs/logic.md at their plainest, sharing no code with the prover: every cell, with
// every state of every variable, thing and block.
import type { Project } from '@shared/document/project';
import { parseCondition, parseEffect } from '@shared/world/condition';
import { terrainAt } from '@shared/world/source';
import { terrainTable } from '@shared/world/terrain';

type Cell = { map: string; x: number; y: number; z: number };
type State = {
  at: Cell;
  values: Record<string, number>;
  done: string[];
  blocks: Record<string, Cell>;
  /** Where he stepped onto the strong conveyor that he is on. */
  boarded?: Cell;
};

const WAYS = [
  [1, 0, 0],
  [0, -1, 90],
  [-1, 0, 180],
  [0, 1, 270],
];
const nameOf = ({ map, x, y, z }: Cell) => `${map} ${z} ${x} ${y}`;

/** Crates are left out. `count` is a variable that nothing lowers or needs more than 3 of. */
export function bruteForce(project: Project, mostStates = 30_000) {
  const { settings } = project;
  const mapOf = new Map(project.allFloors.map(({ id, map = 'main' }) => [id, map]));
  const things = [...project.entities.values()]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((entity) => {
      const { id, kind, z, size = { width: 1, height: 1 } } = entity;
      const fields = entity.fields as Record<string, string>;
      const [x, y, map] = [
        entity.x - size.width / 2,
        entity.y - size.height / 2,
        mapOf.get(entity.floor!)!,
      ];
      const color = `${fields.color ?? 'gold'}_key`;
      const needs = parseCondition(fields.needs || (kind === 'door' ? color : ''));
      const does = parseEffect(fields.does ?? { key: `${color}=1`, pickup: 'coins+1' }[kind] ?? '');
      const covers = (cell: Cell) =>
        cell.map === map &&
        cell.z === z &&
        cell.x >= x &&
        cell.x < x + size.width &&
        cell.y >= y &&
        cell.y < y + size.height;
      return { id, kind, fields, needs, does, covers, home: { map, x, y, z } };
    });
  type Thing = (typeof things)[number];
  const all = (...kinds: string[]) => things.filter(({ kind }) => kinds.includes(kind));
  const at = (cell: Cell, ...kinds: string[]) => all(...kinds).filter(({ covers }) => covers(cell));
  const row = (cell: Cell) =>
    terrainTable(settings).at(terrainAt(project.inMap(cell.map), cell.x, cell.y, cell.z));
  const slot = (name: string, map: string) =>
    settings.variables?.some((each) => each.name === name && each.perMap) ? `${name}@${map}` : name;
  const isRapid = (cell: Cell) => (row(cell).push ?? 0) > 6;
  const hasBlock = (state: State, test: (cell: Cell) => boolean) =>
    Object.values(state.blocks).some(test);
  const holds = (state: State, needs: Thing['needs'], map: string) =>
    needs.every(({ name, least, most }) => {
      const value = state.values[slot(name, map)] ?? 0;
      return value >= least && value <= most;
    });
  const change = (state: State, name: string, map: string, to: (value: number) => number) => {
    const value = Math.max(
      0,
      Math.min(name === 'count' ? 3 : Infinity, to(state.values[slot(name, map)] ?? 0)),
    );
    if (value) state.values[slot(name, map)] = value;
    else delete state.values[slot(name, map)];
  };
  const isReady = (state: State, thing: Thing) =>
    !state.done.includes(thing.id) && holds(state, thing.needs, thing.home.map);
  const fire = (state: State, thing: Thing) => {
    if (!isReady(state, thing)) return;
    for (const { name, op, amount } of thing.does)
      change(state, name, thing.home.map, (value) =>
        op === 'add' ? value + amount : op === 'set' ? amount : Number(!value),
      );
    if (!['switch', 'sign', 'trigger'].includes(thing.kind) || thing.fields.once)
      state.done.push(thing.id);
  };
  const weigh = (state: State) => {
    for (const { id, covers, fields, home } of all('plate')) {
      const by =
        Number(covers(state.at) || hasBlock(state, covers)) - Number(state.done.includes(id));
      state.done =
        by > 0 ? [...state.done, id] : state.done.filter((each) => by === 0 || each !== id);
      change(state, fields.variable, home.map, (value) => value + by);
    }
  };
  const isFilled = (cell: Cell) =>
    (row(cell).blocksWalking && !row(cell).needs) ||
    at(cell, 'prop', 'turret', 'chest').length > 0 ||
    at(cell, 'sign', 'switch').some(({ fields }) => fields.solid);
  const isShut = (state: State, gate: Thing) =>
    !holds(state, gate.needs, gate.home.map) && !hasBlock(state, gate.covers);
  const climbs = (from: Cell, to: Cell, facing: number) => {
    const opposes = (cell: Cell) => row(cell).oneWay && row(cell).facing === (facing + 180) % 360;
    return opposes(to) && !opposes(from);
  };
  const isBarred = (from: Cell, to: Cell, facing: number) =>
    climbs(from, to, facing) ||
    [from, to].some((cell) => isRapid(cell) && row(cell).facing === (facing + 180) % 360);
  const copy = (state: State): State => ({
    ...state,
    values: { ...state.values },
    done: [...state.done],
    blocks: { ...state.blocks },
  });

  function step(state: State, cell: Cell): State | undefined {
    const from = state.at;
    const cells = [cell];
    const portal = at(cell, 'portal').find(({ fields }) => fields.to);
    const climb = { stairs_up: 1, stairs_down: -1 }[row(cell).name] ?? 0;
    const partner = { ...cell, z: cell.z + climb };
    if (portal && isReady(state, portal))
      cells.push(things.find(({ id }) => id === portal.fields.to)!.home);
    else if (climb && row(partner).name === (climb > 0 ? 'stairs_down' : 'stairs_up'))
      cells.push(partner);
    while (row(cells.at(-1)!).drops && !isFilled(cells.at(-1)!))
      cells.push({ ...cells.at(-1)!, z: cells.at(-1)!.z - 1 });
    const stops = (each: Cell, index: number) =>
      isFilled(each) ||
      hasBlock(state, (block) => nameOf(block) === nameOf(each)) ||
      (!(index === 0 && row(each) === row(from)) &&
        !holds(state, parseCondition(row(each).needs ?? ''), each.map)) ||
      at(each, 'gate').some((gate) => !gate.covers(from) && isShut(state, gate)) ||
      at(each, 'door').some(
        (door) => !state.done.includes(door.id) && (index === 0 || !isReady(state, door)),
      );
    const next = copy(state);
    if (cells.some(stops)) {
      if (!row(cell).drops || !state.boarded) return undefined;
      weigh(Object.assign(next, { at: state.boarded, boarded: undefined }));
      return next;
    }
    next.at = cells.at(-1)!;
    next.boarded = isRapid(next.at) ? (state.boarded ?? from) : undefined;
    for (const { id, home, fields } of all('block')) {
      const isLeft =
        home.map === from.map &&
        home.z === from.z &&
        (home.map !== next.at.map || home.z !== next.at.z);
      if (isLeft && !fields.stays) next.blocks[id] = home;
    }
    weigh(next);
    arrive(next, cells, from);
    return next;
  }

  function arrive(state: State, cells: Cell[], from?: Cell) {
    const met = cells.flatMap((cell) => [
      ...at(cell, 'trigger'),
      ...at(cell, 'key', 'pickup', 'item', 'exit', 'door'),
    ]);
    for (const thing of new Set(met)) if (!from || !thing.covers(from)) fire(state, thing);
  }

  function* following(state: State): Generator<State | undefined> {
    const from = state.at;
    const doing = (thing: Thing | undefined) => {
      const next = copy(state);
      if (thing) fire(next, thing);
      return next;
    };
    const usable = (cell: Cell) => at(cell, 'chest', 'switch', 'sign');
    yield doing(usable(from).find((thing) => isReady(state, thing)));
    for (const monster of at(from, 'monster')) yield doing(monster);
    for (const [dx, dy, facing] of WAYS) {
      const [cell, beyond] = [1, 2].map((n) => ({
        ...from,
        x: from.x + n * dx,
        y: from.y + n * dy,
      }));
      if (isBarred(from, cell, facing)) continue;
      yield step(state, cell);
      yield doing(at(cell, 'door')[0]);
      if (usable(from).length === 0)
        yield doing(usable(cell).find((thing) => isReady(state, thing)));
      for (const { id, home } of all('block').filter(
        (each) => nameOf(state.blocks[each.id]) === nameOf(cell),
      )) {
        const { blocksWalking, drops, needs, name } = row(beyond);
        if (
          blocksWalking ||
          drops ||
          needs ||
          name.startsWith('stairs') ||
          isFilled(beyond) ||
          climbs(cell, beyond, facing)
        )
          continue;
        if (
          at(beyond, 'door', 'portal').length > 0 ||
          at(beyond, 'gate').some((gate) => isShut(state, gate))
        )
          continue;
        if (
          at(home, 'room').some(({ covers }) => !covers(beyond)) ||
          hasBlock(state, (block) => nameOf(block) === nameOf(beyond))
        )
          continue;
        const next = copy(state);
        next.blocks[id] = beyond;
        weigh(next);
        yield next;
      }
    }
  }

  const start = all('hero_start').find(({ home }) => home.map === 'main')!.home;
  const first: State = {
    at: start,
    values: {},
    done: [],
    blocks: Object.fromEntries(all('block').map(({ id, home }) => [id, home])),
  };
  weigh(first);
  arrive(first, [start]);
  const keyOf = ({ at, values, done, blocks, boarded }: State) =>
    [
      nameOf(at),
      Object.entries(values).sort(),
      done.toSorted(),
      Object.values(blocks).map(nameOf),
      boarded && nameOf(boarded),
    ].join('|');
  const states = new Map([[keyOf(first), { state: first, before: [] as string[] }]]);
  const winning = new Set<string>();
  const cells = new Map<string, Cell>();
  for (const [key, { state }] of states) {
    if (states.size > mostStates) return undefined;
    cells.set(nameOf(state.at), state.at);
    if (all('exit').some(({ id }) => state.done.includes(id))) winning.add(key);
    for (const next of winning.has(key) ? [] : following(state)) {
      const name = next && keyOf(next);
      if (!name || name === key) continue;
      if (!states.has(name)) states.set(name, { state: next, before: [] });
      states.get(name)!.before.push(key);
    }
  }
  for (const key of winning) for (const earlier of states.get(key)!.before) winning.add(earlier);
  const verdict =
    winning.size === 0 ? 'unfinishable' : winning.size < states.size ? 'soft-lock' : 'safe';
  return { verdict, cells: [...cells.values()], states: states.size };
}
