import type { Point } from '@shared/math/geometry';
import { EXTRUDE, type PageInfo } from '@shared/pack/format';
import type { Encoded } from '@shared/pack/stored';
import type { Block } from '@shared/pack/write';
import { cacheKey } from '../core/cache';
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

function usedArea({ cuts }: Page): number {
  let used = 0;
  for (const { picture } of cuts)
    used += (picture.width + 2 * EXTRUDE) * (picture.height + 2 * EXTRUDE);
  return used;
}

/** A page is cached by its pictures and their places, so a redrawn sprite costs one page. */
export async function encodePages(job: ExportJob, pages: readonly Page[]): Promise<PageBlock[]> {
  const lookups = await job.workers.map(pages, async (page) => {
    const content = page.cuts.map(({ picture, x, y }) => `${picture.hash} ${x} ${y}`);
    const key = cacheKey('page', `${page.info.width} ${page.info.height}`, content.join());
    return { page, key, cached: await job.cache.get<Encoded>(key) };
  });
  const cost = lookups
    .filter(({ cached }) => !cached)
    .reduce((sum, { page }) => sum + usedArea(page) + page.cuts.length * FILE_COST, 0);
  return mapWithProgress(job, 'Packing the atlas', lookups, async ({ page, key, cached }) => {
    const { info, cuts } = page;
    const request = { ...info, dir: job.dir, cuts };
    const encoded =
      cached ?? (await job.workers.run('encodePage', encodePage, request, cost > THREAD_COST));
    if (!cached) job.cache.set(key, encoded);
    return { ...encoded, info, sprites: cuts.length, used: usedArea(page) };
  });
}
