import fs from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { isProjectFile } from '@shared/formats/project/layout';
import { memorySource, readProject } from '@shared/formats/project/read';
import { writeNewProject } from './edit';
import { fileError } from './errors';
import { addFirstRooms } from './firstRooms';
import { PACKAGE_ROOT } from './paths';

/** A folder of `assets`. */
type Shipped = 'starter' | 'sample' | 'sword';
/** What a new project holds. `rooms` is the starter with a small game laid out in it. */
export type Template = 'starter' | 'rooms' | 'sample';

/** Plain reads, which also work inside the packaged app's archive. */
function readTree(root: string, prefix = ''): [file: string, bytes: Uint8Array][] {
  return fs.readdirSync(join(root, prefix), { withFileTypes: true }).flatMap((entry) => {
    const file = prefix + entry.name;
    if (entry.name.startsWith('.')) return [];
    if (entry.isDirectory()) return readTree(root, `${file}/`);
    return [[file, fs.readFileSync(join(root, file))]];
  });
}

/** A project that ships with Undercroft, with its images by path. */
export function readTemplate(template: Shipped): {
  project: Project;
  images: Map<string, Uint8Array>;
} {
  const root = join(PACKAGE_ROOT, 'assets', template);
  let files;
  try {
    files = readTree(root);
  } catch (error) {
    throw fileError(root, 'read', error);
  }
  const { project } = readProject(memorySource(new Map(files)));
  return { project, images: new Map(files.filter(([file]) => !isProjectFile(file))) };
}

/** Makes a project from a template. It is named after its folder. */
export async function createProject(dir: string, template: Template): Promise<string> {
  const { project, images } = readTemplate(template === 'rooms' ? 'starter' : template);
  if (template === 'rooms') transact(project, addFirstRooms);
  const name = basename(resolve(dir));
  project.writeSettings({ ...project.settings, name });
  await writeNewProject(dir, project, images);
  return name;
}
