import { own, swapped } from '../collections';
import {
  fieldsOfOwner,
  ownerLabel,
  putKind,
  rewriteValues,
  sameOwner,
  type Owner,
} from '../document/holders';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { clamp } from '../math/numbers';
import type { EntityKind } from '../world/entity';
import {
  FIELD_TYPES,
  hasFieldType,
  itemsOf,
  type FieldDefinition,
  type FieldHolder,
  type FieldType,
  type FieldValue,
  type FieldValues,
  type SingleValue,
} from '../world/fields';
import type { Floor, Layer } from '../world/floor';
import { storedKind } from '../world/kinds';
import type { GameMap } from '../world/map';
import type { Settings } from '../world/settings';
import { choicesOf } from './entities';

const BLANK_VALUES: Record<FieldType, SingleValue> = {
  number: 0,
  integer: 0,
  text: '',
  multiline: '',
  bool: false,
  choice: '',
  color: '#ffffff',
  point: { x: 1, y: 0 },
  path: [],
  reference: null,
  asset: null,
  condition: '',
  effect: '',
  variable: '',
};

/** A field as it was, and as it will be, if it stays. */
export interface FieldSwap {
  readonly from: FieldDefinition;
  readonly to: FieldDefinition | undefined;
}

export function checkFreeName(name: string, taken: readonly string[]): void {
  if (name === '' || name === '__proto__') throw new InputError(`"${name}" cannot be a name.`);
  if (taken.includes(name)) throw new InputError(`The name "${name}" is taken.`);
}

export function blankField(name: string, type: FieldType): FieldDefinition {
  return { name, type, default: BLANK_VALUES[type] };
}

/** What a new item of a list starts as. */
export function blankItem(settings: Settings, field: FieldDefinition): SingleValue {
  if (field.type === 'choice') return choicesOf(settings, field)[0] ?? '';
  return fitted(settings, field, BLANK_VALUES[field.type]) ?? null;
}

/** Points and paths are measured from an entity, so nothing else has them. */
export function typesFor(owner: Owner): readonly FieldType[] {
  return FIELD_TYPES.filter(
    (type) => typeof owner !== 'string' || !['point', 'path'].includes(type),
  );
}

/** A path holds what a list of points does. */
export function asList(field: FieldDefinition): FieldDefinition {
  return field.type === 'path' && !field.list ? { ...field, type: 'point', list: true } : field;
}

function fitted(
  settings: Settings,
  field: FieldDefinition,
  item: SingleValue,
): SingleValue | undefined {
  const { type, min = -Infinity, max = Infinity } = field;
  const value =
    typeof item === 'number' ? clamp(type === 'integer' ? Math.round(item) : item, min, max) : item;
  const fits =
    type === 'choice'
      ? choicesOf(settings, field).some((option) => option === value)
      : hasFieldType({ ...field, list: false }, value) &&
        !(type === 'text' && typeof value === 'string' && value.includes('\n'));
  return fits ? value : undefined;
}

function filledItems(
  field: FieldDefinition,
  value: FieldValue | undefined,
): readonly SingleValue[] {
  return value === undefined
    ? []
    : itemsOf(asList(field), value).filter((item) => item !== null && item !== '');
}

function shapeOf(settings: Settings, field: FieldDefinition): string {
  const { type, list = false, min, max } = field;
  return JSON.stringify([type, list, min, max, type === 'choice' && choicesOf(settings, field)]);
}

/** What is left of a value in its field's new shape. Numbers are rounded and brought into range. */
export function carriedValue(
  settings: Settings,
  { from, to }: FieldSwap,
  value: FieldValue,
): FieldValue | undefined {
  if (!to) return undefined;
  if (shapeOf(settings, from) === shapeOf(settings, to)) return value;
  // An id is a string, but means nothing as text or as another kind of id.
  const holdsIds = [from, to].some(({ type }) => type === 'reference' || type === 'asset');
  if (holdsIds && from.type !== to.type) return undefined;
  const [source, target] = [from, to].map((field) =>
    from.type === to.type ? field : asList(field),
  ) as [FieldDefinition, FieldDefinition];
  const held = itemsOf(source, value).filter((item) => item !== null);
  const items = held
    .map((item) => fitted(settings, target, item))
    .filter((item) => item !== undefined);
  if (!target.list) return items[0];
  return source.list ? items : items.filter((item) => item !== '');
}

/** Whether a swap takes away or alters what a record holds. */
export function losesValue(settings: Settings, swap: FieldSwap, values: FieldValues): boolean {
  const value = own(values, swap.from.name);
  if (value === undefined) return false;
  const text = (field: FieldDefinition, held: FieldValue | undefined): string =>
    JSON.stringify(filledItems(field, held).flat());
  return text(swap.from, value) !== text(swap.to ?? swap.from, carriedValue(settings, swap, value));
}

/** Values follow a new name, and go where they no longer fit. */
export function carryValues(tx: Transaction, owner: Owner, swaps: readonly FieldSwap[]): void {
  const { settings } = tx.project;
  rewriteValues(tx, (values, holder) => {
    if (!sameOwner(holder, owner)) return values;
    const entries = Object.entries(values).flatMap(([name, value]): [string, FieldValue][] => {
      const swap = swaps.find(({ from }) => from.name === name);
      if (!swap) return [[name, value]];
      const carried = carriedValue(settings, swap, value);
      return carried === undefined ? [] : [[swap.to!.name, carried]];
    });
    const carried = Object.fromEntries(entries);
    return JSON.stringify(carried) === JSON.stringify(values) ? values : carried;
  });
}

/** The field with a change of shape, and a default that fits it. */
export function reshaped(
  settings: Settings,
  from: FieldDefinition,
  changes: Partial<FieldDefinition>,
): FieldDefinition {
  const { name, type, list, min, max, options, enum: shared } = { ...from, ...changes };
  const round = (limit: number | undefined): number | undefined =>
    type === 'integer' && limit !== undefined ? Math.round(limit) : limit;
  if (min !== undefined && max !== undefined && min > max)
    throw new InputError('The minimum cannot be above the maximum.');
  const to: FieldDefinition = {
    ...blankField(name, type),
    list: list || undefined,
    ...((type === 'number' || type === 'integer') && { min: round(min), max: round(max) }),
    ...(type === 'choice' && { options, enum: shared }),
  };
  // A choice that took its options from the tag of its old name keeps them.
  if (
    type === 'choice' &&
    name !== from.name &&
    choicesOf(settings, to).length === 0 &&
    choicesOf(settings, from).length > 0
  )
    return { ...from, name, options: choicesOf(settings, from) };
  const isBlank =
    !from.list && list && JSON.stringify(from.default) === JSON.stringify(BLANK_VALUES[from.type]);
  const carried = isBlank ? undefined : carriedValue(settings, { from, to }, from.default);
  return { ...to, default: carried ?? (list ? [] : blankItem(settings, to)) };
}

/** The texts that a field holds anywhere, as options for the choice that it is to become. */
export function heldTexts(project: Project, owner: Owner, field: FieldDefinition): string[] {
  if (field.type !== 'text') return [];
  const { entities, stamps, maps, allFloors } = project;
  const records =
    typeof owner === 'string'
      ? { map: maps, floor: allFloors, layer: allFloors.flatMap(({ layers }) => layers) }[owner]
      : [...entities.values(), ...[...stamps.values()].flatMap((stamp) => stamp.entities)].filter(
          (entity) => sameOwner(entity, owner),
        );
  const values = [field.default, ...records.map(({ fields = {} }) => own(fields, field.name))];
  const items = values.flatMap((value) => filledItems(field, value));
  return [...new Set(items.filter((item) => typeof item === 'string'))];
}

function changeFields(
  tx: Transaction,
  owner: Owner,
  change: (fields: readonly FieldDefinition[]) => readonly FieldDefinition[],
): void {
  const { settings } = tx.project;
  if (typeof owner === 'string') {
    const fields = change(fieldsOfOwner(settings, owner));
    return tx.updateSettings({ fields: { ...settings.fields, [owner]: fields } });
  }
  const kind = requireKind(settings, owner.kind);
  putKind(tx, kind.name, { ...kind, fields: change(kind.fields) });
}

export function requireKind(settings: Settings, name: string): EntityKind {
  const kind = storedKind(settings, name);
  if (!kind) throw new InputError(`There is no kind "${name}".`);
  return kind;
}

export function requireField(settings: Settings, owner: Owner, name: string): FieldDefinition {
  const field = fieldsOfOwner(settings, owner).find((each) => each.name === name);
  if (!field) throw new InputError(`There is no field "${name}" in ${ownerLabel(owner)}.`);
  return field;
}

function fieldNames(tx: Transaction, owner: Owner): string[] {
  return fieldsOfOwner(tx.project.settings, owner).map(({ name }) => name);
}

export function addField(tx: Transaction, owner: Owner, field: FieldDefinition): void {
  checkFreeName(field.name, fieldNames(tx, owner));
  changeFields(tx, owner, (fields) => [...fields, field]);
}

/** Replaces a field, or with undefined deletes it. */
export function replaceField(
  tx: Transaction,
  owner: Owner,
  name: string,
  to: FieldDefinition | undefined,
): void {
  const from = requireField(tx.project.settings, owner, name);
  if (to && to.name !== name) checkFreeName(to.name, fieldNames(tx, owner));
  carryValues(tx, owner, [{ from, to }]);
  changeFields(tx, owner, (fields) =>
    fields.flatMap((field) => (field.name === name ? (to ?? []) : field)),
  );
}

export function setDefault(tx: Transaction, owner: Owner, name: string, value: FieldValue): void {
  const field = { ...requireField(tx.project.settings, owner, name), default: value };
  changeFields(tx, owner, (fields) => {
    const at = fields.findIndex((each) => each.name === name);
    return at < 0 ? [...fields, field] : fields.with(at, field);
  });
}

export function swapFields(tx: Transaction, owner: Owner, first: string, second: string): void {
  changeFields(tx, owner, (fields) =>
    swapped(
      fields,
      fields.findIndex(({ name }) => name === first),
      fields.findIndex(({ name }) => name === second),
    ),
  );
}

/** Sets one value of any map, or of a floor or a layer of this map. */
export function setHolderValue(
  tx: Transaction,
  holder: FieldHolder,
  id: string,
  name: string,
  value: FieldValue,
): void {
  const set = <R extends GameMap | Floor | Layer>(record: R): R => ({
    ...record,
    fields: { ...record.fields, [name]: value },
  });
  if (holder === 'map') return tx.put('maps', set(tx.project.inMap(id).map));
  for (const floor of tx.project.floors) {
    const at = floor.layers.findIndex((layer) => layer.id === id);
    if (holder === 'floor' && floor.id === id) tx.put('floors', set(floor));
    else if (holder === 'layer' && at >= 0)
      tx.put('floors', { ...floor, layers: floor.layers.with(at, set(floor.layers[at]!)) });
  }
}
