import { compareText, getOrCreate } from '../collections';
import { BEHAVIOURS, type Behaviour, type Entity, type EntityKind } from './entity';
import { hasFieldType, type FieldDefinition } from './fields';
import type { Settings } from './settings';
import { entitiesOf, type WorldSource } from './source';

export const HERO_START = 'hero_start';
/** Marks where a stamp was placed. The editor makes these, and never offers the kind. */
export const STAMP_COPY = 'stamp_copy';

function amount(name: string, value: number, min: number, max: number): FieldDefinition {
  return { name, type: 'number', default: value, min, max };
}

function tagChoice(name: string, value: string): FieldDefinition {
  return { name, type: 'choice', default: value };
}

function flag(name: string, value = false): FieldDefinition {
  return { name, type: 'bool', default: value };
}

export function soundField(name: string): FieldDefinition {
  return { name, type: 'asset', media: 'sound', default: null };
}

const damage = amount('damage', 1, 0, 100);
const needs: FieldDefinition = { name: 'needs', type: 'condition', default: '' };
const does: FieldDefinition = { name: 'does', type: 'effect', default: '' };
const text: FieldDefinition = { name: 'text', type: 'multiline', default: '' };

/** Distances are in tiles, and times in seconds. */
const DEFINITIONS: readonly (EntityKind & { name: Behaviour })[] = [
  { name: HERO_START, look: 'hero', fields: [] },
  {
    name: 'prop',
    look: 'prop',
    fields: [tagChoice('variant', 'barrel'), flag('solid', true)],
  },
  { name: 'crate', look: 'crate', fields: [amount('mass', 2, 0.1, 100)] },
  {
    name: 'patroller',
    look: 'patroller',
    fields: [
      { name: 'path', type: 'path', default: [{ x: 4, y: 0 }] },
      amount('speed', 2, 0, 30),
      damage,
    ],
  },
  {
    name: 'blade',
    look: 'blade',
    fields: [amount('radius', 1.5, 0, 16), amount('degrees_per_second', 120, -1440, 1440), damage],
  },
  { name: 'ball_chain', look: 'ball', fields: [amount('length', 2, 0.5, 16), damage] },
  {
    name: 'monster',
    look: 'monster',
    fields: [
      amount('sight', 5, 0, 32),
      amount('speed', 2.5, 0, 30),
      amount('health', 2, 1, 100),
      damage,
      does,
    ],
  },
  {
    name: 'turret',
    look: 'turret',
    fields: [
      amount('sight', 6, 0, 32),
      amount('reload', 1.5, 0.1, 60),
      amount('shot_speed', 6, 0.5, 60),
      damage,
    ],
  },
  { name: 'key', look: 'key', fields: [tagChoice('color', 'gold')] },
  { name: 'door', look: 'door', fields: [tagChoice('color', 'gold'), needs, does] },
  {
    name: 'pickup',
    look: 'pickup',
    fields: [
      { name: 'variant', type: 'choice', default: 'heart', options: ['heart', 'coin', 'cape'] },
      tagChoice('color', 'blue'),
    ],
  },
  { name: 'exit', look: 'exit', fields: [] },
  { name: 'item', look: 'item', fields: [does] },
  { name: 'chest', look: 'chest', fields: [needs, does, text] },
  { name: 'gate', look: 'gate', fields: [needs] },
  { name: 'switch', look: 'switch', fields: [needs, does, flag('solid')] },
  { name: 'plate', look: 'plate', fields: [{ name: 'variable', type: 'variable', default: '' }] },
  { name: 'block', look: 'block', fields: [flag('stays')] },
  { name: 'trigger', size: { width: 1, height: 1 }, fields: [needs, does, flag('once')] },
  {
    name: 'portal',
    look: 'portal',
    fields: [{ name: 'to', type: 'reference', default: null }, needs],
  },
  { name: 'marker', fields: [] },
  { name: 'sign', look: 'sign', fields: [needs, does, text, flag('solid')] },
  { name: 'checkpoint', look: 'checkpoint', fields: [] },
  {
    name: 'sound',
    fields: [soundField('sound'), amount('range', 6, 0.5, 32), amount('volume', 1, 0, 2)],
  },
  { name: 'light', look: 'torch', fields: [] },
  { name: 'room', size: { width: 5, height: 5 }, fields: [flag('bounds_camera')] },
  { name: 'note', fields: [text] },
  { name: STAMP_COPY, fields: [] },
];

/** One for each behaviour, under its name. */
export const BUILT_IN_KINDS: readonly EntityKind[] = DEFINITIONS.map((kind) => ({
  ...kind,
  plays: kind.name,
}));

const MORE_STATES: Partial<Record<Behaviour, readonly string[]>> = {
  hero_start: ['walk', 'attack'],
  monster: ['walk'],
  patroller: ['walk'],
  door: ['open'],
  chest: ['open'],
  gate: ['open'],
  switch: ['on'],
  plate: ['on'],
  checkpoint: ['on'],
};

/** The states that the game puts it in, and asks its art for. */
export function statesOf(plays: Behaviour | undefined): string[] {
  return ['idle', ...((plays && MORE_STATES[plays]) ?? [])];
}

/** Whether it walks about, and so stands on its feet over a shadow. */
export function isFigure(plays: Behaviour | undefined): boolean {
  return statesOf(plays).includes('walk');
}

export function builtInKind(name: string | undefined): EntityKind | undefined {
  return BUILT_IN_KINDS.find((kind) => kind.name === name);
}

/** Whether it is a built-in kind, changed or not. A namesake that plays otherwise is the project's own. */
export function isBuiltIn({ name, plays }: EntityKind): boolean {
  return name === plays;
}

/** As the project stores it, or would: of its behaviour's fields, only those with other defaults. */
export function storedKind({ kinds }: Settings, name: string): EntityKind | undefined {
  const builtIn = builtInKind(name);
  return kinds.find((kind) => kind.name === name) ?? (builtIn && { ...builtIn, fields: [] });
}

export function withBehaviourFields(kind: EntityKind): EntityKind {
  const given = builtInKind(kind.plays)?.fields ?? [];
  if (given.length === 0) return kind;
  const played = given.map((field) => {
    const chosen = kind.fields.find(({ name }) => name === field.name)?.default;
    return hasFieldType(field, chosen) ? { ...field, default: chosen } : field;
  });
  const extra = kind.fields.filter(({ name }) => !given.some((field) => field.name === name));
  return { ...kind, fields: [...played, ...extra] };
}

const kindTables = new WeakMap<Settings['kinds'], ReadonlyMap<string, EntityKind>>();

/** A project's own kind wins over a built-in one of the same name. */
function kindTable({ kinds }: Settings): ReadonlyMap<string, EntityKind> {
  return getOrCreate(kindTables, kinds, () => {
    const all = [...BUILT_IN_KINDS, ...kinds.map(withBehaviourFields)];
    return new Map(all.map((kind) => [kind.name, kind]));
  });
}

/** These two give kinds with their behaviour's fields. */
export function allKinds(settings: Settings): EntityKind[] {
  return [...kindTable(settings).values()].filter(({ plays }) => plays !== STAMP_COPY);
}

export function kindOf(settings: Settings, name: string): EntityKind | undefined {
  return kindTable(settings).get(name);
}

export function behaviourOf(
  settings: Settings,
  { kind }: Pick<Entity, 'kind'>,
): Behaviour | undefined {
  return kindOf(settings, kind)?.plays;
}

/** Notes and the marks of placed stamps are never played, checked or exported. */
export function isEditorOnly(settings: Settings, entity: Pick<Entity, 'kind' | 'copyOf'>): boolean {
  return entity.copyOf !== undefined || behaviourOf(settings, entity) === 'note';
}

export function isHeroStart(settings: Settings, entity: Pick<Entity, 'kind'>): boolean {
  return behaviourOf(settings, entity) === HERO_START;
}

/** The map's own. Where it has several, as after a merge, the one with the lowest id counts. */
export function findHeroStart(world: WorldSource): Entity | undefined {
  const starts = entitiesOf(world).filter((entity) => isHeroStart(world.settings, entity));
  return starts.sort((a, b) => compareText(a.id, b.id))[0];
}

/** In version 1 a built-in kind won over a namesake, whose other fields it now takes as extras. */
export function upgradeKinds(kinds: readonly EntityKind[]): EntityKind[] {
  const released = BUILT_IN_KINDS.slice(0, BEHAVIOURS.indexOf('exit') + 1);
  return kinds.map((kind) => {
    const builtIn = released.find(({ name }) => name === kind.name);
    const isExtra = ({ name }: FieldDefinition): boolean =>
      !builtIn?.fields.some((field) => field.name === name);
    // A light leaves a pack at version 1.
    const light = kind.light && { light: kind.light };
    return builtIn ? { ...builtIn, ...light, fields: kind.fields.filter(isExtra) } : kind;
  });
}
