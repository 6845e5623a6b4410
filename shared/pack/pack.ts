import type { Asset } from '../assets/asset';
import { partsOf } from '../assets/characters';
import type { Query } from '../assets/query';
import type { SpriteSource } from '../assets/sprite';
import { InputError } from '../errors';
import type { Rect } from '../math/geometry';
import type { Outline } from '../sim/outline';
import type { Entity } from '../world/entity';
import type { Scene, WorldSource } from '../world/source';
import { handleOf, type AssetHandle } from './assetHandle';
import { BlockStore } from './blockStore';
import { bufferSource, type ByteSource } from './byteSource';
import { cellIn, type Cell } from './cell';
import type { AreaInfo, BlockEntry } from './format';
import { HttpSource } from './httpSource';
import { decodeOutlines } from './outlines';
import { PackFile } from './packFile';
import { PackSprites } from './packSprites';
import { PackWorld } from './packWorld';
import { regionArea } from './region';
import { RegionMap } from './regionMap';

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

/** An open pack. It is a `Scene`, so it can be drawn and simulated as it is. */
export interface Pack extends Scene {
  readonly world: WorldSource;
  readonly sprites: SpriteSource;
  readonly stats: PackStats;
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
  /** One floor's, or every floor's. */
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

function outlineReader(file: PackFile): Pack['outlines'] {
  const regions = new RegionMap<BlockEntry<AreaInfo>>();
  for (const block of file.index.blocks) if (block.kind === 'outlines') regions.set(block, block);
  return async (z, area) => {
    const found: Outline[][] = [];
    for (const block of regions.within(z, area)) {
      found.push(await file.read(block, (raw) => decodeOutlines(raw, regionArea(block))));
    }
    return found.flat();
  };
}

function packOf(file: PackFile, store: BlockStore, strict: boolean): Pack {
  const world = new PackWorld(file, store);
  const sprites = new PackSprites(file, store, strict);
  const { library, settings } = world;
  const handle = (asset?: Asset): AssetHandle | undefined => asset && handleOf(asset, sprites);
  const ofTypes = (types: readonly string[]): Asset[] =>
    types.flatMap((type) => library.ofType(type));
  return {
    world,
    sprites,
    get stats() {
      return { bytes: file.size, bytesRead: file.bytesRead, memoryUsed: store.used };
    },
    match: (query) => handle(library.match(query)),
    asset: (nameOrId) => handle(library.find(nameOrId)),
    prefetchHero: () =>
      sprites.loadAll(ofTypes(partsOf(settings.characters, 'hero').map(({ type }) => type))),
    prefetch: (types) => sprites.prefetch(ofTypes(types)),
    cell: (x, y, z) => cellIn(world, Math.floor(x), Math.floor(y), z),
    entities: async (z) => {
      await world.loadEntities();
      return [...world.entities.values()].filter((entity) => z === undefined || entity.z === z);
    },
    outlines: outlineReader(file),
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
  return packOf(file, store, !onError);
}
