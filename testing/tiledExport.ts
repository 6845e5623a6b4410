import type { Project } from '@shared/document/project';
import { fieldsOf } from '@shared/world/entity';
import { kindOf } from '@shared/world/kinds';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cliJson, tempDir } from './files';
import { importTiledMap } from './importTiled';
import { difference, readJsonMap, readTrimmed, runTiled } from './tiled';
import { projectOf } from './world';
import { renderFloor } from '../electron/inspecting/render';
import { withSource } from '../electron/inspecting/source';
import { writeNewProject } from '../electron/storage/edit';

export const hasTiled = runTiled('tmxrasterizer', '--version');

export function exported(dir: string, ...flags: string[]): string {
  const out = join(tempDir(), 'maps');
  cliJson('export', dir, '--format', 'tiled', '-o', out, ...flags);
  return out;
}

export function contentsOf(folder: string) {
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]);
}

export function importAll(...maps: string[]) {
  const target = { dir: tempDir(), project: projectOf(), newFiles: new Map<string, Uint8Array>() };
  const leftOut = maps.flatMap((map) => importTiledMap(target, map).leftOut);
  return { ...target, leftOut };
}

export async function saved(
  project: Project,
  files = new Map<string, Uint8Array>(),
): Promise<string> {
  const dir = tempDir();
  await writeNewProject(dir, project, files);
  return dir;
}

export function entitiesOf({ entities, settings }: Project) {
  const plain = [...entities.values()].map((each) => {
    const { kind, name, x, y, z, facing } = each;
    return { kind, name, x, y, z, facing, fields: fieldsOf(kindOf(settings, kind), each) };
  });
  return plain.sort((a, b) => a.z - b.z || a.y - b.y || a.x - b.x || a.kind.localeCompare(b.kind));
}

/** How far Tiled's drawing of a map, as it opens, is from ours of the floor. */
export async function differenceFromTiled(dir: string, z: number, map: string): Promise<number> {
  const [ours, theirs] = [join(tempDir(), 'ours.png'), join(tempDir(), 'theirs.png')];
  const { png } = await withSource(dir, (scene) => renderFloor(scene, { z }));
  writeFileSync(ours, png);
  expect(runTiled('tmxrasterizer', '--no-smoothing', map, theirs)).toBe(true);
  return difference(readTrimmed(ours), readTrimmed(theirs));
}

export function layerNamed(map: string, wanted: string) {
  return readJsonMap(map).layers.find(({ name }) => name === wanted)!;
}

/** A finite map's collision layer, as text. */
export function collisionOf(map: string, name = 'Collision'): string[] {
  const cells = layerNamed(map, name).data!.map((gid) => (gid ? '#' : '.'));
  return cells.join('').match(new RegExp(`.{${readJsonMap(map).width}}`, 'g'))!;
}
