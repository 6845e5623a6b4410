import type { Asset } from '../../assets/asset';
import { getOrCreate } from '../../collections';
import type { Transaction } from '../../document/transaction';
import { MARKS, type TiledObject } from '../../formats/tiled/model';
import { newId } from '../../ids';
import type { LeftOut } from '../../importing/leftOut';
import { wrap } from '../../math/numbers';
import type { Entity, EntityKind } from '../../world/entity';
import {
  allKinds,
  builtInKind,
  isEditorOnly,
  isHeroStart,
  kindOf,
  storedKind,
} from '../../world/kinds';
import type { Settings } from '../../world/settings';
import { entitiesOf } from '../../world/source';
import { objectLabel } from './context';
import { FieldReader } from './fields';

const PLAIN_KIND = 'object';

/** `HeroStart`, `hero start` and `hero_start` are one class. */
export function isClass({ className }: TiledObject, name: string): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  return plain(className) === plain(name);
}

/** The project's own kinds come first, by exact name and then in any spelling. */
function kindNamed(settings: Settings, object: TiledObject): EntityKind | undefined {
  const name = object.className.trim() || PLAIN_KIND;
  const known = [...settings.kinds, ...allKinds(settings)];
  return (
    settings.kinds.find((kind) => kind.name === name) ??
    known.find((kind) => isClass(object, kind.name))
  );
}

/** An export says what a kind plays as, and which objects are areas. */
function newKind({ className, properties, area }: TiledObject): EntityKind {
  const played = builtInKind(properties.get(MARKS.plays)?.value as string | undefined);
  return {
    name: className.trim() || PLAIN_KIND,
    ...(played && { plays: played.plays, look: played.look }),
    ...(area && properties.has(MARKS.area) && { size: area.size }),
    fields: [],
  };
}

function putKind(tx: Transaction, kind: EntityKind): void {
  const { kinds } = tx.project.settings;
  const at = kinds.findIndex(({ name }) => name === kind.name);
  tx.updateSettings({ kinds: at < 0 ? [...kinds, kind] : kinds.with(at, kind) });
}

/** The name of the object's kind, which is declared if it is new. */
function declareKind(tx: Transaction, object: TiledObject): string {
  const known = kindNamed(tx.project.settings, object);
  const kind = known ?? newKind(object);
  if (!known) putKind(tx, kind);
  return kind.name;
}

/** Its kind gains the fields that it lacks. */
function entityOf(
  tx: Transaction,
  object: TiledObject,
  name: string,
  reader: FieldReader,
): Omit<Entity, 'id' | 'z'> {
  const { settings } = tx.project;
  const kind = kindOf(settings, name)!;
  const area = kind.size || object.properties.has(MARKS.area) ? object.area : undefined;
  const properties = new Map((area ?? object).properties);
  const facing = properties.get('facing');
  if (facing?.type === 'number') properties.delete('facing');
  const declared = [...kind.fields];
  const fields = reader.read(properties, declared, objectLabel(object));
  const added = declared.slice(kind.fields.length);
  if (added.length > 0) {
    const stored = storedKind(settings, name)!;
    putKind(tx, { ...stored, fields: [...stored.fields, ...added] });
  }
  return {
    kind: name,
    ...(object.name !== '' && { name: object.name }),
    x: object.x,
    y: object.y,
    facing: facing?.type === 'number' ? wrap(facing.value, 360) : object.facing,
    ...(area && { size: area.size }),
    fields,
  };
}

/**
 * A hero start among the objects takes the place of the map's. Returns the reader that knows which
 * entity each object became.
 */
export function addEntities(
  tx: Transaction,
  objects: readonly TiledObject[],
  z: number,
  assets: readonly Asset[],
  leftOut: LeftOut,
): FieldReader {
  const kindOfClass = new Map<string, string>();
  const placed = objects.map((object) => {
    const kind = getOrCreate(kindOfClass, object.className, () => declareKind(tx, object));
    return { object, kind, id: newId() };
  });
  const { settings, library } = tx.project;
  const [hero, ...others] = placed.filter((each) => isHeroStart(settings, each));
  const extra = new Set(others);
  for (const { object } of extra) leftOut.add('hero starts after the first', objectLabel(object));
  for (const entity of hero ? entitiesOf(tx.project) : [])
    if (isHeroStart(settings, entity)) tx.remove('entities', entity.id);
  const kept = placed.filter((each) => !extra.has(each));
  const reader = new FieldReader(
    library,
    new Map(kept.map(({ object, id }) => [object.id, id])),
    leftOut,
  );
  for (const { object, kind, id } of kept) {
    const asset = assets[object.tile ?? assets.length];
    if (isEditorOnly(settings, { kind }))
      leftOut.add('the export of objects that become notes', objectLabel(object));
    tx.put('entities', {
      id,
      z,
      ...entityOf(tx, object, kind, reader),
      ...(asset && { asset: asset.id }),
    });
  }
  return reader;
}
