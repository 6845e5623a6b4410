import { assetKind, type Asset, type FrameMarks, type MediaKind } from '../assets/asset';
import { compareText, groupBy } from '../collections';
import { isSolid } from '../logic/rules';
import type { Point } from '../math/geometry';
import type { Entity, EntityKind } from '../world/entity';
import { withDefaults, type FieldHolder, type FieldValues } from '../world/fields';
import type { Floor } from '../world/floor';
import { lightOfKind } from '../world/light';
import { MAIN_MAP } from '../world/map';
import type { Settings } from '../world/settings';
import type { GameWorld } from '../world/source';
import { BASE_TERRAINS, terrainRows, terrainTable } from '../world/terrain';
import { allExportedKinds, exportedEntities, exportedKinds } from './exported';
import type {
  AssetEntry,
  BlockInfo,
  Definitions,
  FloorEntry,
  FrameRow,
  KindDefinition,
  MediaEntry,
  OnFloor,
  PackIndex,
  StoredIndex,
} from './format';
import { encodeHeader, HEADER_SIZE } from './header';
import { encodeJson, withSortedKeys, type Encoded } from './stored';

export interface Block<I extends BlockInfo = BlockInfo> extends Encoded {
  readonly info: I;
}

// Each record is spelled out field by field, so that `false` and absent, which a save may not tell
// apart, give the same bytes.

function marksOf({ hitboxes, points }: FrameMarks): FrameMarks {
  const sorted = <T extends Point>(marks: Readonly<Record<string, T>>): Record<string, T> =>
    withSortedKeys(
      Object.fromEntries(Object.entries(marks).map(([name, mark]) => [name, withSortedKeys(mark)])),
    );
  return { hitboxes: hitboxes && sorted(hitboxes), points: points && sorted(points) };
}

export function assetEntry(
  asset: Asset,
  frames: readonly FrameRow[],
  missing: boolean,
): AssetEntry {
  const { id, name, type, tags, starter, tileOffset } = asset;
  return {
    kind: 'sprite',
    id,
    name,
    type,
    tags: withSortedKeys(tags),
    frames,
    marks: asset.frames.some(({ hitboxes, points }) => hitboxes ?? points)
      ? asset.frames.map(marksOf)
      : undefined,
    starter: starter || undefined,
    tileOffset: tileOffset?.x || tileOffset?.y ? withSortedKeys(tileOffset) : undefined,
    once: asset.once || undefined,
    missing: missing || undefined,
  };
}

export function mediaEntry(asset: Asset, block?: number): MediaEntry {
  const { id, name, type, tags, starter } = asset;
  const kind = assetKind(asset) as MediaKind;
  // Where a file lies in the project is nothing to a game.
  const data: unknown = { ...asset[kind], ...(asset.sound && { file: undefined }) };
  return {
    ...{ kind, id, name, type, tags: withSortedKeys(tags), starter: starter || undefined, block },
    [kind as string]: withSortedKeys(data),
  };
}

export function onFloor({ map, z }: OnFloor): OnFloor {
  return { map: map === MAIN_MAP ? undefined : map, z };
}

/** With the defaults filled in, so that a game need not look them up. */
function valuesOf(
  settings: Settings,
  holder: FieldHolder,
  values: FieldValues | undefined,
): FieldValues | undefined {
  const all = withDefaults(settings.fields?.[holder], values);
  return Object.keys(all).length > 0 ? all : undefined;
}

function mapEntries({ maps, settings }: GameWorld): PackIndex['maps'] {
  const entries = maps.map(({ id, name, darkness, fields }) => ({
    id,
    name,
    darkness,
    fields: valuesOf(settings, 'map', fields),
  }));
  const isPlain = entries.every(
    ({ id, name, darkness, fields }) => id === MAIN_MAP && name === id && !darkness && !fields,
  );
  return isPlain ? undefined : entries;
}

function floorEntry(settings: Settings, floor: Floor): FloorEntry {
  const { id, name, theme, hideTerrain, layers } = floor;
  return {
    ...{ id, name, theme: theme || undefined, hideTerrain: hideTerrain || undefined },
    ...onFloor(floor),
    background: floor.background,
    darkness: floor.darkness,
    fields: valuesOf(settings, 'floor', floor.fields),
    layers: layers.map(({ id, name, visible, opacity, offset, depth, tint, group, fields }) => ({
      ...{ id, name, visible, opacity, offset, depth, tint, group: group || undefined },
      fields: valuesOf(settings, 'layer', fields),
    })),
  };
}

function kindEntry(kind: EntityKind): EntityKind {
  const { name, plays, look, tags, asset, solid, size, fields } = kind;
  const light = lightOfKind(kind);
  return { name, plays, look, tags, asset, solid: solid || undefined, size, light, fields };
}

function settingsEntry(settings: Settings): PackIndex['settings'] {
  const { name, tileSize, seed, screen, types, tags, characters, game } = settings;
  const { goal, terrains, enums, variables, fields } = settings;
  const kinds = exportedKinds(settings).map(kindEntry);
  return {
    name,
    goal,
    tileSize,
    seed,
    screen,
    types,
    tags,
    characters,
    game,
    terrains,
    kinds,
    enums,
    variables,
    fields,
  };
}

function kindDefinition(kind: EntityKind): KindDefinition {
  const isSolidWith = (solid: boolean): boolean =>
    isSolid(kind, { id: '', kind: kind.name, x: 0, y: 0, z: 0, facing: 0, fields: { solid } });
  const solid = isSolidWith(false);
  const solidIf = !solid && isSolidWith(true) ? 'solid' : undefined;
  return { ...kindEntry({ ...kind, solid }), solidIf };
}

function definitionsOf(settings: Settings): Definitions {
  const values = new Set([...BASE_TERRAINS, ...terrainRows(settings)].map(({ value }) => value));
  return {
    kinds: allExportedKinds(settings).map(kindDefinition),
    terrains: [...values].map((value) => terrainTable(settings).at(value)),
  };
}

/** Its block and `z` tell its floor. */
function entityEntry({
  id,
  kind,
  name,
  x,
  y,
  z,
  facing,
  size,
  fields,
  asset,
  picture,
  light,
  darkness,
}: Entity): Entity {
  return {
    ...{ id, kind, name: name || undefined, x, y, z, facing, size, fields, asset, picture },
    ...{ light, darkness },
  };
}

/** One block for each floor that has entities. */
export function entityBlocks(world: GameWorld): Block[] {
  return world.maps.flatMap(({ id: map }) => {
    const sorted = exportedEntities(world.inMap(map)).sort(
      (a, b) => a.z - b.z || compareText(a.id, b.id),
    );
    return [...groupBy(sorted.map(entityEntry), ({ z }) => z)].map(([z, entities]): Block => ({
      info: { kind: 'entities', ...onFloor({ map, z }) },
      ...encodeJson(withSortedKeys(entities)),
    }));
  });
}

export function indexOf(
  world: GameWorld,
  palette: readonly string[],
  assets: StoredIndex['assets'],
  blocks: readonly Block[],
): StoredIndex {
  const floors = world.maps.flatMap(({ id }) => world.inMap(id).floors);
  let end = 0;
  return {
    settings: withSortedKeys(settingsEntry(world.settings)),
    definitions: withSortedKeys(definitionsOf(world.settings)),
    palette,
    maps: withSortedKeys(mapEntries(world)),
    floors: withSortedKeys(floors.map((floor) => floorEntry(world.settings, floor))),
    assets,
    blocks: blocks.map(({ info, data, rawSize, crc }) => {
      const offset = end;
      end += data.length;
      return { ...withSortedKeys(info), offset, size: data.length, rawSize, crc };
    }),
  };
}

/** The pack's bytes, in pieces to write end to end. */
export function packParts(
  version: number,
  index: Encoded,
  blocks: readonly Uint8Array[],
): Uint8Array[] {
  const parts = [index.data, ...blocks];
  const fileSize = parts.reduce((sum, part) => sum + part.length, HEADER_SIZE);
  return [
    encodeHeader({ version, fileSize, index: { ...index, size: index.data.length } }),
    ...parts,
  ];
}
