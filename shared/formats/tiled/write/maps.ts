import { loadArt, type BakeJob } from '../../../baking/art';
import {
  bakeFloor,
  entriesInUse,
  paletteFor,
  type BakedFloor,
  type BakedLayer,
} from '../../../baking/floors';
import { buildSheets, type Sheets } from '../../../baking/sheets';
import { sameValue } from '../../../collections';
import { exportedEntities, exportedKinds } from '../../../pack/exported';
import { packVersion } from '../../../pack/version';
import { withDefaults } from '../../../world/fields';
import { isLocked, type Floor } from '../../../world/floor';
import { defaultSettings, type Settings } from '../../../world/settings';
import type { GameWorld, Scene } from '../../../world/source';
import { ENTITIES_LAYER, MAP_FIELD_PREFIX, MARKS, STAIRS_LAYER, type ExportedGame } from '../model';
import { blocksOf } from './cells';
import type { MapDocument, MapLayer, Property, TileLayer } from './document';
import { extentsOf, type Extent } from './extent';
import { objectsOf } from './objects';
import {
  fieldProperties,
  numberProperty,
  terrainProperties,
  textProperty,
  type Targets,
} from './properties';

export interface TiledMaps extends Pick<Sheets, 'sheets'> {
  /** One at a time, since a large floor's text is large. */
  readonly maps: AsyncIterable<{ readonly floor: Floor; readonly map: MapDocument }>;
}

function layerProperties({ settings }: GameWorld, layer: BakedLayer, targets: Targets): Property[] {
  const { name, terrain, row, depth } = layer;
  if (terrain !== undefined)
    return [textProperty(MARKS.terrain, terrain), ...(row ? terrainProperties(row) : [])];
  if (depth === 'sorted')
    targets.warn(
      `Tiled cannot sort the layer "${name}" with the objects; it is written under them`,
    );
  const fields = settings.fields?.layer;
  return [
    ...(depth ? [textProperty(MARKS.depth, depth)] : []),
    ...fieldProperties(targets, fields, withDefaults(fields, layer.fields), `the layer "${name}"`),
  ];
}

function tileLayerOf(
  layer: BakedLayer,
  properties: Property[],
  blocks: TileLayer['blocks'],
): TileLayer {
  const { name, visible, opacity, offset, tint } = layer;
  return {
    type: 'tilelayer',
    name,
    visible,
    locked: isLocked(layer),
    opacity,
    offsetx: offset.x,
    offsety: offset.y,
    tintcolor: tint,
    properties,
    blocks,
  };
}

/** Neighbours that are listed in one group share a group layer. */
function grouped(layers: readonly (readonly [BakedLayer, TileLayer])[]): MapLayer[] {
  const result: MapLayer[] = [];
  let members: TileLayer[] = [];
  layers.forEach(([{ group }, layer], index) => {
    if (!group) return void result.push(layer);
    if (group !== layers[index - 1]?.[0].group)
      result.push({ type: 'group', name: group, layers: (members = []) });
    members.push(layer);
  });
  return result;
}

function floorProperties(
  { settings, map, maps }: GameWorld,
  floor: Floor,
  origin: Extent,
  targets: Targets,
): Property[] {
  const { floor: ofFloor, map: ofMap } = settings.fields ?? {};
  return [
    ...(maps.length > 1 ? [textProperty(MARKS.map, map.name)] : []),
    numberProperty(MARKS.floor, floor.z),
    textProperty(MARKS.name, floor.name),
    numberProperty(MARKS.originX, origin.x),
    numberProperty(MARKS.originY, origin.y),
    ...fieldProperties(targets, ofFloor, withDefaults(ofFloor, floor.fields), `floor ${floor.z}`),
    ...fieldProperties(
      targets,
      ofMap,
      withDefaults(ofMap, map.fields),
      `the map, on floor ${floor.z},`,
    ).map((property) => ({ ...property, name: MAP_FIELD_PREFIX + property.name })),
  ];
}

/** A project that has no more than the first release had is written as that wrote it. */
function hasGame(world: GameWorld): boolean {
  const { variables = [], enums = [], game, screen } = world.settings;
  const usual = defaultSettings('');
  const isTuned = !sameValue([game, screen], [usual.game, usual.screen]);
  return isTuned || variables.length + enums.length > 0 || packVersion(world).version > 1;
}

/** The assets that kinds and items are drawn with. */
function namedArt(settings: Settings): string[] {
  const looks = [
    ...exportedKinds(settings),
    ...(settings.variables ?? []).flatMap(({ item }) => item ?? []),
  ];
  return looks.flatMap(({ asset }) => asset ?? []);
}

function gameProperty({ settings, maps }: GameWorld, gids: ReadonlyMap<string, number>): Property {
  const { game, screen, seed, terrains, enums, variables, fields } = settings;
  const exported: ExportedGame = {
    settings: {
      game,
      screen,
      seed,
      kinds: exportedKinds(settings),
      terrains,
      enums,
      variables,
      fields,
    },
    maps: maps.map(({ name }) => name),
    art: Object.fromEntries(namedArt(settings).map((id) => [id, gids.get(id)!])),
  };
  return textProperty(MARKS.game, JSON.stringify(exported));
}

/** Makes a Tiled map of each floor of every map. They share their tilesets, which hold the art in use. */
export async function buildMaps(
  scene: Scene & { readonly world: GameWorld },
  job: BakeJob,
): Promise<TiledMaps> {
  const worlds = scene.world.maps.map(({ id }) => scene.world.inMap(id));
  const { pause } = job;
  const palette = paletteFor(scene.world);
  const floors: (BakedFloor & { world: GameWorld; extent: Extent })[] = [];
  for (const world of worlds) {
    for (const [index, extent] of extentsOf(world).entries())
      floors.push({
        world,
        extent,
        ...(await bakeFloor(world, world.floors[index]!, palette, pause, [
          STAIRS_LAYER,
          ENTITIES_LAYER,
        ])),
      });
  }
  const shown = worlds
    .flatMap((world) => exportedEntities(world))
    .flatMap(({ asset }) => asset ?? []);
  const statesIds = hasGame(scene.world);
  const named = statesIds ? namedArt(scene.world.settings) : [];
  const ids = new Set([...(await entriesInUse(floors, palette, pause)), ...shown, ...named]);
  const allArt = await loadArt(scene, ids, job);
  const { sheets, gids } = buildSheets(allArt);
  const arts = new Map(allArt.map((art) => [art.id, art]));
  const table = Int32Array.from(palette.entries, (entry) => gids.get(entry) ?? 0);
  async function* maps(): TiledMaps['maps'] {
    for (const { world, extent, floor, layers } of floors) {
      const warn = (warning: string): void =>
        job.warn(worlds.length > 1 ? `${world.map.name}: ${warning}` : warning);
      const objects = objectsOf({ world, z: floor.z, origin: extent, arts, gids, statesIds }, warn);
      const tiles: [BakedLayer, TileLayer][] = [];
      for (const layer of layers) {
        const blocks = await blocksOf(layer.grid, extent, table, pause);
        tiles.push([
          layer,
          tileLayerOf(layer, layerProperties(world, layer, objects.targets), blocks),
        ]);
      }
      const map = {
        ...extent,
        tileSize: world.settings.tileSize,
        background: floor.background,
        properties: [
          ...floorProperties(world, floor, extent, objects.targets),
          ...(statesIds ? [gameProperty(world, gids)] : []),
        ],
        tilesets: sheets.map(({ tileset }) => tileset),
        layers: [
          ...grouped(tiles.filter(([{ depth }]) => depth !== 'over')),
          ...objects.layers,
          ...grouped(tiles.filter(([{ depth }]) => depth === 'over')),
        ],
      };
      yield { floor, map };
    }
  }
  return { sheets, maps: maps() };
}
