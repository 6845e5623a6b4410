import { own, uniqueNamer } from '../../collections';
import { blankField } from '../../edit/fields';
import { assetName } from '../../importing/assetName';
import { MOST_FIELDS, sameClass } from '../../importing/definitions';
import type { LeftOut } from '../../importing/leftOut';
import { Node } from '../../importing/node';
import type { Point, Size } from '../../math/geometry';
import { clamp } from '../../math/numbers';
import type {
  Enum,
  FieldDefinition,
  FieldType,
  FieldValue,
  FieldValues,
  SingleValue,
} from '../../world/fields';
import { colorOf, FARTHEST, nameOf, pixelsOf, valuesOf, within } from './document';
import type { LdtkKind } from './model';
import type { Tilesets } from './tilesets';

const FIELD_TYPES: Readonly<Record<string, FieldType>> = {
  Int: 'integer',
  Float: 'number',
  String: 'text',
  FilePath: 'text',
  Multilines: 'multiline',
  Bool: 'bool',
  Color: 'color',
  Point: 'point',
  EntityRef: 'reference',
  Tile: 'asset',
};

/** Turns a cell of LDtk's grid into a point, in cells from the field's owner. */
export type PointMapper = (cell: Point) => Point;

/** A project's enums, entity definitions and fields. */
export class Definitions {
  readonly kinds: LdtkKind[];
  readonly levelFields: FieldDefinition[];
  private readonly options = new Map<string, Set<string>>();
  private readonly kindIndices: ReadonlyMap<number, number>;

  constructor(
    defs: Node,
    private readonly cell: number,
    private readonly tilesets: Tilesets,
    private readonly leftOut: LeftOut,
  ) {
    for (const node of [...defs.list('enums'), ...defs.list('externalEnums')]) {
      const [name, values] = [nameOf(node, 'enum'), node.list('values')];
      this.options.set(name, new Set(values.map((value) => value.text('id'))));
      if (values.some((value) => value.has('tileRect')))
        leftOut.add("the icons of enums' values", `"${name}"`);
    }
    const entities = defs.list('entities');
    this.kinds = entities.map((node) =>
      within(`entity "${nameOf(node, '')}"`, node, () => this.kindOf(node)),
    );
    this.kindIndices = new Map(entities.map((node, index) => [node.number('uid'), index]));
    this.levelFields = this.fieldsOf(defs.list('levelFields'), 'levels');
  }

  enums(): Enum[] {
    return Array.from(this.options, ([name, options]) => ({ name, options: [...options] }));
  }

  kindIndex(instance: Node): number {
    const uid = instance.number('defUid');
    return this.kindIndices.get(uid) ?? instance.fail(`its definition, ${uid}, is missing`);
  }

  /** In cells. */
  sizeOf(node: Node, fallback?: Size): Size {
    const side = (key: keyof Size): number =>
      node.has(key) || !fallback
        ? Math.max(1 / 64, node.whole(key, 0, FARTHEST) / this.cell)
        : fallback[key];
    return { width: side('width'), height: side('height') };
  }

  /** A field that is null keeps its default. */
  valuesIn(owner: Node, fields: readonly FieldDefinition[], pointAt: PointMapper): FieldValues {
    const values = owner.list('fieldInstances').flatMap((instance): [string, FieldValue][] => {
      const name = assetName(instance.text('__identifier'), 'field');
      const field = fields.find((each) => each.name === name);
      if (!field)
        this.leftOut.add('fields that are not defined, or of an unknown type', `"${name}"`);
      if (!field || !instance.has('__value')) return [];
      return within(`field "${name}"`, instance, () => {
        const item = (value: unknown): SingleValue =>
          this.itemOf(field, new Node({ __value: value }, owner.file), pointAt);
        if (!field.list && field.type !== 'path') return [[name, item(instance.get('__value'))]];
        return [[name, valuesOf(instance, '__value').map(item)]];
      });
    });
    return Object.fromEntries(values);
  }

  private kindOf(node: Node): LdtkKind {
    const name = nameOf(node, 'entity');
    const fields = this.fieldsOf(node.list('fieldDefs'), name);
    const tags = valuesOf(node, 'tags').filter((tag) => typeof tag === 'string');
    const tagField = uniqueNamer(fields.map((field) => field.name))('tags');
    if (tags.length > 0) fields.push({ name: tagField, type: 'text', list: true, default: tags });
    return {
      fit: node.text('tileRenderMode'),
      name,
      color: colorOf(node.get('color')),
      size: this.sizeOf(node),
      resizable: node.flag('resizableX') || node.flag('resizableY'),
      tile: this.tilesets.pictureOf(node.child('tileRect')),
      fields,
    };
  }

  private fieldsOf(nodes: readonly Node[], owner: string): FieldDefinition[] {
    if (nodes.length > MOST_FIELDS) nodes[0]!.fail(`${owner} has more than ${MOST_FIELDS} fields`);
    const fields = nodes.flatMap(
      (node) => within(`field "${nameOf(node, '')}"`, node, () => this.fieldOf(node)) ?? [],
    );
    return [...new Map(fields.map((field) => [field.name, field])).values()];
  }

  private fieldOf(node: Node): FieldDefinition | undefined {
    const name = nameOf(node, 'field');
    const [, array, written = ''] = /^(Array<)?([^>]*)/.exec(node.text('__type'))!;
    const options = /^(?:Local|Extern)Enum\.(.+)/.exec(written)?.[1];
    const isLong = node.get('type') === 'F_Text';
    const type = options ? 'choice' : isLong ? 'multiline' : own(FIELD_TYPES, written);
    if (!type || name === '__proto__') return undefined;
    if (options && !this.options.has(options)) node.fail(`the enum "${options}" is not defined`);
    if (type === 'point')
      return array ? blankField(name, 'path') : { name, type, default: { x: 0, y: 0 } };
    const limit = (key: string): object =>
      node.has(key) && typeof field.default === 'number' ? { [key]: node.number(key) } : {};
    const field = { ...blankField(name, type), ...(options && { enum: options }) };
    const limited: FieldDefinition = { ...field, ...limit('min'), ...limit('max') };
    if (array) return { ...limited, list: true, default: [] };
    const override = node.child('defaultOverride');
    const [given] =
      override && type !== 'asset' && type !== 'reference' ? valuesOf(override, 'params') : [];
    return {
      ...limited,
      default: this.itemOf(limited, new Node({ __value: given }, node.file), (at) => at),
    };
  }

  /** An empty item of a list is the blank value of its type. */
  private itemOf(field: FieldDefinition, holder: Node, pointAt: PointMapper): SingleValue {
    const key = '__value';
    switch (field.type) {
      case 'integer':
      case 'number': {
        const value = holder.number(key, clamp(0, field.min ?? -Infinity, field.max ?? Infinity));
        return field.type === 'integer' ? Math.round(value) : value;
      }
      case 'bool':
        return holder.flag(key);
      case 'color':
        return colorOf(holder.get(key) ?? 0) ?? holder.fail('should be a colour');
      case 'choice':
        return this.optionOf(field.enum!, holder.text(key));
      case 'point':
      case 'path': {
        const cell = holder.child(key) ?? holder.fail('has an empty point');
        return pointAt({ x: pixelsOf(cell, 'cx'), y: pixelsOf(cell, 'cy') });
      }
      case 'reference':
        return holder.child(key)?.text('entityIid') ?? null;
      case 'asset':
        return this.tilesets.pictureOf(holder.child(key)) ?? null;
      default:
        return holder.text(key);
    }
  }

  /** A value may still be spelt as it was before the project's naming style changed. */
  private optionOf(name: string, value: string): string {
    const options = this.options.get(name)!;
    if (value === '' || options.has(value)) return value;
    const option = [...options].find((each) => sameClass(each, value)) ?? value;
    options.add(option);
    return option;
  }
}
