import { spriteImage } from '@shared/assets/sprite';
import { InputError } from '@shared/errors';
import { hhaFrames, hhaPixels, hhaTables, partlyTaggedWarnings } from '@shared/formats/hha';
import { LIMITS } from '@shared/limits';
import { hhaHeader } from '@shared/pack/constants';
import { format, parse } from 'node:path';
import { mapWithProgress, type Exporter, type ExportJob, type Output } from '../core/exporter';
import { cutFrames } from '../core/frames';
import { pixelsOfCuts, type Cut } from '../core/pictures';

const FRAMES_A_STEP = 64;

async function bitmapPixels(job: ExportJob, cuts: readonly Cut[]): Promise<Uint8Array[]> {
  const steps = Array.from({ length: Math.ceil(cuts.length / FRAMES_A_STEP) }, (_, step) =>
    cuts.slice(step * FRAMES_A_STEP, (step + 1) * FRAMES_A_STEP),
  );
  const pixels = await mapWithProgress(job, 'Converting images', steps, async (step) =>
    (await pixelsOfCuts(job.dir, step)).map((data, index) => {
      const { picture } = step[index]!;
      return hhaPixels(spriteImage({ ...picture, x: 0, y: 0, image: { ...picture, data } }));
    }),
  );
  return pixels.flat();
}

/** The header lies beside the file: `game.hha` has `game.h`. */
function headerPath(out: string): string {
  const { dir, name, base, ext } = parse(out);
  return format({ dir, name: ext.toLowerCase() === '.hha' ? name : base, ext: '.h' });
}

async function write(job: ExportJob, out: string): Promise<Output> {
  const { settings, library } = job.project;
  const frames = hhaFrames(settings, library);
  const pictures = await cutFrames(
    job,
    frames.map(({ frame }) => frame),
  );
  const bitmaps = frames.flatMap((entry) => {
    const picture = pictures.get(entry.frame);
    if (!picture) return [];
    const { frameWidth: width, frameHeight: height } = picture;
    return { ...entry, picture, width, height, pivot: entry.frame.pivot };
  });
  if (bitmaps.reduce((sum, { width, height }) => sum + width * height * 4, 0) > LIMITS.fileBytes) {
    throw new InputError(`would be over the limit of ${LIMITS.fileBytes} bytes`, out);
  }
  job.warnings.push(...partlyTaggedWarnings(settings, library));
  const data = [hhaTables(bitmaps), ...(await bitmapPixels(job, bitmaps))];
  return {
    files: [
      { path: headerPath(out), data: hhaHeader(job.project) },
      { path: out, data },
    ],
  };
}

export const hhaExporter: Exporter = {
  name: 'hha',
  label: 'Handmade Hero',
  hint: 'A .hha file of art, and a C header.',
  icon: 'binary',
  target: { name: 'Handmade Hero assets', extensions: ['hha'] },
  takesArtAlone: true,
  options: ['typeIds'],
  write,
};
