import type { TagValue } from '@shared/assets/tags';
import type { Project } from '@shared/document/project';
import type { Transaction } from '@shared/document/transaction';
import { clearReferences } from '@shared/edit/entities';
import { addLayer } from '@shared/edit/layers';
import { addMap, checkMapName, deleteMap } from '@shared/edit/maps';
import { placeStairs, releasePartner } from '@shared/edit/stairs';
import { InputError } from '@shared/errors';
import { readSchemas } from '@shared/formats/project/schemas';
import { newId } from '@shared/ids';
import { wholeFrame } from '@shared/importers/art/cutout';
import { FACING_DOWN } from '@shared/math/angle';
import { cellOf, type Place } from '@shared/math/geometry';
import { addAssets, setType } from '@shared/tagging/assets';
import { setTagFromText } from '@shared/tagging/fromText';
import { checkName, unknownName } from '@shared/tagging/names';
import { removeAssets } from '@shared/tagging/remove';
import { addType } from '@shared/tagging/types';
import type { Entity } from '@shared/world/entity';
import { hasFieldType, type FieldValues } from '@shared/world/fields';
import { TERRAIN } from '@shared/world/floor';
import { allKinds } from '@shared/world/kinds';
import { findMap } from '@shared/world/source';
import { isStairs, terrainRows } from '@shared/world/terrain';
import { tileCell } from '@shared/world/tiles';
import { parse } from 'node:path';
import { imageSize } from '../images/decode';
import { readImageBytes } from '../images/read';
import { pathInside } from '../storage/paths';

/** A cell of the map of a name, or else of the first map. */
export interface At extends Place {
  readonly map?: string;
}

/** Null takes a tag away. */
export type TagChanges = Readonly<Record<string, TagValue | null>>;

/** Assets are given by name or id. */
export interface Edit {
  addMap(name: string): void;
  removeMap(name: string): void;
  /** By the terrain's name. A stair gets its other end, and loses it when it is painted over. */
  setTerrain(at: At, terrain: string): void;
  /** The layer is added if the floor has none of that name. Null empties the cell. */
  setTile(at: At, layer: string, asset: string | null, flip?: number): void;
  /** Puts it in the middle of a cell, and returns its id. */
  addEntity(kind: string, at: At, fields?: FieldValues): string;
  /** Fields that are not given keep their values. */
  updateEntity(
    id: string,
    changes: Partial<Pick<Entity, 'x' | 'y' | 'facing' | 'name' | 'size' | 'fields'>>,
  ): void;
  removeEntity(id: string): void;
  /** `file` is an image in the project's folder. Returns the asset's id. */
  addAsset(file: string, type: string, tags?: TagChanges): string;
  /** A tag or a value that the project lacks is refused, unless `create` is set. */
  setTags(asset: string, tags: TagChanges, options?: { readonly create?: boolean }): void;
  removeAsset(asset: string): void;
}

function named<T extends { readonly name: string }>(
  what: string,
  name: string,
  all: readonly T[],
): T {
  const found = all.find((each) => each.name === name);
  if (found) return found;
  throw unknownName(
    what,
    name,
    all.map((each) => each.name),
  );
}

export function inMapOf(project: Project, name = project.maps[0]!.name): Project {
  return project.inMap((findMap(project, name) ?? named('map', name, project.maps)).id);
}

/** A script's values have passed no control that limits them. */
function putEntity(tx: Transaction, entity: Entity, given: FieldValues = {}): void {
  const { fields } = named('kind', entity.kind, allKinds(tx.project.settings));
  for (const [name, value] of Object.entries(given)) {
    const field = named('field', name, fields);
    if (!hasFieldType(field, value))
      throw new InputError(
        `"${name}" of a ${entity.kind} takes ${field.list ? 'a list of ' : ''}the type ${field.type}`,
      );
  }
  const { id, ...stored } = { ...entity, fields: { ...entity.fields, ...given } };
  const [issue] = readSchemas.entities.safeParse(stored).error?.issues ?? [];
  if (issue)
    throw new InputError(`a ${entity.kind} cannot have that ${issue.path.join('.') || 'change'}`);
  tx.put('entities', { id, ...stored });
}

/** `current` gives the transaction, and throws once that is over. */
export function editOf(dir: string, current: () => Transaction): Edit {
  const txAt = ({ map }: At): Transaction =>
    current().inMap(inMapOf(current().project, map).map.id);
  const assetId = (nameOrId: string): string => {
    const asset = current().project.library.find(nameOrId);
    if (!asset) throw new InputError(`there is no asset with the name or id "${nameOrId}"`);
    return asset.id;
  };
  const entityOf = (id: string): Entity => {
    const entity = current().project.entities.get(id);
    if (!entity) throw new InputError(`there is no entity with the id "${id}"`);
    return entity;
  };
  const setTags: Edit['setTags'] = (asset, tags, options) => {
    const ids = [assetId(asset)];
    for (const [tag, value] of Object.entries(tags))
      setTagFromText(current(), ids, { tag, text: String(value ?? '') }, options);
  };
  return {
    addMap: (name) => void addMap(current(), checkMapName(current().project, name)),
    removeMap: (name) => deleteMap(current(), inMapOf(current().project, name).map.id),
    setTerrain(at, name) {
      const tx = txAt(at);
      const cell = { ...cellOf(at), z: at.z };
      const { value } = named('terrain', name, terrainRows(tx.project.settings));
      if (isStairs(value)) return placeStairs(tx, { ...cell, terrain: value });
      releasePartner(tx, cell);
      tx.setCell(cell.z, TERRAIN, cell.x, cell.y, value);
    },
    setTile(at, name, asset, flip = 0) {
      const tx = txAt(at);
      const { x, y } = cellOf(at);
      const layer =
        tx.ensureFloor(at.z).layers.find((each) => each.name === name) ?? addLayer(tx, at.z, name);
      const cell =
        asset === null ? 0 : tileCell(tx.project.palette.intern(assetId(asset)), flip & 7);
      tx.setCell(at.z, layer.id, x, y, cell);
    },
    addEntity(kind, at, fields) {
      const { x, y } = cellOf(at);
      const id = newId();
      putEntity(
        txAt(at),
        { id, kind, x: x + 0.5, y: y + 0.5, z: at.z, facing: FACING_DOWN, fields: {} },
        fields,
      );
      return id;
    },
    updateEntity(id, { fields, ...changes }) {
      const { kind, floor, z, ...entity } = entityOf(id);
      putEntity(current(), { ...entity, ...changes, id, kind, floor, z }, fields);
    },
    removeEntity(id) {
      current().remove('entities', entityOf(id).id);
      clearReferences(current(), (other) => other === id);
    },
    addAsset(file, type, tags = {}) {
      const tx = current();
      const frames = [
        wholeFrame(file, imageSize(readImageBytes(pathInside(dir, file), file), file)),
      ];
      const ids = addAssets(tx, [
        { id: '', name: checkName('asset', parse(file).name, []), type, tags: {}, frames },
      ]);
      setType(tx, ids, tx.project.settings.types.includes(type) ? type : addType(tx, type));
      setTags(ids[0]!, tags);
      return ids[0]!;
    },
    setTags,
    removeAsset: (asset) => removeAssets(current(), [assetId(asset)]),
  };
}
