import { compareText, getOrCreate, groupBy } from '@shared/collections';
import type { Point } from '@shared/math/geometry';
import { encodeRegions, RIMMED_SIZE, type RawRegion } from '@shared/pack/encodeRegions';
import { encodeRegion, regionArea, regionOf, type RegionChunk } from '@shared/pack/region';
import type { Encoded } from '@shared/pack/stored';
import { onFloor, type Block } from '@shared/pack/write';
import { cellReader, CHUNK_CELLS, chunkKey, type Cells } from '@shared/world/chunk';
import { planesOf, TERRAIN, type Floor } from '@shared/world/floor';
import { terrainTable } from '@shared/world/terrain';
import { tileIndex } from '@shared/world/tiles';
import { cacheKey } from '../core/cache';
import { mapWithProgress, type ExportJob } from '../core/exporter';

/** Regions are encoded and cached in squares of this many a side. */
const BATCH_SIDE = 4;
/** Fewer regions than this are done sooner than a thread can start. */
const THREAD_REGIONS = 100;

interface Region extends Point {
  readonly floor: Floor;
  readonly chunks: RegionChunk[];
}

async function regionsOf({ project, workers }: ExportJob, floor: Floor): Promise<Region[]> {
  const regions = new Map<number, Region>();
  for (const [plane, id] of planesOf(floor).entries()) {
    for (const [key, cells] of project.floorGrid(floor.id, id)) {
      const { x, y } = regionOf(key);
      const region = getOrCreate(regions, chunkKey(x, y), () => ({ x, y, floor, chunks: [] }));
      region.chunks.push({ plane, key, cells });
    }
    await workers.pause();
  }
  return [...regions.values()].sort((a, b) => a.y - b.y || a.x - b.x);
}

function markUsed(used: Uint8Array, cells: Cells): void {
  for (let i = 0; i < CHUNK_CELLS; i++) used[tileIndex(cells[i]!)] = 1;
}

/** The entries in use, sorted: the project's own palette depends on what was painted, and when. */
async function paletteOf({ project, workers }: ExportJob, regions: Region[]): Promise<string[]> {
  const { entries } = project.palette;
  const used = new Uint8Array(entries.length).fill(1, 0, 1);
  for (const { chunks } of regions) {
    for (const { plane, cells } of chunks) if (plane > 0) markUsed(used, cells);
    await workers.pause();
  }
  return entries.filter((_, index) => used[index]).sort(compareText);
}

function blockingCells({ project }: ExportJob, region: Region): Uint8Array {
  const { x: left, y: top } = regionArea(region);
  const table = terrainTable(project.settings);
  const terrainAt = cellReader(project.floorGrid(region.floor.id, TERRAIN));
  const blocks = Uint8Array.from({ length: 256 }, (_, value) => +!!table.at(value).blocksWalking);
  const cells = new Uint8Array(RIMMED_SIZE ** 2);
  for (let y = 0, at = 0; y < RIMMED_SIZE; y++) {
    for (let x = 0; x < RIMMED_SIZE; x++)
      cells[at++] = blocks[terrainAt(left + x - 1, top + y - 1)]!;
  }
  return cells;
}

function rawRegion(job: ExportJob, region: Region, renumber: Uint32Array): RawRegion {
  const { x, y, chunks } = region;
  chunks.sort((a, b) => a.plane - b.plane || a.key - b.key);
  return {
    region: { x, y },
    chunks: encodeRegion(chunks, renumber),
    blocking: blockingCells(job, region),
  };
}

async function encodeBatch(
  job: ExportJob,
  floor: Floor,
  raws: RawRegion[],
  heavy: boolean,
): Promise<Block[]> {
  const key = cacheKey('regions', ...raws.flatMap(({ chunks, blocking }) => [chunks, blocking]));
  const cached = await job.cache.get<Encoded[]>(key);
  const encoded = cached ?? (await job.workers.run('encodeRegions', encodeRegions, raws, heavy));
  if (!cached) job.cache.set(key, encoded);
  return encoded.map((block, index) => ({
    ...block,
    info: {
      kind: index % 2 === 0 ? 'region' : 'outlines',
      ...onFloor(floor),
      ...raws[index >> 1]!.region,
    },
  }));
}

/** The blocks of every floor's cells and outlines, and the palette that the cells refer to. */
export async function buildRegions(
  job: ExportJob,
): Promise<{ blocks: Block[]; palette: string[] }> {
  const byFloor: Region[][] = [];
  for (const floor of job.project.allFloors) byFloor.push(await regionsOf(job, floor));
  const regions = byFloor.flat();
  const palette = await paletteOf(job, regions);
  const indices = new Map(palette.map((entry, index) => [entry, index]));
  const renumber = Uint32Array.from(
    job.project.palette.entries,
    (entry) => indices.get(entry) ?? 0,
  );
  const batches = groupBy(regions, ({ x, y, floor }) =>
    [floor.id, Math.floor(x / BATCH_SIDE), Math.floor(y / BATCH_SIDE)].join(),
  );
  const blocks = await mapWithProgress(job, 'Packing floors', [...batches.values()], (batch) => {
    const raws = batch.map((region) => rawRegion(job, region, renumber));
    return encodeBatch(job, batch[0]!.floor, raws, regions.length > THREAD_REGIONS);
  });
  return { blocks: blocks.flat(), palette };
}
