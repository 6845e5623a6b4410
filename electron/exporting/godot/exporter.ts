import { TILE_TYPE } from '@shared/assets/tileset';
import { loadArt } from '@shared/baking/art';
import { entriesInUse } from '@shared/baking/floors';
import { getOrCreate } from '@shared/collections';
import { bakeGame, type BakedGame } from '@shared/formats/plain/game';
import { GENERATED_NOTICE } from '@shared/pack/constants';
import { fold } from '@shared/words';
import { kindOf } from '@shared/world/kinds';
import { terrainRows } from '@shared/world/terrain';
import fs from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../../images/png';
import type { OutputFile } from '../../outputs/file';
import { PACKAGE_ROOT } from '../../storage/paths';
import { bakingOf, type Baking } from '../core/baking';
import type { Exporter, ExportJob, Output } from '../core/exporter';
import { looseSounds } from '../core/sounds';
import type { Context } from './context';
import { floorScene } from './floor';
import { fileNamer, forwarders, namesIn, sceneFault, textIn } from './folder';
import { gameResource, heroScene, mainScene, projectFile } from './game';
import { atlasFile, Sprites } from './sprites';
import { FOLDER, resourcePath } from './text';
import { Tiles, TILESET_FILE } from './tiles';

const SCRIPTS = join(PACKAGE_ROOT, 'assets/godot');
const PROJECT_FILE = 'project.godot';

/** All tile and terrain art, used or not, since the user's own scenes may paint with it. */
async function tilesOf(baking: Baking, baked: BakedGame, out: string): Promise<Tiles> {
  const { settings } = baking.scene.world;
  const rows = terrainRows(settings);
  const used = new Set(await entriesInUse(baked.floors, baked.palette, baking.pause));
  const tiles = baked.arts.flatMap((art) => {
    const ofType = rows.filter(({ type }) => type && type === art.asset?.type);
    const row = ofType.find(({ facing }) => facing === art.asset?.tags.facing) ?? ofType[0];
    return row || used.has(art.id) || art.asset?.type === TILE_TYPE ? { art, row } : [];
  });
  const colors = await loadArt(baking.scene, new Set(rows.map(({ color }) => color)), baking);
  const swatches = rows.map((row) => ({ row, art: colors.find(({ id }) => id === row.color)! }));
  return new Tiles(settings.tileSize, tiles, swatches, textIn(join(out, FOLDER, TILESET_FILE)));
}

/** Gives a floor's file by the name of its map. A folder that is there keeps its letter case. */
function floorFiles({ project }: ExportJob, out: string): (map: string, z: number) => string {
  const [fileName, there] = [fileNamer(), namesIn(join(out, FOLDER, 'maps'))];
  const folders = new Map(
    project.maps.map(({ name }) => {
      const wanted = fileName(name);
      return [name, there.find((folder) => fold(folder) === fold(wanted)) ?? wanted];
    }),
  );
  return (map, z) => `maps/${folders.get(map)}/floor_${z}.tscn`;
}

function standIns({ scene: { world }, warn }: Baking, out: string): Context['standInFor'] {
  const faults = new Map<string, string>();
  return (kind) => {
    const scene = kindOf(world.settings, kind)?.godotScene;
    const fault = scene && getOrCreate(faults, scene, () => sceneFault(out, scene) ?? '');
    if (!fault) return scene;
    warn(`the scene of the kind "${kind}", ${scene}, ${fault}; its entities are plain nodes`);
    return undefined;
  };
}

async function write(job: ExportJob, out: string): Promise<Output> {
  const { project } = job;
  const baking = bakingOf(job);
  const total = project.allFloors.length + 1;
  job.report({ message: 'Packing the atlas', done: 0, total });
  const baked = await bakeGame(baking.scene, baking);
  const fileOf = floorFiles(job, out);
  const context: Context = {
    baked,
    tiles: await tilesOf(baking, baked, out),
    sprites: new Sprites(baked),
    sceneOf: (map, z) => resourcePath(fileOf(map, z)),
    standInFor: standIns(baking, out),
  };
  const floors = new Map<string, string>();
  for (const floor of baked.floors) {
    job.report({ message: 'Writing scenes', done: floors.size + 1, total });
    floors.set(fileOf(floor.world.map.name, floor.floor.z), floorScene(context, floor));
    await baking.pause();
  }

  const files: OutputFile[] = [];
  const add = (file: string, data: OutputFile['data']): void =>
    void files.push({ path: join(out, FOLDER, file), data });
  const tileset = context.tiles.files();
  const atlases = baked.atlases.map(({ name, image }) => [atlasFile(name), image] as const);
  for (const [file, image] of [...tileset.images, ...atlases]) {
    add(file, encodePng(image));
    await baking.pause();
  }
  for (const name of fs.readdirSync(SCRIPTS).sort())
    add(
      `scripts/${name}`,
      `# ${GENERATED_NOTICE}\n${fs.readFileSync(join(SCRIPTS, name), 'utf8')}`,
    );
  add(TILESET_FILE, tileset.text);
  for (const [file, text] of [...context.sprites.files(), ...floors, ...forwarders(out, floors)])
    add(file, text);
  const sounds = await looseSounds(job, fileNamer());
  for (const { entry, read } of sounds) {
    add(entry.file, read.bytes);
    if (read.format === 'flac' || (read.format === 'ogg' && !/vorbis/i.test(read.codec)))
      baking.warn(
        `the sound "${entry.name}" is ${read.codec}, which Godot cannot play; use WAV, Ogg Vorbis or MP3`,
      );
  }
  add(
    'game.tres',
    gameResource(
      context,
      project,
      sounds.map(({ entry }) => entry),
    ),
  );
  add('hero.tscn', heroScene(context, project));
  add('main.tscn', mainScene());
  const path = join(out, PROJECT_FILE);
  const hasProject = namesIn(out).some((name) => fold(name) === PROJECT_FILE);
  return { files: hasProject ? files : [...files, { path, data: projectFile(project.settings) }] };
}

export const godotExporter: Exporter = {
  name: 'godot',
  label: 'Godot 4',
  hint: 'Scenes, and a project that runs.',
  icon: 'gamepad',
  target: 'folder',
  options: [],
  bakesRigs: true,
  carries: ['sound'],
  write,
};
