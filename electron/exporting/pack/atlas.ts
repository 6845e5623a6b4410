import type { ProjectAsset, SourceFrame } from '@shared/assets/asset';
import { compareText, groupBy } from '@shared/collections';
import { entityParts } from '@shared/draw/entities';
import type { Point } from '@shared/math/geometry';
import { hashText } from '@shared/math/random';
import { EXTRUDE, NO_BLOCK, type AssetEntry, type FrameRow } from '@shared/pack/format';
import { fitsOnePage, layOutPages, type Box } from '@shared/pack/layout';
import { assetEntry } from '@shared/pack/write';
import type { WorldSource } from '@shared/world/source';
import type { ExportJob } from '../core/exporter';
import { encodePages, type Page, type PageBlock } from './pages';
import type { Cut, Picture } from '../core/pictures';
import { cutChangedFrames, forgetFrames } from '../core/frames';

type Pictures = ReadonlyMap<SourceFrame, Picture>;

interface AssetBox extends Box, Cut {
  readonly id: string;
}

/** The pictures that no earlier asset has shown, which are added to `seen`. */
function newBoxes(
  assets: readonly ProjectAsset[],
  pictures: Pictures,
  seen: Set<string>,
): AssetBox[] {
  const boxes: AssetBox[] = [];
  for (const { id, name, frames } of assets) {
    frames.forEach((frame, index) => {
      const picture = pictures.get(frame);
      if (!picture || picture.width === 0 || seen.has(picture.hash)) return;
      seen.add(picture.hash);
      const width = picture.width + 2 * EXTRUDE;
      const height = picture.height + 2 * EXTRUDE;
      // Later frames rank above every first frame, which keeps an animation on one page.
      boxes.push({
        id,
        width,
        height,
        rank: hashText(name, index) + (index > 0 ? 2 ** 32 : 0),
        frame,
        picture,
      });
    });
  }
  return boxes;
}

/** The ids of the art that the floors show: tiles, and entities as they stand at first. */
function placedArt(world: WorldSource, palette: readonly string[]): Set<string> {
  const parts = [...world.entities.values()].flatMap((entity) => entityParts(world, entity));
  return new Set([...palette, ...parts.flatMap(({ asset }) => asset?.id ?? [])]);
}

/** A picture that two types share goes with the smaller type, whose pages are cheaper to load. */
async function planPages(
  job: ExportJob,
  pictures: Pictures,
  palette: readonly string[],
): Promise<Page[]> {
  const types = [...groupBy(job.project.library.assets, ({ type }) => type)];
  types.sort(([a, ofA], [b, ofB]) => ofA.length - ofB.length || compareText(a, b));
  const seen = new Set<string>();
  const pages: Page[] = [];
  let shown: Set<string> | undefined;
  // A few placed props among thousands would otherwise make the first frame load many pages.
  const groupsOf = (boxes: AssetBox[]): AssetBox[][] => {
    if (fitsOnePage(boxes)) return [boxes];
    shown ??= placedArt(job.project, palette);
    return [true, false].map((wanted) => boxes.filter(({ id }) => shown!.has(id) === wanted));
  };
  const groups = types.flatMap(([type, assets]) =>
    groupsOf(newBoxes(assets, pictures, seen)).map((boxes) => ({ type, boxes })),
  );
  for (const { type, boxes } of groups) {
    for (const { width, height, placed } of layOutPages(boxes)) {
      const cuts = placed.map(({ box: { frame, picture }, x, y }) => ({
        frame,
        picture,
        x: x + EXTRUDE,
        y: y + EXTRUDE,
      }));
      pages.push({ info: { kind: 'page', type, width, height }, cuts });
      await job.workers.pause();
    }
  }
  return pages;
}

function assetEntries(job: ExportJob, pictures: Pictures, pages: readonly Page[]): AssetEntry[] {
  const places = new Map<string, Point & { block: number }>();
  pages.forEach(({ cuts }, block) => {
    for (const { picture, x, y } of cuts) places.set(picture.hash, { block, x, y });
  });
  const rowOf = (frame: SourceFrame): FrameRow => {
    const { pivot, duration } = frame;
    const picture = pictures.get(frame);
    if (!picture) {
      return [frame.width, frame.height, pivot.x, pivot.y, duration, NO_BLOCK, 0, 0, 0, 0, 0, 0];
    }
    const { frameWidth, frameHeight, width, height, left, top } = picture;
    const { block, x, y } = places.get(picture.hash) ?? { block: NO_BLOCK, x: 0, y: 0 };
    return [
      frameWidth,
      frameHeight,
      pivot.x,
      pivot.y,
      duration,
      block,
      x,
      y,
      width,
      height,
      left,
      top,
    ];
  };
  return job.project.library.assets.map((asset) =>
    assetEntry(asset, asset.frames.map(rowOf), !asset.frames.every((frame) => pictures.has(frame))),
  );
}

/** The pages, which must be the pack's first blocks, and the assets that refer to them. */
export async function buildAtlas(
  job: ExportJob,
  palette: readonly string[],
): Promise<{ pages: PageBlock[]; assets: AssetEntry[] }> {
  const frames = job.project.library.assets.flatMap((asset) => asset.frames);
  const pictures = await cutChangedFrames(job, frames);
  const plan = await planPages(job, pictures, palette);
  const pages = await encodePages(job, plan).catch((error: unknown) => {
    // A file may have proved to differ from its record, which must not fail the next export too.
    forgetFrames(job);
    throw error;
  });
  return { pages, assets: assetEntries(job, pictures, plan) };
}
