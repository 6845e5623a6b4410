import { isSprite, MEDIA_KINDS } from '@shared/assets/asset';
import { PACK_EXTENSION } from '@shared/pack/format';
import { encodeJson } from '@shared/pack/stored';
import type { AtlasSummary } from '@shared/pack/summary';
import { packVersion } from '@shared/pack/version';
import { entityBlocks, indexOf, mediaEntry, packParts } from '@shared/pack/write';
import type { BuiltPack, Exporter, ExportJob } from '../core/exporter';
import { buildAtlas } from './atlas';
import type { PageBlock } from './pages';
import { buildRegions } from './regions';
import { addSoundBlocks } from './sounds';

function summarize(pages: readonly PageBlock[]): AtlasSummary {
  const used = pages.reduce((sum, page) => sum + page.used, 0);
  const area = pages.reduce((sum, { info }) => sum + info.width * info.height, 0);
  return {
    pages: pages.length,
    occupancy: area === 0 ? 0 : used / area,
    details: pages.map(({ info: { type, width, height }, sprites, used, data }) => ({
      type,
      width,
      height,
      sprites,
      occupancy: used / (width * height),
      bytes: data.length,
    })),
  };
}

export async function buildPack(job: ExportJob): Promise<BuiltPack> {
  const { blocks: regions, palette } = await buildRegions(job);
  const { pages, assets } = await buildAtlas(job, palette);
  const blocks = [...pages, ...regions, ...entityBlocks(job.project)];
  const soundBlocks = await addSoundBlocks(job, blocks);
  const media = job.project.library.all.filter((asset) => !isSprite(asset));
  const entries = [...assets, ...media.map((asset) => mediaEntry(asset, soundBlocks.get(asset)))];
  const index = indexOf(job.project, palette, entries, blocks);
  const version = packVersion(job.project);
  const parts = packParts(
    version.version,
    encodeJson(index),
    blocks.map(({ data }) => data),
  );
  return { parts, index, atlas: summarize(pages), version };
}

export const packExporter = {
  name: 'pack',
  label: 'Pack',
  hint: 'One file that your game streams.',
  icon: 'package',
  target: { name: 'Undercroft pack', extensions: [PACK_EXTENSION] },
  carriesLight: true,
  options: ['constants'],
  carries: MEDIA_KINDS,
  async write(job, out) {
    const pack = await buildPack(job);
    return { files: [{ path: out, data: pack.parts }], pack };
  },
} satisfies Exporter;
