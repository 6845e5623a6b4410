import { isMark, type TiledProperties, type TiledValue } from '../../formats/tiled/model';
import type { LeftOut } from '../../importing/leftOut';
import { isRaw, Node, type Raw } from '../../importing/node';
import { LIMITS } from '../../limits';

const JSON_TYPES: Readonly<Record<string, string>> = {
  number: 'float',
  boolean: 'bool',
  object: 'class',
};

/** Members of classes, and all properties before Tiled 1.2, are a plain dictionary. */
function fromDictionary(values: Raw, file: string, types?: Node): Node[] {
  return Object.entries(values).map(([name, value]) => {
    return new Node({ name, value, type: types?.get(name) ?? JSON_TYPES[typeof value] }, file);
  });
}

function membersOf(property: Node): Node[] {
  const value = property.get('value');
  if (isRaw(value)) return fromDictionary(value, property.file);
  if (!Array.isArray(value)) return property.list('members');
  return property.list('value').map(({ raw, file }, name) => new Node({ ...raw, name }, file));
}

function valueOf(property: Node): TiledValue {
  const type = property.text('type');
  if (type === 'int' || type === 'float')
    return { type: 'number', value: property.number('value', 0) };
  if (type === 'object') return { type: 'reference', value: property.number('value', 0) };
  if (type === 'bool') return { type, value: property.flag('value') };
  return { type: type === 'color' ? type : 'text', value: property.text('value') };
}

function flatten(property: Node, path: readonly string[]): [string, TiledValue][] {
  if (path.length > LIMITS.nesting)
    property.fail(`properties are nested more than ${LIMITS.nesting} deep`);
  const names = [...path, property.text('name')];
  if (!['class', 'list'].includes(property.text('type')))
    return [[names.join('.'), valueOf(property)]];
  return membersOf(property).flatMap((member) => flatten(member, names));
}

/** The members of a class or a list come as `name.member`. */
export function readProperties(owner: Node): TiledProperties {
  const held = owner.get('properties');
  const properties = isRaw(held)
    ? fromDictionary(held, owner.file, owner.child('propertytypes'))
    : owner.list('properties');
  return new Map(properties.flatMap((property) => flatten(property, [])));
}

/** Tiled 1.9 wrote `class`; the versions before and after write `type`. */
export function classOf(owner: Node): string {
  return owner.text('class') || owner.text('type');
}

/** The properties and the class of a tileset go, as do those of a map or a layer that we did not export. */
export function leaveOutProperties(owner: Node, label: string, leftOut: LeftOut): void {
  for (const name of readProperties(owner).keys())
    if (!isMark(name)) leftOut.add(`properties of ${label}`, `"${name}"`);
  if (owner.text('class')) leftOut.add(`the class of ${label}`, `"${owner.text('class')}"`);
}
