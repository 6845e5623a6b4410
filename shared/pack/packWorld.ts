import type { Asset } from '../assets/asset';
import { Library } from '../assets/library';
import type { Rect } from '../math/geometry';
import type { Cells, Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import { planesOf, type Floor } from '../world/floor';
import type { Settings } from '../world/settings';
import type { WorldSource } from '../world/source';
import { Slot, type BlockStore } from './blockStore';
import type { AreaInfo, AssetEntry, BlockEntry, FloorEntry } from './format';
import type { PackFile } from './packFile';
import { parseEntities } from './parse';
import { decodeRegion, type RegionChunk } from './region';
import { RegionMap } from './regionMap';

const EMPTY_GRID: Grid = new Map();

interface LoadedFloor {
  readonly floor: Floor;
  readonly planes: readonly string[];
  /** One for each plane. */
  readonly grids: readonly Map<number, Cells>[];
}

function assetOf({ id, name, type, tags, frames, starter, tileOffset }: AssetEntry): Asset {
  return {
    ...{ id, name, type, tags, starter, tileOffset },
    frames: frames.map(([width, height, x, y, duration]) => ({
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

/** A pack's world, whose chunks come and go a region at a time. */
export class PackWorld implements WorldSource {
  readonly settings: Settings;
  readonly library: Library;
  readonly floors: readonly Floor[];
  readonly palette: { readonly entries: readonly string[] };
  entities: ReadonlyMap<string, Entity> = new Map();
  private readonly byZ = new Map<number, LoadedFloor>();
  private readonly regions = new RegionMap<Slot>();
  private loadingEntities?: Promise<void>;

  constructor(
    private readonly file: PackFile,
    private readonly store: BlockStore,
  ) {
    const { settings, assets, floors, palette, blocks } = file.index;
    this.settings = { ...settings, hhaTypeIds: {} };
    this.library = new Library(assets.map(assetOf), settings.tags);
    this.floors = floors.map(floorOf).sort((a, b) => a.z - b.z);
    this.palette = { entries: palette };
    for (const floor of this.floors) {
      const planes = planesOf(floor);
      this.byZ.set(floor.z, { floor, planes, grids: planes.map(() => new Map()) });
    }
    for (const block of blocks) if (block.kind === 'region') this.addRegion(block);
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
    return (this.loadingEntities ??= this.readEntities().catch((error: unknown) => {
      this.loadingEntities = undefined;
      throw error;
    }));
  }

  private async readEntities(): Promise<void> {
    const blocks = this.file.index.blocks.filter(({ kind }) => kind === 'entities');
    const lists = await Promise.all(blocks.map((block) => this.file.read(block, parseEntities)));
    this.entities = new Map(lists.flat().map((entity) => [entity.id, entity]));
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
