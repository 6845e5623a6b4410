import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { FileSprites } from '@shared/assets/fileSprites';
import { InputError, messageOf } from '@shared/errors';
import type { Pieces } from '@shared/formats/tiled/write/document';
import { writeJson } from '@shared/formats/tiled/write/json';
import { buildMaps } from '@shared/formats/tiled/write/maps';
import { writeTmx } from '@shared/formats/tiled/write/tmx';
import type { Exporter, ExportJob, Output, OutputFile } from '../core/exporter';
import { encodePng } from '../../images/png';
import { readProjectImage } from '../../images/read';

const MAP_NAME = /^floor_(-?\d+)\.(tmx|json)$/;

function joined(pieces: Pieces): Buffer {
  return Buffer.concat(
    pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece)),
  );
}

/** An export deletes nothing, but such a map no longer fits the tilesets. */
async function mapsOfFormerFloors({ project }: ExportJob, out: string): Promise<string[]> {
  const names = await readdir(out).catch(() => []);
  return names.filter((name) => {
    const z = MAP_NAME.exec(name)?.[1];
    return z !== undefined && !project.floor(Number(z));
  });
}

/** A map for each floor, as TMX and as JSON, and the images of their tilesets. */
async function write(job: ExportJob, out: string): Promise<Output> {
  const { project, dir } = job;
  const total = project.floors.length;
  if (total === 0) throw new InputError('there is no floor to make a Tiled map of', dir);
  const warn = (warning: string): void => {
    if (!job.warnings.includes(warning)) job.warnings.push(warning);
  };
  const sprites = new FileSprites((file) => readProjectImage(dir, file));
  job.report({ message: 'Baking tiles', done: 0, total });
  const { sheets, maps } = await buildMaps(
    { world: project, sprites },
    {
      warn,
      pause: () => job.workers.pause(),
      load: (asset) =>
        sprites.load(asset).catch((error: unknown) => {
          if (!job.force) throw error;
          warn(`${messageOf(error)}; the placeholder is written`);
        }),
    },
  );
  const files: OutputFile[] = sheets.map(({ tileset, image }) => {
    return { path: join(out, tileset.image), data: encodePng(image) };
  });
  let done = 0;
  for await (const { z, map } of maps) {
    files.push(
      { path: join(out, `floor_${z}.json`), data: joined(writeJson(map)), marked: true },
      { path: join(out, `floor_${z}.tmx`), data: joined(writeTmx(map)), marked: true },
    );
    job.report({ message: 'Baking tiles', done: ++done, total });
  }
  for (const name of await mapsOfFormerFloors(job, out))
    warn(`${join(out, name)} is of a floor that the project no longer has; delete it`);
  return { files };
}

export const tiledExporter: Exporter = {
  name: 'tiled',
  label: 'Tiled',
  hint: 'A map a floor, for Godot, Unity or Phaser.',
  icon: 'grid',
  target: 'folder',
  options: [],
  write,
};
