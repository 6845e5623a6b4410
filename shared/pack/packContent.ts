import type { Asset } from '../assets/asset';
import { Library } from '../assets/library';
import type { SoundFile } from '../assets/sound';
import { groupBy } from '../collections';
import type { Rect } from '../math/geometry';
import type { Outline } from '../sim/outline';
import type { Cells, Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import { planesOf, type Floor } from '../world/floor';
import { mapIdOf, stackFloors, type FloorStack, type GameMap } from '../world/map';
import type { Settings } from '../world/settings';
import { BlockStore, Slot } from './blockStore';
import type { AreaInfo, AssetEntry, BlockEntry, FloorEntry, MediaEntry } from './format';
import { decodeOutlines } from './outlines';
import type { PackFile } from './packFile';
import { packSounds } from './packSounds';
import { PackSprites } from './packSprites';
import { parseEntities } from './parse';
import { decodeRegion, regionArea, type RegionChunk } from './region';
import { RegionMap } from './regionMap';

const EMPTY_GRID: Grid = new Map();

interface LoadedFloor {
  readonly floor: Floor;
  readonly planes: readonly string[];
  /** One for each plane. */
  readonly grids: readonly Map<number, Cells>[];
}

function assetOf(entry: AssetEntry): Asset {
  const { id, name, type, tags, frames, marks, starter, tileOffset, once } = entry;
  return {
    ...{ id, name, type, tags, starter, tileOffset, once },
    frames: frames.map(([width, height, x, y, duration], index) => ({
      ...marks?.[index],
      width,
      height,
      pivot: { x, y },
      duration,
    })),
  };
}

function mediaOf({ kind, id, name, type, tags, starter, ...data }: MediaEntry): Asset {
  return { id, name, type, tags, starter, frames: [], [kind]: data[kind] };
}

function floorOf(entry: FloorEntry): Floor {
  return { ...entry, layers: entry.layers.map((layer) => ({ ...layer, locked: false })) };
}

/** Once a failure has been told, the next request for the region tries again. */
function forgetFailures(slots: readonly Slot[]): void {
  for (const slot of slots) slot.error = undefined;
}

export interface PackOptions {
  /** How many bytes of atlas pages and map regions to keep. 256 MiB by default. */
  readonly memoryBudget?: number;
  /**
   * Hears of each block that fails. With it, art whose page failed stays a placeholder; without it,
   * asking for that art throws.
   */
  readonly onError?: (error: Error) => void;
}

const DEFAULT_BUDGET = 256 * 2 ** 20;

/** One export of a pack, and as much of it as is in memory. */
export class PackContent {
  readonly settings: Settings;
  readonly library: Library;
  readonly maps: readonly GameMap[];
  readonly store: BlockStore;
  readonly sprites: PackSprites;
  readonly sounds: ReadonlyMap<string, SoundFile>;
  /** By map id, in the maps' order. */
  readonly stacks = new Map<string, PackStack>();
  entities: ReadonlyMap<string, Entity> = new Map();
  private loadingEntities?: Promise<void>;

  constructor(
    readonly file: PackFile,
    { memoryBudget = DEFAULT_BUDGET, onError }: PackOptions,
  ) {
    this.store = new BlockStore(file, memoryBudget);
    if (onError) this.store.failed.subscribe(onError);
    this.sprites = new PackSprites(file, this.store, !onError);
    this.sounds = packSounds(file);
    const { settings, assets, media, maps = [], floors, blocks } = file.index;
    this.settings = { ...settings, hhaTypeIds: {} };
    this.library = new Library([...assets.map(assetOf), ...media.map(mediaOf)], settings.tags);
    const ordered = maps.map((map, order) => ({ ...map, order }));
    const areas = blocks.filter(
      (block): block is BlockEntry<AreaInfo> =>
        block.kind === 'region' || block.kind === 'outlines',
    );
    const areasByMap = groupBy(areas, mapIdOf);
    for (const [id, stack] of stackFloors(ordered, floors.map(floorOf)))
      this.stacks.set(id, new PackStack(this, stack, areasByMap.get(id) ?? []));
    this.maps = Array.from(this.stacks.values(), ({ map }) => map);
  }

  /** As in a project, an unknown id gives the first. */
  stack(id: string): PackStack {
    return this.stacks.get(id) ?? this.stacks.get(this.maps[0]!.id)!;
  }

  /** Loads what an earlier export has in memory, so that a game can change over with nothing missing. */
  async catchUp(earlier: PackContent): Promise<void> {
    const shown = earlier.library.assets.filter((asset) => earlier.sprites.isLoaded(asset));
    await Promise.all([
      earlier.loadingEntities && this.loadEntities(),
      this.sprites.loadAll(shown),
      ...[...earlier.stacks].flatMap(([id, stack]) =>
        stack.loadedRegions().map((region) => this.stack(id).load(region.z, regionArea(region))),
      ),
    ]);
  }

  loadEntities(): Promise<void> {
    return (this.loadingEntities ??= this.readEntities().catch((error: unknown) => {
      this.loadingEntities = undefined;
      throw error;
    }));
  }

  private async readEntities(): Promise<void> {
    const blocks = this.file.index.blocks.filter((block) => block.kind === 'entities');
    const lists = await Promise.all(
      blocks.map(async (block) => {
        const stack = this.stacks.get(mapIdOf(block));
        const entities = await this.file.read(block, parseEntities);
        return entities.map((entity) => ({ ...entity, floor: stack?.floor(entity.z)?.id }));
      }),
    );
    this.entities = new Map(lists.flat().map((entity) => [entity.id, entity]));
  }
}

/** One map of a pack, whose chunks come and go a region at a time. */
export class PackStack {
  readonly map: GameMap;
  readonly floors: readonly Floor[];
  readonly palette: { readonly entries: readonly string[] };
  private readonly store: BlockStore;
  private readonly byZ = new Map<number, LoadedFloor>();
  private readonly regions = new RegionMap<Slot>();
  private readonly outlineBlocks = new RegionMap<BlockEntry<AreaInfo>>();

  constructor(
    private readonly content: PackContent,
    { map, floors }: FloorStack,
    blocks: readonly BlockEntry<AreaInfo>[],
  ) {
    this.map = map;
    this.floors = floors;
    this.palette = { entries: content.file.index.palette };
    this.store = content.store;
    for (const floor of floors) {
      const planes = planesOf(floor);
      this.byZ.set(floor.z, { floor, planes, grids: planes.map(() => new Map()) });
    }
    for (const block of blocks) {
      if (block.kind === 'region') this.addRegion(block);
      else this.outlineBlocks.set(block, block);
    }
  }

  loadedRegions(): AreaInfo[] {
    return this.regions.all().flatMap(({ block, value }) => (value ? (block as AreaInfo) : []));
  }

  floor(z: number): Floor | undefined {
    return this.byZ.get(z)?.floor;
  }

  grid(z: number, plane: string): Grid {
    const loaded = this.byZ.get(z);
    return loaded?.grids[loaded.planes.indexOf(plane)] ?? EMPTY_GRID;
  }

  /** Throws where a region has failed, so that nobody waits for it for ever. */
  ready(z: number, area: Rect): boolean {
    const absent = this.regions.within(z, area).filter((slot) => !this.store.request(slot));
    const error = absent.find((slot) => slot.error)?.error;
    if (!error) return absent.length === 0;
    forgetFailures(absent);
    throw error;
  }

  load(z: number, area?: Rect): Promise<void> {
    const slots = this.regions.within(z, area);
    return this.store.load(slots).catch((error: unknown) => {
      forgetFailures(slots);
      throw error;
    });
  }

  async outlines(z: number, area?: Rect): Promise<Outline[]> {
    const found: Outline[][] = [];
    for (const block of this.outlineBlocks.within(z, area))
      found.push(
        await this.content.file.read(block, (raw) => decodeOutlines(raw, regionArea(block))),
      );
    return found.flat();
  }

  private addRegion(block: BlockEntry<AreaInfo>): void {
    const grids = this.byZ.get(block.z)?.grids;
    if (!grids) return;
    const slot = new Slot<RegionChunk[]>(block, {
      decode: (raw) => {
        const chunks = decodeRegion(raw, block, grids.length, this.palette.entries.length);
        for (const { plane, key, cells } of chunks) grids[plane]!.set(key, cells);
        return chunks;
      },
      evicted: (chunks) => chunks.forEach(({ plane, key }) => grids[plane]!.delete(key)),
    });
    this.regions.set(block, slot);
  }
}
