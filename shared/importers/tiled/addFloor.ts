import { uniqueNamer } from '../../collections';
import { updateFloor } from '../../edit/floors';
import { updateMap } from '../../edit/maps';
import { InputError } from '../../errors';
import {
  MAP_FIELD_PREFIX,
  type Slab,
  type TiledMap,
  type TiledValue,
} from '../../formats/tiled/model';
import { addTiles, adoptTileSize } from '../../importing/addTiles';
import {
  ImportedFloor,
  lastChoices,
  roomKind,
  type KeyedLayer,
} from '../../importing/importedFloor';
import type { Applied, Choices, Target } from '../../importing/importer';
import { LeftOut } from '../../importing/leftOut';
import { chosenTerrain, proposedTerrain } from '../../importing/sources';
import { FACING_DOWN } from '../../math/angle';
import type { Point } from '../../math/geometry';
import { plural } from '../../words';
import { allKinds } from '../../world/kinds';
import { entitiesOf, type WorldSource } from '../../world/source';
import { tileCell } from '../../world/tiles';
import { addEntities } from './addEntities';
import { describeAssets } from './addTags';
import { FieldReader } from './fields';
import { addGame, orderMaps } from './game';
import { SHAPES_SOURCE, tileSource } from './sources';
import { TerrainWriter } from './terrain';

const MOST_MERGED_LAYERS = 1024;
const START_NAMES = /(?<![a-z])(player|hero|spawn|start)(?![a-z])/i;

/** The floor that an exported map came from, if it is free, and else the first free one from 0 up. */
export function freeFloor(world: WorldSource, map: TiledMap): number {
  if (map.floor !== undefined && !world.floor(map.floor)) return map.floor;
  let z = 0;
  while (world.floor(z)) z++;
  return z;
}

/** Returns the id of each of the map's layers. Those of a world's maps that are alike become one. */
function addLayers(floor: ImportedFloor, map: TiledMap, reader: FieldReader): string[] {
  const merged: KeyedLayer[] = [];
  let after = -1;
  const keys = map.layers.map((layer, index) => {
    const { name, visible, locked, opacity, offset, depth, tint, group, terrain, properties } =
      layer;
    const fields = terrain ? {} : reader.read(properties, 'layer', `layer "${layer.path}"`);
    const style = {
      ...{ visible, opacity, offset },
      ...(depth && { depth }),
      ...(tint && { tint }),
      ...(group && { group }),
      ...(Object.keys(fields).length > 0 && { fields }),
    };
    const key = map.isWorld ? layer.key + JSON.stringify(style) : layer.key;
    if (layer.room !== map.layers[index - 1]?.room) after = -1;
    const known = merged.findIndex((each) => each.key === key);
    if (known < 0)
      merged.splice(++after, 0, { key, name: name || `Layer ${index + 1}`, locked, ...style });
    else after = known;
    if (merged.length > MOST_MERGED_LAYERS)
      throw new InputError(`its maps have more than ${MOST_MERGED_LAYERS} different layers`);
    return key;
  });
  const ids = floor.putLayers(merged);
  const byKey = new Map(merged.map(({ key }, index) => [key, ids[index]!]));
  return keys.map((key) => byKey.get(key)!);
}

/** A map's properties are the fields of its floor, or in a world of its room. An export gives its map's too. */
function addFields(floor: ImportedFloor, map: TiledMap, readers: readonly FieldReader[]): void {
  const { tx, z } = floor;
  if (map.isWorld) {
    const uniqueKey = uniqueNamer([]);
    map.rooms.forEach(({ name, area, properties }, index) => {
      const fields = readers[index]!.read(properties, { kind: roomKind(tx) }, `the map "${name}"`);
      if (area) floor.putRoom(uniqueKey(name), name, area, fields);
    });
    return;
  }
  const [ofMap, ofFloor] = [new Map<string, TiledValue>(), new Map<string, TiledValue>()];
  for (const [name, value] of map.rooms[0]!.properties) {
    if (map.floor !== undefined && name.startsWith(MAP_FIELD_PREFIX))
      ofMap.set(name.slice(MAP_FIELD_PREFIX.length), value);
    else ofFloor.set(name, value);
  }
  const own = readers[0]!.read(ofFloor, 'floor', 'the map');
  updateFloor(tx, z, { fields: Object.keys(own).length > 0 ? own : undefined });
  const fields = readers[0]!.read(ofMap, 'map', 'the map');
  // The map's other floors may have set these already.
  if (ofMap.size > 0)
    updateMap(tx, tx.project.map.id, { fields: { ...fields, ...tx.project.map.fields } });
}

function markStrays(
  floor: ImportedFloor,
  { strays, strayCount }: TiledMap,
  leftOut: LeftOut,
): void {
  strays.forEach(({ x, y, reason }, index) => {
    const kind = allKinds(floor.tx.project.settings).find(({ plays }) => plays === 'note')?.name;
    leftOut.add(
      `${plural(strayCount, 'tile')} in no tileset${kind ? ', marked with notes' : ''}`,
      reason,
    );
    if (kind)
      floor.putEntity({
        id: floor.idOf(`stray ${index}`),
        kind,
        x,
        y,
        facing: FACING_DOWN,
        fields: { text: `Left out: ${reason}` },
      });
  });
}

/** What was chosen now, or else at the last import. An export's own terrain needs no choosing. */
function choicesFor(
  map: TiledMap,
  { tx, choices, sources = map.sources }: Target,
): Required<Pick<Choices, 'terrain' | 'kinds'>> {
  const last = lastChoices(tx.project, map.origin);
  const stated = proposedTerrain(map.floor !== undefined && !choices.terrain ? map.sources : []);
  const keys = new Set(map.sources.map(({ key }) => key));
  const terrain = [...stated, ...(chosenTerrain(sources, choices) ?? last.terrain ?? [])];
  return {
    terrain: new Map(terrain.filter(([key]) => keys.has(key))),
    kinds: choices.kinds ?? last.kinds ?? new Map(),
  };
}

function startOf({ objects }: TiledMap): Point | undefined {
  const isStart = (name: string): boolean =>
    START_NAMES.test(name.replace(/([a-z])([A-Z])/g, '$1 $2'));
  return (
    objects.find(({ name, className }) => isStart(`${name} ${className}`)) ??
    objects.find(({ layer }) => isStart(layer))
  );
}

/** Writes all of a map but its cells to floor `z`. Each slab's memory becomes the floor's own. */
export function addFloor(map: TiledMap, z: number, target: Target): Applied<Slab> {
  const { tx, paths, choices } = target;
  if (map.strays[0] && !choices.skipStrays)
    throw new InputError(
      `${map.strays[0].reason}. It can be imported without such tiles (--skip-strays)`,
    );
  const leftOut = new LeftOut();
  const chosen = choicesFor(map, target);
  const isNewGame = tx.project.allFloors.length === 0;
  adoptTileSize(tx, map.tileSize, leftOut);
  // An export's entities have ids of their own, so they cannot be told from the user's.
  if (map.game) for (const { id } of entitiesOf(tx.project, z)) tx.remove('entities', id);
  const floor = new ImportedFloor(tx, z, map.origin, chosen, {
    name: map.name,
    hideTerrain: true,
    background: map.background,
  });
  const { assets, added } = addTiles(tx, map.tiles, paths);
  if (map.game) {
    addGame(tx, map.game, assets, isNewGame);
    orderMaps(tx, map.game);
  }
  const notes = describeAssets(tx, map, assets, leftOut);
  const terrain = new TerrainWriter(tx, z, map, chosen.terrain);
  const readers = addEntities(floor, map, assets, terrain, chosen.kinds, leftOut);
  const layers = addLayers(floor, map, readers[0]!);
  addFields(floor, map, readers);
  markStrays(floor, map, leftOut);
  floor.dropStaleLinks();

  const unused = map.sources.filter(({ key }) => !chosen.terrain.has(key));
  if (unused.some(({ key, proposed }) => key === SHAPES_SOURCE && proposed))
    leftOut.add('the collision shapes of tiles, which give no terrain');
  const likely = unused.flatMap(({ key, proposed }) => (proposed ? `"${key}"` : []));
  if (chosen.terrain.size === 0 && !choices.terrain && likely.length > 0)
    notes.push(`${map.name} has no walls yet; --guess-terrain would take ${likely.join(', ')}`);

  const tiles = new Int32Array(assets.length);
  const keys = new Map<string, string>();
  // The palette decides how far art may hang over its cell, so unused tiles stay out of it.
  for (const index of map.placedTiles) {
    tiles[index] = tileCell(tx.project.palette.intern(assets[index]!.id));
    keys.set(assets[index]!.id, tileSource(map.tiles[index]!));
  }
  const losses = [...leftOut.lines(), ...map.leftOut];
  return {
    assets: added.map((asset) => tx.project.assets.get(asset.id) ?? asset),
    floors: [z],
    map: tx.project.map.id,
    leftOut: losses,
    notes,
    start: startOf(map),
    sourceOfTile: (asset) => keys.get(asset),
    addPart: (slab) =>
      floor.putChunks(layers[slab.layer]!, slab.keys, terrain.translate(slab, tiles)),
    finish: () => {
      terrain.finish();
      losses.unshift(...floor.keepPainted());
    },
  };
}
