import type { Asset } from '../../assets/asset';
import { getOrCreate } from '../../collections';
import type { Transaction } from '../../document/transaction';
import { blankField } from '../../edit/fields';
import type { TiledObject, TiledValue } from '../../formats/tiled/model';
import { newId } from '../../ids';
import type { LeftOut } from '../../importing/leftOut';
import { wrap } from '../../math/numbers';
import type { Entity, EntityKind } from '../../world/entity';
import type { FieldDefinition, FieldValue } from '../../world/fields';
import { BUILT_IN_KINDS, HERO_START } from '../../world/kinds';
import { entitiesOf } from '../../world/source';
import { objectLabel } from './context';
import { fitValue, isTranslucent } from './fields';

const PLAIN_KIND = 'object';
const MOST_FIELDS = 256;

/** `HeroStart`, `hero start` and `hero_start` are one class. */
export function isClass({ className }: TiledObject, name: string): boolean {
  return className.toLowerCase().replace(/[\s_-]/g, '') === name.replaceAll('_', '');
}

function fieldFor(name: string, { type }: TiledValue): FieldDefinition {
  // An object the size of one cell does not state its size.
  const isSize = type === 'number' && (name === 'width' || name === 'height');
  return { ...blankField(name, type), ...(isSize && { default: 1 }) };
}

/** Turns objects into entities, and declares the kinds and fields that they need. */
class EntityMaker {
  /** The user's kinds, old and new. */
  readonly kinds: Map<string, EntityKind>;
  private readonly ids: ReadonlyMap<TiledObject, string>;
  private readonly targets: ReadonlyMap<number, string>;

  constructor(
    kinds: readonly EntityKind[],
    objects: readonly TiledObject[],
    private readonly leftOut: LeftOut,
  ) {
    this.kinds = new Map(kinds.map((kind) => [kind.name, kind]));
    this.ids = new Map(objects.map((object) => [object, newId()]));
    this.targets = new Map(Array.from(this.ids, ([{ id }, entityId]) => [id, entityId]));
  }

  make(object: TiledObject, z: number, asset: Asset | undefined): Entity {
    const kind = this.kindOf(object);
    const properties = new Map(object.properties);
    const facing = properties.get('facing');
    if (facing?.type === 'number') properties.delete('facing');
    const fields = [...properties].flatMap(([name, property]) => {
      const value = this.valueOf(kind, name, property, `"${name}" of ${objectLabel(object)}`);
      return value === undefined ? [] : [[name, value] as const];
    });
    return {
      id: this.ids.get(object)!,
      kind,
      ...(object.name !== '' && { name: object.name }),
      x: object.x,
      y: object.y,
      z,
      facing: facing?.type === 'number' ? wrap(facing.value, 360) : object.facing,
      fields: Object.fromEntries(fields),
      ...(asset && { asset: asset.id }),
    };
  }

  private kindOf(object: TiledObject): string {
    const name = object.className.trim() || PLAIN_KIND;
    if (this.kinds.has(name)) return name;
    const builtIn = BUILT_IN_KINDS.find((kind) => isClass(object, kind.name));
    return (builtIn ?? getOrCreate(this.kinds, name, () => ({ name, fields: [] }))).name;
  }

  private fieldOf(kindName: string, name: string, property: TiledValue): FieldDefinition {
    const own = this.kinds.get(kindName);
    const kind = own ?? BUILT_IN_KINDS.find((each) => each.name === kindName)!;
    const declared = kind.fields.find((field) => field.name === name);
    if (declared) return declared;
    const field = fieldFor(name, property);
    if (own && own.fields.length < MOST_FIELDS)
      this.kinds.set(kindName, { ...own, fields: [...own.fields, field] });
    else
      this.leftOut.add(
        'editing of properties that a kind has no field for (their values are kept)',
        `"${name}" of ${kindName}`,
      );
    return field;
  }

  private valueOf(
    kind: string,
    name: string,
    property: TiledValue,
    label: string,
  ): FieldValue | undefined {
    const field = this.fieldOf(kind, name, property);
    if (property.type === 'color' && property.value === '') return undefined;
    if (field.type === 'reference' && property.type === 'reference') {
      const target = property.value === 0 ? null : this.targets.get(property.value);
      if (target === undefined) this.leftOut.add('references to objects that are gone', label);
      return target ?? null;
    }
    const value = fitValue(field, property);
    if (value === undefined) this.leftOut.add("values that do not fit their kind's field", label);
    else if (field.type === 'color' && isTranslucent(property))
      this.leftOut.add('the transparency of colours', label);
    return value;
  }
}

/** A hero start among the objects takes the place of the project's. */
export function addEntities(
  tx: Transaction,
  objects: readonly TiledObject[],
  z: number,
  assets: readonly Asset[],
  leftOut: LeftOut,
): void {
  const [hero, ...others] = objects.filter((object) => isClass(object, HERO_START));
  const extra = new Set(others);
  for (const object of extra) leftOut.add('hero starts after the first', objectLabel(object));
  for (const { id, kind } of hero ? entitiesOf(tx.project) : [])
    if (kind === HERO_START) tx.remove('entities', id);
  const kept = objects.filter((object) => !extra.has(object));
  const before = tx.project.settings.kinds;
  const maker = new EntityMaker(before, kept, leftOut);
  for (const object of kept)
    tx.put('entities', maker.make(object, z, assets[object.tile ?? assets.length]));
  const kinds = [...maker.kinds.values()];
  if (kinds.some((kind, index) => kind !== before[index])) tx.updateSettings({ kinds });
}
