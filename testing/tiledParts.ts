import { tempDir } from './files';
import { csvLayer, TILESET } from './tiled';
import { projectOf } from './world';
import { writeNewProject } from '../electron/storage/edit';

export const GROUND = csvLayer('g', [[1, 1, 1]]);
export const TRUE = '<properties><property name="collides" type="bool" value="true"/></properties>';

export function tilesetWith(inner: string): string {
  return TILESET.replace('</tileset>', `${inner}</tileset>`);
}

export function ground(width: number, height: number, name = 'g'): string {
  return csvLayer(name, Array(height).fill(Array(width).fill(1)));
}

export async function newProject(): Promise<string> {
  const dir = tempDir();
  await writeNewProject(dir, projectOf(), new Map());
  return dir;
}
