import { InputError } from '@shared/errors';
import type { Pieces } from '@shared/formats/tiled/write/document';
import { writeJson } from '@shared/formats/tiled/write/json';
import { buildMaps } from '@shared/formats/tiled/write/maps';
import { writeTmx } from '@shared/formats/tiled/write/tmx';
import { writeWorld } from '@shared/formats/tiled/write/world';
import { GENERATED_NOTICE } from '@shared/pack/constants';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encodePng } from '../../images/png';
import type { OutputFile } from '../../outputs/file';
import { bakingOf, mapFileNames } from '../core/baking';
import type { Exporter, ExportJob, Output } from '../core/exporter';

const MAP_NAME = /(^|_)floor_-?\d+\.(tmx|json)$|\.world$/;

function joined(pieces: Pieces): Buffer {
  return Buffer.concat(
    pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece)),
  );
}

/** An export deletes nothing, but such a map no longer fits the tilesets. */
async function mapsOfFormerFloors(out: string, files: readonly OutputFile[]): Promise<string[]> {
  const written = new Set(files.map(({ path }) => path));
  const former: string[] = [];
  for (const name of await readdir(out).catch(() => [])) {
    const path = join(out, name);
    if (!MAP_NAME.test(name) || written.has(path)) continue;
    if ((await readFile(path, 'latin1').catch(() => '')).includes(GENERATED_NOTICE))
      former.push(path);
  }
  return former;
}

/** A map for each floor, as TMX and as JSON, the images of their tilesets, and a world for each map. */
async function write(job: ExportJob, out: string): Promise<Output> {
  const { project, dir } = job;
  const total = project.allFloors.length;
  if (total === 0) throw new InputError('there is no floor to make a Tiled map of', dir);
  job.report({ message: 'Baking tiles', done: 0, total });
  const baking = bakingOf(job);
  const names = mapFileNames(project);
  const stemOf = (map: string, z: number): string =>
    `${names.size > 1 ? `${names.get(map)}_` : ''}floor_${z}`;
  const { sheets, maps, worlds } = await buildMaps(baking.scene, baking, stemOf);
  const files: OutputFile[] = sheets.map(({ tileset, image }) => {
    return { path: join(out, tileset.image), data: encodePng(image) };
  });
  let done = 0;
  for await (const { stem, map } of maps) {
    files.push(
      { path: join(out, `${stem}.json`), data: joined(writeJson(map)) },
      { path: join(out, `${stem}.tmx`), data: joined(writeTmx(map)) },
    );
    job.report({ message: 'Baking tiles', done: ++done, total });
  }
  for (const [map, floors] of worlds) {
    const data = writeWorld(floors, project.settings.tileSize);
    if (floors.length > 0) files.push({ path: join(out, `${names.get(map)}.world`), data });
  }
  for (const path of await mapsOfFormerFloors(out, files))
    baking.warn(
      `${path} is of a ${path.endsWith('.world') ? 'map' : 'floor'} that the project no longer has by that name; delete it`,
    );
  return { files };
}

export const tiledExporter: Exporter = {
  name: 'tiled',
  label: 'Tiled',
  hint: 'A map a floor, for any Tiled importer.',
  icon: 'grid',
  target: 'folder',
  options: [],
  bakesRigs: true,
  write,
};
