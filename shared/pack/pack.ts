import type { Asset } from '../assets/asset';
import { partsOf } from '../assets/characters';
import type { Query } from '../assets/query';
import type { SpriteSource } from '../assets/sprite';
import { InputError } from '../errors';
import type { Rect } from '../math/geometry';
import type { Outline } from '../sim/outline';
import type { Entity } from '../world/entity';
import type { GameMap } from '../world/map';
import { entitiesOf, findMap, type GameWorld, type Scene } from '../world/source';
import { terrainTable, type TerrainRow } from '../world/terrain';
import { handleOf, type AssetHandle } from './assetHandle';
import { BlockStore } from './blockStore';
import { bufferSource, type ByteSource } from './byteSource';
import { cellIn, type Cell } from './cell';
import { HttpSource } from './httpSource';
import { PackFile } from './packFile';
import { PackSprites } from './packSprites';
import { PackContent, PackWorld } from './packWorld';

const DEFAULT_BUDGET = 256 * 2 ** 20;

/** A string is a URL. */
export type PackInput = Uint8Array | ArrayBuffer | string | URL | ByteSource;

export interface PackOptions {
  /** How many bytes of atlas pages and map regions to keep. 256 MiB by default. */
  readonly memoryBudget?: number;
  /**
   * Hears of each block that fails. With it, art whose page failed stays a placeholder; without it,
   * asking for that art throws.
   */
  readonly onError?: (error: Error) => void;
}

export interface PackStats {
  /** The size of the file. */
  readonly bytes: number;
  /** Asked of the source so far. */
  readonly bytesRead: number;
  /** Held in atlas pages and map regions. */
  readonly memoryUsed: number;
}

/**
 * An open pack, seen in one map: the first, unless it came from `inMap`. It is a `Scene`, so it can be
 * drawn and simulated as it is.
 */
export interface Pack extends Scene {
  readonly world: GameWorld;
  /** In their order. The game starts in the first. */
  readonly maps: readonly GameMap[];
  readonly sprites: SpriteSource;
  readonly stats: PackStats;
  /** The same pack and its memory, seen in the map of an id, or of a name in any letter case. */
  inMap(nameOrId: string): Pack;
  /** The best asset for a query, if its type has any. */
  match(query: Query): AssetHandle | undefined;
  /** By id, or by name in any letter case. */
  asset(nameOrId: string): AssetHandle | undefined;
  /** Loads all of the hero's art, ahead of any prefetch. */
  prefetchHero(): Promise<void>;
  /** Loads whole types in the background. It never rejects. */
  prefetch(types: readonly string[]): Promise<void>;
  /** Undefined until the cell's region has loaded, which this starts. */
  cell(x: number, y: number, z: number): Cell | undefined;
  /** The name and traits of a cell's terrain. */
  terrain(value: number): TerrainRow;
  /** One floor's, or the whole map's. */
  entities(z?: number): Promise<Entity[]>;
  /** The collision outlines of the regions that an area touches, or of the whole floor. */
  outlines(z: number, area?: Rect): Promise<Outline[]>;
  close(): Promise<void>;
}

function sourceOf(input: PackInput): ByteSource {
  if (typeof input === 'string' || input instanceof URL) return new HttpSource(String(input));
  if ('read' in input) return input;
  return bufferSource(ArrayBuffer.isView(input) ? input : new Uint8Array(input));
}

function packOf(content: PackContent, sprites: PackSprites, world: PackWorld): Pack {
  const { file, store, library, settings, maps } = content;
  const handle = (asset?: Asset): AssetHandle | undefined => asset && handleOf(asset, sprites);
  const ofTypes = (types: readonly string[]): Asset[] =>
    types.flatMap((type) => library.ofType(type));
  return {
    world,
    maps,
    sprites,
    inMap: (nameOrId) => {
      const map = findMap(world, nameOrId) ?? content.worlds.get(nameOrId)?.map;
      if (map) return packOf(content, sprites, world.inMap(map.id));
      const names = maps.map(({ name }) => name).join(', ');
      throw new InputError(`there is no map "${nameOrId}"; the maps are: ${names}`, file.name);
    },
    get stats() {
      return { bytes: file.size, bytesRead: file.bytesRead, memoryUsed: store.used };
    },
    match: (query) => handle(library.match(query)),
    asset: (nameOrId) => handle(library.find(nameOrId)),
    prefetchHero: () =>
      sprites.loadAll(ofTypes(partsOf(settings.characters, 'hero').map(({ type }) => type))),
    prefetch: (types) => sprites.prefetch(ofTypes(types)),
    cell: (x, y, z) => cellIn(world, Math.floor(x), Math.floor(y), z),
    terrain: (value) => terrainTable(settings).at(value),
    entities: async (z) => {
      await world.loadEntities();
      return entitiesOf(world, z);
    },
    outlines: (z, area) => world.outlines(z, area),
    close: () => file.close(),
  };
}

/** Reads the header and the index. All else loads when it is asked for. */
export async function openPack(input: PackInput, options: PackOptions = {}): Promise<Pack> {
  const { memoryBudget = DEFAULT_BUDGET, onError } = options;
  if (!(memoryBudget >= 0)) throw new InputError('memoryBudget must be 0 or more');
  const file = await PackFile.open(sourceOf(input));
  const store = new BlockStore(file, memoryBudget);
  if (onError) store.failed.subscribe(onError);
  const content = new PackContent(file, store);
  return packOf(content, new PackSprites(file, store, !onError), content.first);
}
