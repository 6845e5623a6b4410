import { atlasDocument } from '@shared/formats/plain/atlases';
import { plainFloor } from '@shared/formats/plain/floors';
import { bakeGame, plainGame } from '@shared/formats/plain/game';
import { withSortedKeys } from '@shared/pack/stored';
import type { Floor } from '@shared/world/floor';
import { mapIdOf } from '@shared/world/map';
import { join } from 'node:path';
import { encodePng } from '../../images/png';
import type { OutputFile } from '../../outputs/file';
import { bakingOf, mapFileNames } from '../core/baking';
import type { Exporter, ExportJob, Output } from '../core/exporter';
import { looseSounds } from '../core/sounds';

async function write(job: ExportJob, out: string): Promise<Output> {
  const baking = bakingOf(job);
  const total = job.project.allFloors.length + 1;
  job.report({ message: 'Packing the atlas', done: 0, total });
  const baked = await bakeGame(baking.scene, baking);
  const folders = mapFileNames(job.project);
  const fileOf = (floor: Floor): string =>
    `maps/${folders.get(mapIdOf(floor))}/floor_${floor.z}.json`;
  const json = (name: string, value: object): OutputFile => ({
    path: join(out, name),
    data: `${JSON.stringify(value)}\n`,
  });
  const files: OutputFile[] = [];
  for (const atlas of baked.atlases) {
    const image = { path: join(out, `${atlas.name}.png`), data: encodePng(atlas.image) };
    files.push(image, json(`${atlas.name}.json`, atlasDocument(atlas)));
    await baking.pause();
  }
  const places = new Map(Array.from(baked.assets.keys(), (id, index) => [id, index + 1]));
  const positions = Uint32Array.from(baked.palette.entries, (id) => places.get(id) ?? 0);
  for (const [done, floor] of baked.floors.entries()) {
    job.report({ message: 'Baking tiles', done: done + 1, total });
    files.push(json(fileOf(floor.floor), plainFloor(floor.world, floor, { ...baked, positions })));
    await baking.pause();
  }
  const sounds = await looseSounds(job);
  for (const { entry, read } of sounds)
    files.push({ path: join(out, entry.file), data: read.bytes });
  // Last, so that a game that watches it finds the rest in place.
  const { generator, ...game } = {
    ...plainGame(job.project, baked, fileOf),
    sounds: sounds.map(({ entry }) => entry),
  };
  return { files: [...files, json('game.json', { generator, ...withSortedKeys(game) })] };
}

export const jsonExporter: Exporter = {
  name: 'json',
  label: 'Plain files',
  hint: 'Atlases and JSON, for any engine.',
  icon: 'braces',
  target: 'folder',
  carriesLight: true,
  options: [],
  takesArtAlone: true,
  bakesRigs: true,
  carries: ['sound', 'effect'],
  write,
};
