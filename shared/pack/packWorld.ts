import type { Asset } from '../assets/asset';
import { Library } from '../assets/library';
import { groupBy } from '../collections';
import type { Rect } from '../math/geometry';
import type { Outline } from '../sim/outline';
import type { Cells, Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import { planesOf, type Floor } from '../world/floor';
import { mapIdOf, stackFloors, type FloorStack, type GameMap } from '../world/map';
import type { Settings } from '../world/settings';
import type { GameWorld } from '../world/source';
import { Slot, type BlockStore } from './blockStore';
import type { AreaInfo, AssetEntry, BlockEntry, FloorEntry } from './format';
import { decodeOutlines } from './outlines';
import type { PackFile } from './packFile';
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

function floorOf(entry: FloorEntry): Floor {
  return { ...entry, layers: entry.layers.map((layer) => ({ ...layer, locked: false })) };
}

/** Once a failure has been told, the next request for the region tries again. */
function forgetFailures(slots: readonly Slot[]): void {
  for (const slot of slots) slot.error = undefined;
}

/** What a pack's views of its maps all share. */
export class PackContent {
  readonly settings: Settings;
  readonly library: Library;
  readonly maps: readonly GameMap[];
  /** By map id, in the maps' order. */
  readonly worlds = new Map<string, PackWorld>();
  entities: ReadonlyMap<string, Entity> = new Map();
  private loadingEntities?: Promise<void>;

  constructor(
    readonly file: PackFile,
    readonly store: BlockStore,
  ) {
    const { settings, assets, maps = [], floors, blocks } = file.index;
    this.settings = { ...settings, hhaTypeIds: {} };
    this.library = new Library(assets.map(assetOf), settings.tags);
    const ordered = maps.map((map, order) => ({ ...map, order }));
    const areas = blocks.filter(
      (block): block is BlockEntry<AreaInfo> =>
        block.kind === 'region' || block.kind === 'outlines',
    );
    const areasByMap = groupBy(areas, mapIdOf);
    for (const [id, stack] of stackFloors(ordered, floors.map(floorOf)))
      this.worlds.set(id, new PackWorld(this, stack, areasByMap.get(id) ?? []));
    this.maps = Array.from(this.worlds.values(), ({ map }) => map);
  }

  get first(): PackWorld {
    return this.worlds.get(this.maps[0]!.id)!;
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
        const world = this.worlds.get(mapIdOf(block));
        const entities = await this.file.read(block, parseEntities);
        return entities.map((entity) => ({ ...entity, floor: world?.floor(entity.z)?.id }));
      }),
    );
    this.entities = new Map(lists.flat().map((entity) => [entity.id, entity]));
  }
}

/** One map of a pack, whose chunks come and go a region at a time. */
export class PackWorld implements GameWorld {
  readonly settings: Settings;
  readonly library: Library;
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
    this.settings = content.settings;
    this.library = content.library;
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

  get maps(): readonly GameMap[] {
    return this.content.maps;
  }

  get entities(): ReadonlyMap<string, Entity> {
    return this.content.entities;
  }

  /** As in a project, an unknown id gives the first. */
  inMap(id: string): PackWorld {
    return this.content.worlds.get(id) ?? this.content.first;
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

  loadEntities(): Promise<void> {
    return this.content.loadEntities();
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
