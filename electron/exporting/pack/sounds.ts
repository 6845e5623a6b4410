import type { Asset } from '@shared/assets/asset';
import { getOrCreate } from '@shared/collections';
import { encodeAsIs } from '@shared/pack/stored';
import type { Block } from '@shared/pack/write';
import type { ExportJob } from '../core/exporter';
import { readSounds } from '../core/sounds';

/** Adds a block for each sound file, and returns the place of each sound's. */
export async function addSoundBlocks(job: ExportJob, blocks: Block[]): Promise<Map<Asset, number>> {
  const byFile = new Map<object, number>();
  const places = new Map<Asset, number>();
  for (const [asset, read] of await readSounds(job)) {
    const add = (): number =>
      blocks.push({ info: { kind: 'sound', format: read.format }, ...encodeAsIs(read.bytes) }) - 1;
    places.set(asset, getOrCreate(byFile, read, add));
    await job.workers.pause();
  }
  return places;
}
