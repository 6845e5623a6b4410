import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { FACING_DOWN } from '../math/angle';
import { cellOf, contains, samePoint, type Place, type Point, type Rect } from '../math/geometry';
import { readEffect } from '../world/condition';
import type { Behaviour, Entity } from '../world/entity';
import { behaviourOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import { entitiesOf, terrainAt } from '../world/source';
import { isVoid, terrainTable } from '../world/terrain';
import { variableNamed } from '../world/variables';
import { entityCells } from './areas';
import { placePlaying } from './recipes';
import { declareFresh } from './variables';
import { circuitsOf, textField, withPart } from './wires';

const MOST_CELLS = 4096;

function cellsIn({ x, y, width, height }: Rect): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
  }));
}

/** The four rows of cells round a box, without the corners. */
function sidesOf({ x, y, width, height }: Rect): Rect[] {
  return [
    { x, y: y - 1, width, height: 1 },
    { x, y: y + height, width, height: 1 },
    { x: x - 1, y, width: 1, height },
    { x: x + width, y, width: 1, height },
  ];
}

function joined(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [
    Math.max(a.x + a.width, b.x + b.width),
    Math.max(a.y + a.height, b.y + b.height),
  ];
  return { x, y, width: right - x, height: bottom - y };
}

function openTest(project: Project, z: number): (cell: Point) => boolean {
  const table = terrainTable(project.settings);
  return ({ x, y }) => {
    const value = terrainAt(project, x, y, z);
    return !isVoid(value) && !(table.at(value).blocksWalking && table.at(value).blocksSight);
  };
}

/** The variable of a shut room, given its trigger. */
export function fightOf(settings: Settings, entity: Entity): string | undefined {
  if (behaviourOf(settings, entity) !== 'trigger') return undefined;
  return readEffect(textField(settings, entity, 'does')).find(
    ({ name }) => variableNamed(settings, name)?.fight,
  )?.name;
}

function triggerAt(project: Project, { x, y, z }: Place): Entity | undefined {
  const { settings } = project;
  return entitiesOf(project, z).find(
    (entity) => fightOf(settings, entity) && contains(entityCells(settings, entity), x, y),
  );
}

/** The inside of the room at a cell: as far as a square of three cells can slide, so not through a doorway. */
export function roomInside(project: Project, at: Place): Rect | undefined {
  const trigger = triggerAt(project, at);
  if (trigger) return entityCells(project.settings, trigger);
  const isOpen = openTest(project, at.z);
  const around = ({ x, y }: Point): Rect => ({ x: x - 1, y: y - 1, width: 3, height: 3 });
  const fits = (cell: Point): boolean => cellsIn(around(cell)).every(isOpen);
  const start = cellsIn(around(at)).find(fits);
  if (!start) return undefined;
  const reached = new Map([[`${start.x} ${start.y}`, start]]);
  let box = around(start);
  for (const cell of reached.values()) {
    if (reached.size > MOST_CELLS) return undefined;
    box = joined(box, around(cell));
    for (const { x, y } of sidesOf({ ...cell, width: 1, height: 1 }))
      if (!reached.has(`${x} ${y}`) && fits({ x, y })) reached.set(`${x} ${y}`, { x, y });
  }
  // Pillars keep the square from the walls behind them.
  const isMostlyOpen = (side: Rect): boolean =>
    cellsIn(side).filter(isOpen).length > Math.max(2, (side.width * side.height) / 2);
  for (let side; (side = sidesOf(box).find(isMostlyOpen));) box = joined(box, side);
  return box;
}

export function doorwaysOf(
  project: Project,
  z: number,
  inside: Rect,
): (Point & { facing: number })[] {
  const table = terrainTable(project.settings);
  return sidesOf(inside).flatMap((side, index) =>
    cellsIn(side)
      .filter(({ x, y }) => !table.at(terrainAt(project, x, y, z)).blocksWalking)
      .map((cell) => ({ ...cell, facing: index < 2 ? FACING_DOWN : 0 })),
  );
}

/** Makes a room shut until its monsters are dead, or brings such a room up to date. */
export function shutRoom(
  tx: Transaction,
  z: number,
  inside: Rect,
): { monsters: number; gates: number } {
  const { project } = tx;
  const { settings } = project;
  if (inside.width * inside.height > 4 * MOST_CELLS)
    throw new InputError('That is too large for a room.');
  const playing = (plays: Behaviour): Entity[] =>
    entitiesOf(project, z).filter((entity) => behaviourOf(settings, entity) === plays);
  const monsters = playing('monster').filter(({ x, y }) => contains(inside, x, y));
  if (monsters.length === 0) throw new InputError('Place a monster in the room first.');
  const doorways = doorwaysOf(project, z, inside);
  if (doorways.length === 0) throw new InputError('This room has no doorway to shut.');

  const map = project.map.id;
  const { width, height } = inside;
  const middle = { x: inside.x + width / 2, y: inside.y + height / 2, z };
  const known = triggerAt(project, middle);
  const name =
    (known && fightOf(settings, known)) ?? declareFresh(tx, { name: 'fight_1', fight: true });
  const trigger = known ?? placePlaying(tx, 'trigger', { ...middle, map }, { once: true });
  tx.put('entities', {
    ...withPart(settings, trigger, 'does', name, `${name}+${monsters.length}`),
    ...middle,
    size: { width, height },
  });

  const { givers, users } = circuitsOf(settings, project.entities.values()).get(name)!;
  for (const giver of givers)
    if (behaviourOf(settings, giver) === 'monster')
      tx.put('entities', withPart(settings, giver, 'does', name));
  for (const monster of monsters)
    tx.put('entities', withPart(settings, monster, 'does', name, `${name}-1`));

  const gates = playing('gate');
  const walledUp = (gate: Entity): boolean =>
    !openTest(project, z)(cellOf(gate)) || contains(inside, gate.x, gate.y);
  for (const gate of gates)
    if (users.includes(gate) && walledUp(gate) && textField(settings, gate, 'needs') === `!${name}`)
      tx.remove('entities', gate.id);
  for (const doorway of doorways) {
    const gate =
      gates.find((each) => samePoint(cellOf(each), doorway)) ??
      placePlaying(tx, 'gate', { ...doorway, z, map }, {});
    tx.put('entities', withPart(settings, gate, 'needs', name, `!${name}`));
  }
  return { monsters: monsters.length, gates: doorways.length };
}
