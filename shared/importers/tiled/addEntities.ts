import type { Asset } from '../../assets/asset';
import { getOrCreate, own, uniqueNamer } from '../../collections';
import type { Transaction } from '../../document/transaction';
import { ID_PATTERN } from '../../formats/project/layout';
import { readSchemas } from '../../formats/project/schemas';
import {
  addressOwner,
  MARKS,
  STAIR_REFERENCE,
  type TiledMap,
  type TiledObject,
} from '../../formats/tiled/model';
import { declareClass, kindOfClass } from '../../importing/definitions';
import { ImportedFloor } from '../../importing/importedFloor';
import type { Choices } from '../../importing/importer';
import { LeftOut } from '../../importing/leftOut';
import { wrap } from '../../math/numbers';
import { declareChoices } from '../../tagging/choices';
import { findTag } from '../../tagging/values';
import type { Entity, EntityKind, Picture } from '../../world/entity';
import type { FieldDefinition } from '../../world/fields';
import { builtInKind, isEditorOnly, isHeroStart, kindOf } from '../../world/kinds';
import type { Settings } from '../../world/settings';
import { objectLabel } from './context';
import { FieldReader } from './fields';
import { readMark } from './game';
import { stairsOf, TerrainWriter } from './terrain';

const PLAIN_KIND = 'object';

export function kindNameOf({ className }: TiledObject): string {
  return className.trim() || PLAIN_KIND;
}

/** An export says what a kind plays as, and which objects are areas. */
function definitionOf(object: TiledObject, fields: FieldDefinition[]): EntityKind {
  const { properties, area } = object;
  const played = builtInKind(properties.get(MARKS.plays)?.value as string | undefined);
  return {
    name: kindNameOf(object),
    ...(played && { plays: played.plays, look: played.look }),
    ...(area && properties.has(MARKS.area) && { size: area.size }),
    fields,
  };
}

/** Only where its asset alone would be drawn otherwise. An export states what Tiled cannot show. */
function pictureOf({ picture, properties }: TiledObject, { frames }: Asset): Picture | undefined {
  const all = {
    ...readMark(properties.get(MARKS.picture)?.value, readSchemas.picture),
    ...picture,
  };
  const isCentred = frames.every(
    ({ pivot, width, height }) => pivot.x * 2 === width && pivot.y * 2 === height,
  );
  return Object.keys(all).length > 0 || !isCentred ? all : undefined;
}

function entityOf(
  settings: Settings,
  object: TiledObject,
  name: string,
  asset: Asset | undefined,
  reader: FieldReader,
): Omit<Entity, 'id' | 'z'> {
  const kind = kindOf(settings, name)!;
  const area = kind.size || object.properties.has(MARKS.area) ? object.area : undefined;
  const properties = new Map((area ?? object).properties);
  const facing = properties.get('facing');
  if (facing?.type === 'number') properties.delete('facing');
  const picture = asset && pictureOf(object, asset);
  // A rectangle that plays as nothing still shows how large it is.
  const isLarge = !kind.plays && !kind.look && !kind.asset && !facing && properties.has('width');
  const size = area?.size ?? (isLarge ? object.area?.size : undefined);
  return {
    kind: name,
    ...(object.name !== '' && { name: object.name }),
    x: object.x,
    y: object.y,
    facing: facing?.type === 'number' ? wrap(facing.value, 360) : object.facing,
    ...(size && { size }),
    ...(asset && { asset: asset.id }),
    ...(picture && { picture }),
    ...(object.hidden && { hidden: true }),
    fields: reader.read(properties, { kind: name }, objectLabel(object)),
  };
}

/** A field may offer the values of the tag of its name, which an export of ours does not list. */
function declareOffered(tx: Transaction, { kind, fields }: Pick<Entity, 'kind' | 'fields'>): void {
  const { settings } = tx.project;
  for (const { name, type, options, enum: shared } of kindOf(settings, kind)!.fields) {
    const value = own(fields, name);
    const isOffered =
      type === 'choice' && !options && !shared && findTag(settings, name)?.kind === 'choice';
    if (isOffered && typeof value === 'string' && value !== '')
      declareChoices(tx, { [name]: value });
  }
}

/** Makes entities of the objects that are not terrain. Returns, by room, a reader that knows what each became. */
export function addEntities(
  floor: ImportedFloor,
  map: TiledMap,
  assets: readonly Asset[],
  terrain: TerrainWriter,
  kinds: Choices['kinds'],
  leftOut: LeftOut,
): FieldReader[] {
  const { tx } = floor;
  const targets = map.rooms.map(() => new Map<number, string>());
  const readers = targets.map((ids) => new FieldReader(tx, (id) => ids.get(id), leftOut));
  const declared = new Map<string, string>();
  const uniqueKey = uniqueNamer([]);
  const taken = new Set(tx.project.entities.keys());
  let heroes = 0;
  const placed = map.objects
    .toSorted((a, b) => a.room - b.room || a.id - b.id)
    .flatMap((object) => {
      const { room, id: number, className, properties } = object;
      const [name, label] = [kindNameOf(object), objectLabel(object)];
      if (stairsOf(object)) {
        if (
          [...properties.keys()].some(
            (each) => each !== MARKS.leadsTo && addressOwner(each) !== STAIR_REFERENCE,
          )
        )
          leftOut.add('the size and properties of stairs', label);
        return [];
      }
      const plays = kindOfClass(tx.project.settings, kinds?.get(name) ?? name)?.plays;
      if (!plays && terrain.claim(object)) {
        if (object.name)
          leftOut.add('the names and properties of objects that become terrain', label);
        return [];
      }
      const kind = getOrCreate(declared, name, () =>
        declareClass(
          tx,
          definitionOf(object, readers[room]!.define(map.classes.get(className)!, label)),
          kinds,
        ),
      );
      const { settings } = tx.project;
      if (isHeroStart(settings, { kind }) && heroes++ > 0) {
        leftOut.add('hero starts after the first', label);
        return [];
      }
      if (isEditorOnly(settings, { kind }))
        leftOut.add('the export of objects that become notes', label);
      // An exported entity has its own id again, by which those of other floors refer to it.
      const exported = String(properties.get(MARKS.id)?.value as string);
      const isFree = properties.has(MARKS.id) && ID_PATTERN.test(exported) && !taken.has(exported);
      const id = isFree
        ? exported
        : floor.idOf(uniqueKey(`${map.isWorld ? map.rooms[room]!.name : ''}/${number}`));
      taken.add(id);
      targets[room]!.set(number, id);
      return { object, kind, id };
    });
  for (const { object, kind, id } of placed) {
    const asset = assets[object.tile ?? assets.length];
    const entity = entityOf(tx.project.settings, object, kind, asset, readers[object.room]!);
    if (map.floor !== undefined) declareOffered(tx, entity);
    floor.putEntity({ id, ...entity });
  }
  return readers;
}
