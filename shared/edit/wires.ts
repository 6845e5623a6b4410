import { getOrCreate, own } from '../collections';
import { changeItems } from '../document/holders';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import {
  formatEffect,
  isVariableName,
  readCondition,
  readEffect,
  type Change,
} from '../world/condition';
import { fieldsOf, type Behaviour, type Entity } from '../world/entity';
import { withDefaults, type FieldDefinition } from '../world/fields';
import { behaviourOf, kindOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import { namesIn, variableNamed } from '../world/variables';
import { fieldsOfKind, updateEntities, withField } from './entities';
import {
  declareFresh,
  isItem,
  isLogicField,
  isNeededByTerrain,
  removeVariable,
  renamedIn,
  variableUses,
} from './variables';

/** The entities that change one variable, and those that need it. */
export interface Circuit {
  readonly name: string;
  readonly givers: Entity[];
  readonly users: Entity[];
}

export interface Wire {
  readonly name: string;
  readonly from: Entity;
  readonly to: Entity;
}

/** What each source does to its variable. A plate only names it. */
const STEPS: Partial<Record<Behaviour, Omit<Change, 'name'>>> = {
  switch: { op: 'flip', amount: 0 },
  monster: { op: 'add', amount: 1 },
  trigger: { op: 'set', amount: 1 },
  item: { op: 'set', amount: 1 },
  chest: { op: 'set', amount: 1 },
  sign: { op: 'set', amount: 1 },
};
const TARGETS: readonly (Behaviour | undefined)[] = ['gate', 'door', 'portal', 'chest'];
const MOST_WIRES = 24;

export function isWireSource(settings: Settings, entity: Entity): boolean {
  const plays = behaviourOf(settings, entity);
  return plays === 'plate' || (plays !== undefined && plays in STEPS);
}

export function isWireTarget(settings: Settings, entity: Entity): boolean {
  return TARGETS.includes(behaviourOf(settings, entity));
}

export function textField(settings: Settings, entity: Entity, name: string): string {
  const value = own(fieldsOf(kindOf(settings, entity.kind), entity), name);
  return typeof value === 'string' ? value : '';
}

/** By the variable's name. */
export function circuitsOf(settings: Settings, entities: Iterable<Entity>): Map<string, Circuit> {
  const circuits = new Map<string, Circuit>();
  for (const entity of entities) {
    for (const field of fieldsOfKind(settings, entity.kind)) {
      if (!isLogicField(field)) continue;
      for (const name of namesIn(field, own(entity.fields, field.name) ?? field.default)) {
        const circuit = getOrCreate(circuits, name, (): Circuit => ({
          name,
          givers: [],
          users: [],
        }));
        const side = field.type === 'condition' ? circuit.users : circuit.givers;
        if (side.at(-1) !== entity) side.push(entity);
      }
    }
  }
  return circuits;
}

/** Any key fits any lock, and any monster counts, so lines from each to each would say nothing. */
export function isCounted(settings: Settings, { name, givers, users }: Circuit): boolean {
  const spends = (user: Entity): boolean =>
    readEffect(textField(settings, user, 'does')).some(
      (step) => step.name === name && step.amount < 0,
    );
  return (
    isItem(settings, name) ||
    variableNamed(settings, name)?.fight === true ||
    (givers.length > 1 && users.length > 1 && givers.length * users.length > MOST_WIRES) ||
    users.some(spends)
  );
}

export function wiresOf(settings: Settings, circuits: Iterable<Circuit>): Wire[] {
  return [...circuits]
    .filter((circuit) => !isCounted(settings, circuit))
    .flatMap(({ name, givers, users }) =>
      givers.flatMap((from) => users.filter((to) => to !== from).map((to) => ({ name, from, to }))),
    );
}

/** Puts a term or a step in the place of those that name its variable. With none, takes them away. */
export function withPart(
  settings: Settings,
  entity: Entity,
  field: 'needs' | 'does',
  name: string,
  part = '',
): Entity {
  const type = field === 'needs' ? 'condition' : 'effect';
  const others = renamedIn(type, textField(settings, entity, field), (each) =>
    each === name ? undefined : each,
  );
  return withField(entity, field, [others.trim(), part].filter(Boolean).join(', '));
}

/** The variable that a source already drives, where one more target can follow it. */
function drivenBy(project: Project, source: Entity): string | undefined {
  const { settings } = project;
  if (behaviourOf(settings, source) === 'plate')
    return textField(settings, source, 'variable') || undefined;
  const circuits = circuitsOf(settings, project.entities.values());
  return readEffect(textField(settings, source, 'does')).find(({ name, op, amount }) => {
    const circuit = circuits.get(name)!;
    return (
      !isCounted(settings, circuit) &&
      (op === 'flip' || (amount > 0 && circuit.givers.length === 1))
    );
  })?.name;
}

function driveNew(tx: Transaction, source: Entity): string {
  const { settings } = tx.project;
  const plays = behaviourOf(settings, source)!;
  const spoken = (source.name ?? source.kind).trim().toLowerCase().replace(/\s+/g, '_');
  const stem = isVariableName(spoken) ? spoken : plays;
  const name = declareFresh(tx, { name: source.name ? stem : `${stem}_1` });
  const step = STEPS[plays];
  tx.put(
    'entities',
    step
      ? withPart(settings, source, 'does', name, formatEffect([{ name, ...step }]))
      : withField(source, 'variable', name),
  );
  return name;
}

/** A source has one variable, however many targets follow it. A target needs all of its sources. */
export function connect(tx: Transaction, fromId: string, toId: string): string {
  const { settings, entities } = tx.project;
  const [from, to] = [entities.get(fromId), entities.get(toId)];
  if (!from || !isWireSource(settings, from))
    throw new InputError(
      'A wire starts at a switch, plate, monster, trigger, item, chest or sign.',
    );
  if (!to || to === from || !isWireTarget(settings, to))
    throw new InputError('A wire ends at a gate, door, portal or chest.');
  const name = drivenBy(tx.project, from) ?? driveNew(tx, from);
  if (readCondition(textField(settings, to, 'needs')).some((term) => term.name === name))
    throw new InputError('These two are wired already.');
  tx.put('entities', withPart(settings, to, 'needs', name, name));
  return name;
}

export function withNames(
  settings: Settings,
  entity: Entity,
  rename: (name: string) => string | undefined,
  concerns: (field: FieldDefinition) => boolean = isLogicField,
): Entity {
  const fields = fieldsOfKind(settings, entity.kind).filter(concerns);
  const values = withDefaults(fields, entity.fields);
  const renamed = changeItems(fields, values, (item, { type }) =>
    renamedIn(type, item as string, rename),
  );
  const changed = Object.entries(renamed).filter(([name, value]) => value !== values[name]);
  return changed.length > 0
    ? { ...entity, fields: { ...entity.fields, ...Object.fromEntries(changed) } }
    : entity;
}

/** The variable goes with its last wire, unless something else names it. */
export function disconnect(tx: Transaction, { name, from, to }: Wire): void {
  const { settings, entities } = tx.project;
  const { givers, users } = circuitsOf(settings, entities.values()).get(name)!;
  const without = (each: string): string | undefined => (each === name ? undefined : each);
  const isNeeds = ({ type }: FieldDefinition): boolean => type === 'condition';
  if (givers.length === 1)
    updateEntities(tx, [to.id], (user) => withNames(settings, user, without, isNeeds));
  if (givers.length > 1 || (users.length === 1 && !isNeededByTerrain(settings, name)))
    updateEntities(tx, [from.id], (giver) =>
      withNames(settings, giver, without, (field) => isLogicField(field) && !isNeeds(field)),
    );
  if (variableUses(tx.project, name).length === 0) removeVariable(tx, name);
}
