import { compareText } from '../collections';
import type { Entity, EntityKind, FieldDefinition } from './entity';
import type { Settings } from './settings';

export const HERO_START = 'hero_start';

function amount(name: string, value: number, min: number, max: number): FieldDefinition {
  return { name, type: 'number', default: value, min, max };
}

function tagChoice(name: string, value: string): FieldDefinition {
  return { name, type: 'choice', default: value };
}

const damage = amount('damage', 1, 0, 100);

/** The kinds that the simulation plays. Distances are in tiles, and times in seconds. */
export const BUILT_IN_KINDS: readonly EntityKind[] = [
  { name: HERO_START, look: 'hero', fields: [] },
  {
    name: 'prop',
    look: 'prop',
    fields: [tagChoice('variant', 'barrel'), { name: 'solid', type: 'bool', default: true }],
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
  { name: 'door', look: 'door', fields: [tagChoice('color', 'gold')] },
  {
    name: 'pickup',
    look: 'pickup',
    fields: [
      { name: 'variant', type: 'choice', default: 'heart', options: ['heart', 'coin', 'cape'] },
      tagChoice('color', 'blue'),
    ],
  },
  { name: 'exit', look: 'exit', fields: [] },
];

export function allKinds(settings: Settings): EntityKind[] {
  return [...BUILT_IN_KINDS, ...settings.kinds];
}

export function kindOf(settings: Settings, name: string): EntityKind | undefined {
  const isNamed = (kind: EntityKind): boolean => kind.name === name;
  return BUILT_IN_KINDS.find(isNamed) ?? settings.kinds.find(isNamed);
}

/** Where there are several, as after a merge, the one with the lowest id counts. */
export function findHeroStart(entities: ReadonlyMap<string, Entity>): Entity | undefined {
  const starts = [...entities.values()].filter((entity) => entity.kind === HERO_START);
  return starts.sort((a, b) => compareText(a.id, b.id))[0];
}
