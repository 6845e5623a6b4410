import type { ProjectAsset } from '@shared/assets/asset';
import { uniqueNamer } from '@shared/collections';
import { messageOf } from '@shared/errors';
import type { PlainSound } from '@shared/formats/plain/schemas';
import { readProjectSound, type SoundBytes } from '../../images/sound';
import { safeName } from '../../inspecting/extract';
import type { ExportJob } from './exporter';

/** Each sound's file, in the library's order. Sounds that share a file share its object. */
export async function readSounds(job: ExportJob): Promise<Map<ProjectAsset, SoundBytes>> {
  const byFile = new Map<string, SoundBytes | undefined>();
  const sounds = new Map<ProjectAsset, SoundBytes>();
  for (const asset of job.project.library.media('sound').assets) {
    const { file } = asset.sound!;
    if (!byFile.has(file)) {
      const read = await readProjectSound(job.dir, file).catch((error: unknown) => {
        if (!job.force) throw error;
        job.warnings.push(`${messageOf(error)}; the sound is silent`);
        return undefined;
      });
      byFile.set(file, read);
      await job.workers.pause();
    }
    const read = byFile.get(file);
    if (read) sounds.set(asset, read);
  }
  return sounds;
}

/** For the formats that hold each sound as a file of its own, in the folder `sounds`. */
export async function looseSounds(
  job: ExportJob,
  fileName: (name: string) => string = uniqueNamer([]),
): Promise<{ entry: PlainSound; read: SoundBytes }[]> {
  return Array.from(await readSounds(job), ([{ name, type, tags, starter, sound }, read]) => {
    const { volume = 1, pitchVariation = 0, loopStart, loopEnd } = sound!;
    const file = `sounds/${fileName(safeName(name))}.${read.format}`;
    const settings = { volume, pitchVariation, loopStart, loopEnd };
    return { read, entry: { name, type, tags, starter: starter || undefined, file, ...settings } };
  });
}
