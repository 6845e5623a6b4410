import { getOrCreate } from '../../collections';
import type { TiledProperties, TiledValue } from '../../formats/tiled/model';
import type { ImportHost } from '../../importing/importer';
import { LeftOut } from '../../importing/leftOut';
import { isRaw, Node, type Raw } from '../../importing/node';
import { LIMITS } from '../../limits';
import { attempt } from './context';
import { readReferred } from './document';

/** Of one owner. Classes that hold classes multiply. */
const MOST_PROPERTIES = 2 ** 16;
/** How far above a map its project is looked for. */
const FOLDERS_UP = 4;
const JSON_TYPES: Readonly<Record<string, string>> = {
  number: 'float',
  boolean: 'bool',
  object: 'class',
};
const NO_TEXT: TiledValue = { type: 'text', value: '' };

/** Members of classes, and all properties before Tiled 1.2, are a plain dictionary. */
function fromDictionary(values: Raw, file: string, types?: Node): Node[] {
  return Object.entries(values).map(([name, value]) => {
    const type = Array.isArray(value) ? 'list' : JSON_TYPES[typeof value];
    return new Node({ name, value, type: types?.get(name) ?? type }, file);
  });
}

function membersOf(property: Node): Node[] {
  const value = property.get('value');
  if (isRaw(value)) return fromDictionary(value, property.file);
  if (!Array.isArray(value)) return property.list('members');
  return property.list('value').map(({ raw, file }, name) => new Node({ ...raw, name }, file));
}

function statedBy(owner: Node): Node[] {
  const held = owner.get('properties');
  return isRaw(held)
    ? fromDictionary(held, owner.file, owner.child('propertytypes'))
    : owner.list('properties');
}

/** A map spells it in lower case, and a project does not. */
function typeNameOf(property: Node): string {
  return property.text('propertytype') || property.text('propertyType');
}

function valueOf(property: Node): TiledValue {
  const type = property.text('type');
  if (type === 'int' || type === 'float')
    return { type: 'number', value: property.number('value', 0) };
  if (type === 'object') return { type: 'reference', value: property.number('value', 0) };
  if (type === 'bool') return { type, value: property.flag('value') };
  return { type: type === 'color' ? type : 'text', value: property.text('value') };
}

/** An enum is stored as its options' names, or as an index or bits. */
function enumValue(property: Node, type: Node): TiledValue {
  const values = type.get('values');
  const options = Array.isArray(values) ? values.filter((each) => typeof each === 'string') : [];
  const shared = { name: type.text('name'), options };
  const choice = (value = ''): TiledValue => ({ type: 'choice', value, enum: shared });
  const held = valueOf(property);
  const number = held.type === 'number' ? held.value : undefined;
  const text = property.text('value');
  if (!type.flag('valuesAsFlags'))
    return choice(number === undefined ? text : (options[number] ?? text));
  const names =
    number === undefined
      ? text.split(',').filter(Boolean)
      : options.filter((_, bit) => bit < 32 && (number >>> bit) & 1);
  return { type: 'list', value: names.map(choice), blank: choice() };
}

/** Tiled 1.9 wrote `class`; the versions before and after write `type`. */
export function classOf(owner: Node): string {
  return owner.text('class') || owner.text('type');
}

/** Reads properties by the classes and enums of the `.tiled-project` in or above a file's folder. */
export class PropertyTypes {
  private types?: ReadonlyMap<string, Node>;
  private readonly members = new Map<string, TiledProperties>();

  constructor(
    private readonly file: string,
    private readonly host: ImportHost,
    private readonly leftOut: LeftOut,
  ) {}

  /** Those that it states. The members of a class come as `name.member`. */
  read(owner: Node): Map<string, TiledValue> {
    const all = new Map<string, TiledValue>();
    const budget = { left: MOST_PROPERTIES };
    for (const property of statedBy(owner)) this.flatten(property, [], all, budget);
    return all;
  }

  /** The members of a class, with their defaults. */
  defaults(className: string): TiledProperties {
    return getOrCreate(this.members, className, () => {
      const type = this.named(className);
      return type ? this.read(new Node({ properties: type.get('members') }, type.file)) : new Map();
    });
  }

  /** Of a map, a layer or a tileset: its class, that class's defaults, and its own. */
  withClass(owner: Node, className = owner.text('class')): Map<string, TiledValue> {
    if (className === '') return this.read(owner);
    return new Map([
      ['class', { type: 'text', value: className }],
      ...this.defaults(className),
      ...this.read(owner),
    ]);
  }

  private named(name: string): Node | undefined {
    return name === '' ? undefined : (this.types ??= this.findProject()).get(name);
  }

  private findProject(): Map<string, Node> {
    const { host, file } = this;
    const types = new Map<string, Node>();
    attempt(this.leftOut, 'the classes and enums of a project that cannot be read', () => {
      for (let up = 0; up <= FOLDERS_UP; up++) {
        const folder = '../'.repeat(up);
        const name = host.namesIn(folder, file).find((each) => /\.tiled-project$/i.test(each));
        if (name === undefined) continue;
        const project = readReferred(host, host.locate(folder + name, file), 'project');
        for (const type of project.list('propertyTypes')) types.set(type.text('name'), type);
        return;
      }
    });
    return types;
  }

  private flatten(
    property: Node,
    path: readonly string[],
    all: Map<string, TiledValue>,
    budget: { left: number },
  ): void {
    if (path.length > LIMITS.nesting)
      property.fail(`properties are nested more than ${LIMITS.nesting} deep`);
    if (budget.left-- === 0) property.fail(`something has more than ${MOST_PROPERTIES} properties`);
    const names = [...path, property.text('name')];
    const [name, type] = [names.join('.'), property.text('type')];
    const custom = this.named(typeNameOf(property));
    if (type !== 'class' && type !== 'list')
      return void all.set(
        name,
        custom?.text('type') === 'enum' ? enumValue(property, custom) : valueOf(property),
      );
    const stated = membersOf(property);
    const defined = custom?.list('members') ?? [];
    const types = new Map(defined.map((member) => [member.text('name'), member]));
    // JSON gives a member's value alone, and its class gives the type.
    const typed = (member: Node): Node => {
      const base = types.get(member.text('name'));
      return base
        ? new Node(
            { ...base.raw, value: member.get('value'), members: member.get('members') },
            member.file,
          )
        : member;
    };
    const members = [...defined, ...stated.map(typed)];
    const inner = new Map<string, TiledValue>();
    for (const member of members) this.flatten(member, names, inner, budget);
    const items = members.map((member) => inner.get(`${name}.${member.text('name')}`));
    const isList =
      type === 'list' &&
      items.every((item) => item && item.type !== 'list' && item.type === items[0]!.type);
    if (isList) all.set(name, { type, value: items as TiledValue[], blank: items[0] ?? NO_TEXT });
    else if (members.length === 0) all.set(name, { type: 'text', value: typeNameOf(property) });
    else for (const [key, value] of inner) all.set(key, value);
  }
}
