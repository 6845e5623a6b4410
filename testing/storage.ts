import fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { canonicalFiles } from '@shared/formats/project/write';
import { TERRAIN } from '@shared/world/floor';
import { writeNewProject } from '../electron/storage/edit';
import { loadProject } from '../electron/storage/load';
import { tempDir } from './files';
import { asset, projectOf } from './world';

/** A project's canonical files as text, which compares with a readable difference. */
export function contentOf(project: Project): Record<string, string> {
  return Object.fromEntries(
    [...canonicalFiles(project)].map(([file, bytes]) => [file, Buffer.from(bytes).toString()]),
  );
}

/** What a reader gets from a folder. A damaged file is an error. */
export async function contentIn(dir: string): Promise<Record<string, string>> {
  const { project, damaged } = await loadProject(dir);
  if (damaged[0]) throw new Error(damaged[0].message);
  return contentOf(project);
}

/** Every file under a folder, byte for byte. */
export function treeOf(dir: string): Record<string, string> {
  const names = fs.readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort();
  return Object.fromEntries(
    names
      .filter((name) => fs.lstatSync(join(dir, name)).isFile())
      .map((name) => [name.replaceAll('\\', '/'), fs.readFileSync(join(dir, name), 'latin1')]),
  );
}

export function plant(dir: string, file: string, content: string | Uint8Array): void {
  fs.mkdirSync(dirname(join(dir, file)), { recursive: true });
  fs.writeFileSync(join(dir, file), content);
}

/** Three floors, a hero start and the asset `old`, on disk. */
export async function threeFloors(): Promise<{ dir: string; project: Project }> {
  const project = projectOf(
    [['#@<#'], ['#<>#'], ['#>.#']],
    [asset('old', 'tile', {}, { id: 'old' })],
  );
  const dir = join(fs.realpathSync.native(tempDir()), 'game');
  await writeNewProject(dir, project, new Map());
  return { dir, project };
}

export function floorFile(project: Project, z: number): string {
  return `floors/${project.floor(z)!.id}.floor`;
}

export function paintWall(project: Project, z: number, x: number, y = 5): void {
  transact(project, (tx) => tx.setCell(z, TERRAIN, x, y, 2));
}

export const CONFLICT = '<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> branch\n';

/** Puts conflict markers in a file, from its third line on. Returns the file as it was. */
export function addConflict(dir: string, file: string): string {
  const text = fs.readFileSync(join(dir, file), 'utf8');
  plant(dir, file, text.replace(/^.*\n.*\n/, `$&${CONFLICT}`));
  return text;
}
