import { loadArt, type BakeJob } from '../../../baking/art';
import {
  bakeFloor,
  entriesInUse,
  paletteFor,
  type BakedFloor,
  type BakedLayer,
} from '../../../baking/floors';
import { buildSheets, type Sheets } from '../../../baking/sheets';
import { sameValue, uniqueNamer } from '../../../collections';
import {
  cellsUnder,
  grow,
  overlaps,
  scaled,
  unionOf,
  type Point,
  type Rect,
} from '../../../math/geometry';
import { exportedEntities, exportedKinds } from '../../../pack/exported';
import { packVersion } from '../../../pack/version';
import { groundBounds } from '../../../world/bounds';
import { CHUNK_SIZE, forEachCell, gridBounds } from '../../../world/chunk';
import { withDefaults } from '../../../world/fields';
import { createLayer, type Floor } from '../../../world/floor';
import { allKinds } from '../../../world/kinds';
import { defaultSettings, type Settings } from '../../../world/settings';
import type { GameWorld, Scene } from '../../../world/source';
import { tileCell } from '../../../world/tiles';
import { LayerDigest } from '../digest';
import { ENTITIES_LAYER, MAP_FIELD_PREFIX, MARKS, STAIRS_LAYER, type ExportedGame } from '../model';
import { blocksOf } from './cells';
import { collisionArt, collisionGrid, collisionTile, rimsOf } from './collision';
import { Composer } from './composer';
import { cutLayers, type ShownLayer, type TileKit } from './cutting';
import type { DocumentTileset, MapDocument, MapLayer, Property, TileLayer } from './document';
import { extentsOf, type Extent } from './extent';
import { draftOf, draftsOf, grouped, roleProperty, type Draft } from './layers';
import {
  addressesOf,
  objectLayers,
  siteOf,
  spriteLayer,
  type ObjectContext,
  type Site,
} from './objects';
import { fieldProperties, numberProperty, textProperty, type Targets } from './properties';
import { Figures, MOST_SORTED_TILES, type Figure } from './sprites';
import type { WorldEntry } from './world';

export interface TiledMaps extends Pick<Sheets, 'sheets'> {
  /** One at a time, since a large floor's text is large. */
  readonly maps: AsyncIterable<{ readonly stem: string; readonly map: MapDocument }>;
  /** By the id of a map, its floors. */
  readonly worlds: ReadonlyMap<string, readonly WorldEntry[]>;
}

/** A floor with the tiles that were made to show it. */
interface DrawnFloor extends BakedFloor {
  readonly layers: readonly ShownLayer[];
  readonly figures: readonly Figure[];
  /** The cells that its map must hold. */
  readonly bounds?: Rect;
}

interface PlacedFloor extends DrawnFloor {
  readonly world: GameWorld;
  readonly extent: Extent;
  readonly site: Site;
}

function floorProperties(
  { settings, map, maps }: GameWorld,
  floor: Floor,
  origin: Point,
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

/** A project that has no more than the first release had needs nothing said of its game. */
function hasGame(world: GameWorld): boolean {
  const { variables = [], enums = [], game, screen, kinds, fields = {} } = world.settings;
  // A reference to another floor comes back by its entity's id.
  const declared = [...kinds.map((kind) => kind.fields), ...Object.values(fields)].flat();
  if (declared.some((field) => field?.type === 'reference')) return true;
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
  // A field offers the values of the tag of its name.
  const offered = allKinds(settings).flatMap((kind) => kind.fields.map(({ name }) => name));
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
      tags: settings.tags.filter(({ name }) => offered.includes(name)),
    },
    maps: maps.map(({ name }) => name),
    art: Object.fromEntries(namedArt(settings).map((id) => [id, gids.get(id)!])),
  };
  return textProperty(MARKS.game, JSON.stringify(exported));
}

function warnerFor({ map, maps }: GameWorld, job: BakeJob): BakeJob['warn'] {
  return (warning) => job.warn(maps.length > 1 ? `${map.name}: ${warning}` : warning);
}

async function drawFloor(
  world: GameWorld,
  { floor, layers }: BakedFloor,
  kit: TileKit,
  maker: Figures,
  warn: BakeJob['warn'],
): Promise<DrawnFloor> {
  const sorted = layers.filter(({ depth, visible }) => depth === 'sorted' && visible);
  let count = 0;
  for (const { grid } of sorted) forEachCell(grid, () => count++);
  for (const { name } of count > MOST_SORTED_TILES ? sorted.splice(0) : [])
    warn(
      `floor ${floor.z} has over ${MOST_SORTED_TILES} tiles to sort with the objects; the layer "${name}" is written under them`,
    );
  const terrain = layers.filter((layer) => layer.terrain !== undefined);
  const shown: ShownLayer[] = [];
  for (const run of [terrain, ...layers.slice(terrain.length).map((layer) => [layer])]) {
    const name = run === terrain ? 'Terrain' : run[0]!.name;
    const cut = sorted.includes(run[0]!)
      ? [{ ...run[0]!, shownAs: 'sprites' as const }]
      : await cutLayers(kit, name, run);
    if (!cut)
      warn(
        `"${name}" of floor ${floor.z} would take too many tiles to cut into cells; Phaser will not draw it as Tiled does`,
      );
    shown.push(...(cut ?? run));
  }
  const overhangs = shown.flatMap(({ isOverhang, grid }) => (isOverhang && gridBounds(grid)) || []);
  const figures = await maker.onFloor(world, floor.z, sorted);
  const ground = groundBounds(world, floor.z);
  // An entity far out in the void is no reason for a vast map.
  const stood = figures
    .map(({ visible }) => cellsUnder(scaled(visible, 1 / kit.tileSize)))
    .filter((cells) => ground && overlaps(cells, grow(ground, CHUNK_SIZE)));
  const bounds = ground && unionOf([ground, ...rimsOf(world, floor.z), ...overhangs, ...stood]);
  return { floor, layers: shown, figures, bounds };
}

/** The tiles that an export makes come after the project's own art, in each tileset. */
function tilesetsOf(
  { sheets, gids }: Sheets,
  made: readonly string[],
  collision: string,
): DocumentTileset[] {
  return sheets.map(({ tileset }) => {
    const idOf = (art: string): number => gids.get(art)! - tileset.firstgid;
    const holds = (art: string): boolean => idOf(art) >= 0 && idOf(art) < tileset.tilecount;
    const first = made.find(holds);
    const solid = holds(collision) ? [collisionTile(idOf(collision), tileset.tilewidth)] : [];
    return {
      ...tileset,
      properties: first === undefined ? undefined : [numberProperty(MARKS.ownTiles, idOf(first))],
      tiles: [...tileset.tiles, ...solid],
    };
  });
}

/** From the bottom up. The floor's own layers have the first right to their names. */
async function layersOf(
  { world, floor, extent, layers, figures }: PlacedFloor,
  context: ObjectContext,
  solid: number,
  finish: (draft: Draft) => Promise<TileLayer>,
): Promise<MapLayer[]> {
  const uniqueName = uniqueNamer(
    layers.flatMap(({ name, isOverhang }) => (isOverhang ? [] : name)),
  );
  const tiles: [BakedLayer, TileLayer][] = [];
  for (const layer of layers) {
    for (const draft of draftsOf(world.settings, layer, context.targets, uniqueName))
      tiles.push([layer, await finish(draft)]);
  }
  const isOver = ({ of }: Figure): boolean =>
    typeof of !== 'string' && of.picture?.depth === 'over';
  const [level, over] = [figures.filter((each) => !isOver(each)), figures.filter(isOver)];
  const collision = {
    ...createLayer(uniqueName('Collision'), 'collision'),
    visible: false,
    grid: collisionGrid(world, floor.z, extent, solid),
  };
  return [
    ...grouped(tiles.filter(([{ depth }]) => depth !== 'over')),
    ...objectLayers(context),
    spriteLayer(context, uniqueName('Sprites'), level),
    ...grouped(tiles.filter(([{ depth }]) => depth === 'over')),
    ...(over.length > 0
      ? [spriteLayer(context, uniqueName('Sprites over'), over, level.length)]
      : []),
    await finish(draftOf(collision, [roleProperty('collision')])),
  ];
}

function worldEntry({ site, extent, bounds }: PlacedFloor): WorldEntry {
  const cells = extent.infinite && bounds ? bounds : { ...extent, x: 0, y: 0 };
  return { stem: site.stem, cells };
}

/**
 * Makes a Tiled map of each floor of every map. They share their tilesets, which hold the art in use.
 * `stemOf` names a floor's files.
 */
export async function buildMaps(
  scene: Scene & { readonly world: GameWorld },
  job: BakeJob,
  stemOf: (map: string, z: number) => string,
): Promise<TiledMaps> {
  const worlds = scene.world.maps.map(({ id }) => scene.world.inMap(id));
  const { settings, library } = scene.world;
  const { tileSize } = settings;
  const { pause } = job;
  const palette = paletteFor(scene.world);
  const baked = new Map(worlds.map((world) => [world, [] as BakedFloor[]]));
  for (const [world, floors] of baked)
    for (const floor of world.floors)
      floors.push(await bakeFloor(world, floor, palette, pause, [STAIRS_LAYER, ENTITIES_LAYER]));
  const shown = worlds
    .flatMap((world) => exportedEntities(world))
    .flatMap(({ asset }) => asset ?? []);
  const statesIds = hasGame(scene.world);
  const named = statesIds ? namedArt(settings) : [];
  const inUse = await entriesInUse([...baked.values()].flat(), palette, pause);
  const ownArt = await loadArt(scene, new Set([...inUse, ...shown, ...named]), job);
  const arts = new Map(ownArt.map((art) => [art.id, art]));

  const kit = { tileSize, palette, arts, composer: new Composer(scene, job), pause };
  const maker = new Figures(kit);
  const placed: PlacedFloor[][] = [];
  for (const [world, floors] of baked) {
    const drawn: DrawnFloor[] = [];
    for (const floor of floors)
      drawn.push(await drawFloor(world, floor, kit, maker, warnerFor(world, job)));
    const extents = extentsOf(
      world,
      drawn.map(({ bounds }) => bounds),
    );
    placed.push(
      drawn.map((each, index) => {
        const [{ z }, extent] = [each.floor, extents[index]!];
        return { ...each, world, extent, site: siteOf(world, z, stemOf(world.map.id, z), extent) };
      }),
    );
  }

  const collision = collisionArt(tileSize);
  const solid = tileCell(palette.intern(collision.id));
  const made = [...kit.composer.arts, collision];
  const { sheets, gids } = buildSheets([...ownArt, ...made]);
  const tilesets = tilesetsOf(
    { sheets, gids },
    made.map(({ id }) => id),
    collision.id,
  );
  const table = Int32Array.from(palette.entries, (entry) => gids.get(entry) ?? 0);
  const addresses = new Map(placed.flat().flatMap(({ site }) => addressesOf(site)));
  async function* maps(): TiledMaps['maps'] {
    for (const floors of placed) {
      const sites = new Map(floors.map(({ site }) => [site.z, site]));
      for (const each of floors) {
        const { world, extent, floor, site } = each;
        const ids = new Map(site.entities.map(({ id }) => [id, addresses.get(id)!.object]));
        const targets = { library, ids, addresses, warn: warnerFor(world, job) };
        const context = { ...site, sites, targets, arts, gids, statesIds };
        const finish = async ({ grid, ...layer }: Draft): Promise<TileLayer> => {
          const isWorkedOut = layer.properties.some(({ name }) => name === MARKS.role);
          const digest = isWorkedOut ? new LayerDigest() : undefined;
          const blocks = await blocksOf(grid, extent, table, pause, digest);
          if (!digest) return { ...layer, blocks };
          const mark = textProperty(
            MARKS.digest,
            digest.text({ x: layer.offsetx, y: layer.offsety }),
          );
          return { ...layer, locked: true, properties: [...layer.properties, mark], blocks };
        };
        const map = {
          ...extent,
          tileSize,
          background: floor.background,
          properties: [
            ...floorProperties(world, floor, extent, targets),
            ...(statesIds ? [gameProperty(world, gids)] : []),
          ],
          tilesets,
          layers: await layersOf(each, context, solid, finish),
        };
        yield { stem: site.stem, map };
      }
    }
  }
  const entries = worlds.map(({ map }, index) => [map.id, placed[index]!.map(worldEntry)] as const);
  return { sheets, maps: maps(), worlds: new Map(entries) };
}
