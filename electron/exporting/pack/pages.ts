import { promisify } from 'node:util';
import { inflateRaw } from 'node:zlib';
import { cropImage } from '@shared/image/image';
import type { Point } from '@shared/math/geometry';
import { EXTRUDE, type PageInfo } from '@shared/pack/format';
import type { Encoded } from '@shared/pack/stored';
import type { Block } from '@shared/pack/write';
import { cacheKey } from '../core/cache';
import { recallBlocks, rememberBlocks } from './cachedBlocks';
import { mapWithProgress, type ExportJob } from '../core/exporter';
import { encodePage, type Cut } from '../core/pictures';
import { FILE_COST, THREAD_COST } from '../core/frames';

export interface Page {
  readonly info: PageInfo;
  readonly cuts: readonly (Cut & Point)[];
}

export interface PageBlock extends Block<PageInfo> {
  readonly sprites: number;
  /** The pixels that sprites and their extruded edges cover. */
  readonly used: number;
}

/** Where a cached page's pictures lie, by their hashes. */
interface Contents {
  readonly key: string;
  readonly info: PageInfo;
  readonly places: [string, Point][];
}

function keyOf({ info, cuts }: Page): string {
  const content = cuts.map(({ picture, x, y }) => `${picture.hash} ${x} ${y}`);
  return cacheKey('page', `${info.width} ${info.height}`, content.join());
}

/** Stays the same when the page's pictures are redrawn. */
function contentsKeyOf(job: ExportJob, { cuts }: Page): string {
  return cacheKey(
    'contents',
    job.dir,
    cuts
      .map(({ frame }) => frame.file)
      .sort()
      .join(),
  );
}

function usedArea({ cuts }: Page): number {
  let used = 0;
  for (const { picture } of cuts)
    used += (picture.width + 2 * EXTRUDE) * (picture.height + 2 * EXTRUDE);
  return used;
}

/** Takes unchanged pixels from the page's last version, which is quicker than decoding their files. */
async function withCachedPixels(job: ExportJob, page: Page): Promise<Page['cuts']> {
  if (page.cuts.every(({ picture }) => picture.pixels)) return page.cuts;
  const contents = await job.cache.getJson<Contents>(contentsKeyOf(job, page));
  const block = contents && (await recallBlocks(job.cache, contents.key))?.[0];
  if (!contents || !block) return page.cuts;
  const data = await promisify(inflateRaw)(block.data, {
    chunkSize: Math.max(block.rawSize + 1, 2 ** 14),
  });
  const places = new Map(contents.places);
  return page.cuts.map((cut) => {
    const place = places.get(cut.picture.hash);
    if (!place) return cut;
    const pixels = cropImage({ ...contents.info, data }, { ...cut.picture, ...place }).data;
    return { ...cut, picture: { ...cut.picture, pixels } };
  });
}

async function encodeAnew(
  job: ExportJob,
  page: Page,
  key: string,
  heavy: boolean,
): Promise<Encoded> {
  const { info } = page;
  const cuts = await withCachedPixels(job, page);
  const encoded = await job.workers.run(
    'encodePage',
    encodePage,
    { ...info, dir: job.dir, cuts },
    heavy,
  );
  const places: Contents['places'] = cuts.map(({ picture, x, y }) => [picture.hash, { x, y }]);
  rememberBlocks(job.cache, key, [encoded]);
  job.cache.setJson(contentsKeyOf(job, page), { key, info, places } satisfies Contents);
  return encoded;
}

export async function encodePages(job: ExportJob, pages: readonly Page[]): Promise<PageBlock[]> {
  const lookups = await job.workers.map(pages, async (page) => {
    const key = keyOf(page);
    return { page, key, cached: (await recallBlocks(job.cache, key))?.[0] };
  });
  const cost = lookups
    .filter(({ cached }) => !cached)
    .reduce((sum, { page }) => sum + usedArea(page) + page.cuts.length * FILE_COST, 0);
  return mapWithProgress(job, 'Packing the atlas', lookups, async ({ page, key, cached }) => ({
    ...(cached ?? (await encodeAnew(job, page, key, cost > THREAD_COST))),
    info: page.info,
    sprites: page.cuts.length,
    used: usedArea(page),
  }));
}
