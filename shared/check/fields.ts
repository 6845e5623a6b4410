import { choicesOf } from '../edit/entities';
import { messageOf } from '../errors';
import { onceEvery, type Steps } from '../proof/steps';
import { parseCondition, parseEffect } from '../world/condition';
import type { Entity } from '../world/entity';
import {
  hasFieldType,
  itemsOf,
  type FieldDefinition,
  type FieldType,
  type FieldValues,
  type SingleValue,
} from '../world/fields';
import { floorLabel } from '../world/floor';
import { kindOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import type { GameWorld } from '../world/source';
import { entityLabel } from './placement';
import type { Findings, Subject } from './problem';

const TYPE_NAMES: Record<FieldType, string> = {
  number: 'a number',
  integer: 'a whole number',
  text: 'text',
  multiline: 'text',
  bool: 'true or false',
  choice: 'the name of an option',
  color: 'a colour such as #ff8800',
  point: 'a point',
  path: 'a path',
  reference: 'a reference',
  asset: 'an asset',
  condition: 'a condition such as gem>=3',
  effect: 'an effect such as gem+1',
  variable: 'the name of a variable',
};

/** In characters of a value that a message quotes. */
const MOST_QUOTED = 40;

/** An entity, a map, a floor or a layer. */
interface Holder {
  readonly label: string;
  readonly subject: Subject;
  readonly fields?: readonly FieldDefinition[];
  readonly values?: FieldValues;
}

function quoted(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
}

function faultOf(
  settings: Settings,
  field: FieldDefinition,
  value: SingleValue,
): string | undefined {
  const { min = -Infinity, max = Infinity } = field;
  if (typeof value === 'number' && value < min) return `is less than ${min}`;
  if (typeof value === 'number' && value > max) return `is more than ${max}`;
  if (field.type !== 'choice' || value === field.default) return undefined;
  const options = choicesOf(settings, field);
  return options.length === 0 || options.includes(value as string)
    ? undefined
    : 'is not among its options';
}

function* holdersIn(
  { map, floors, settings }: GameWorld,
  entities: readonly Entity[],
): Generator<Holder> {
  const { fields = {} } = settings;
  yield { label: `the map "${map.name}"`, subject: {}, fields: fields.map, values: map.fields };
  for (const floor of floors) {
    const subject = { z: floor.z };
    yield { label: floorLabel(floor), subject, fields: fields.floor, values: floor.fields };
    for (const layer of floor.layers)
      yield {
        label: `the layer "${layer.name}"`,
        subject,
        fields: fields.layer,
        values: layer.fields,
      };
  }
  for (const entity of entities) {
    const kind = kindOf(settings, entity.kind);
    if (kind)
      yield {
        label: `the ${entityLabel(entity)}`,
        subject: entity,
        fields: kind.fields,
        values: entity.fields,
      };
  }
}

/** Checks every value that a map stores. Returns the ids of the entities that they refer to. */
export function* checkFields(
  world: GameWorld,
  entities: readonly Entity[],
  findings: Findings,
): Steps<Set<string>> {
  const targets = new Set<string>();

  function checkValue(
    field: FieldDefinition,
    value: SingleValue,
    name: string,
    subject: Subject,
  ): void {
    const fault = faultOf(world.settings, field, value);
    if (fault)
      findings.add('invalid-field', `${name} holds ${quoted(value)}, which ${fault}.`, subject);
    if (typeof value !== 'string') return;
    try {
      if (field.type === 'condition') parseCondition(value);
      if (field.type === 'effect') parseEffect(value);
    } catch (error) {
      findings.add('bad-condition', `${name} cannot be read: ${messageOf(error)}.`, subject);
    }
    if (field.type === 'reference') targets.add(value);
    const lost =
      (field.type === 'reference' && !world.entities.has(value) && 'an entity') ||
      (field.type === 'asset' &&
        !(world.library.get(value) ?? world.library.all.some(({ id }) => id === value)) &&
        'an asset');
    const code = field.list ? 'broken-list-item' : 'broken-reference';
    if (lost) findings.add(code, `${name} refers to ${lost} that is gone (${value}).`, subject);
  }

  const due = onceEvery(256);
  for (const { label, subject: holder, fields, values = {} } of holdersIn(world, entities)) {
    for (const [key, value] of Object.entries(values)) {
      const field = fields?.find(({ name }) => name === key);
      const name = `"${key}" of ${label}`;
      const subject = { ...holder, field: key };
      if (!field) {
        findings.add('unknown-field', `${name} is not one of its fields.`, subject);
      } else if (hasFieldType(field, value)) {
        for (const item of itemsOf(field, value)) checkValue(field, item, name, subject);
      } else {
        const wanted = `${field.list ? 'a list, each item ' : ''}${TYPE_NAMES[field.type]}`;
        findings.add(
          'invalid-field',
          `${name} holds ${quoted(value)}, and should be ${wanted}.`,
          subject,
        );
      }
    }
    if (due()) yield;
  }
  return targets;
}
