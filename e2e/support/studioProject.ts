import type { ProjectAsset } from '@shared/assets/asset';
import { transact } from '@shared/document/transaction';
import { createLayer } from '@shared/world/floor';
import { tileCell } from '@shared/world/tiles';
import { join } from 'node:path';
import { encodePng } from '../../electron/images/png';
import { writeNewProject } from '../../electron/storage/edit';
import { tempDir } from '../../testing/files';
import { projectOf, solidImage } from '../../testing/world';
import { countColor, expect, pixelsOn, type Editor } from './editor';
import { StudioPage } from './studio';

const ROOM = ['#######', '#.....#', '#..@..#', '#.....#', '#######'];

/** A colour for each number that no part of the editor has. */
export function colorOf(index: number, blue = 201): number[] {
  return [7 + (index % 8) * 32, 250 - (index >> 3) * 24, blue, 255];
}

/** A room with a rug, in which the hero is a cape and a head. Asset `i` is all `colorOf(i)`. */
export async function projectWith(assets: ProjectAsset[]): Promise<string> {
  const project = projectOf([ROOM], assets);
  transact(project, (tx) => {
    const parts = ['cape', 'head'].map((type) => ({ type, tags: {} }));
    tx.updateSettings({ characters: [{ name: 'hero', parts }] });
    const rug = project.library.find('rug');
    if (!rug) return;
    tx.put('floors', { ...project.floor(0)!, layers: [createLayer('Rugs', 'rugs')] });
    tx.setCell(0, 'rugs', 1, 1, tileCell(project.palette.intern(rug.id)));
  });
  const files = assets.map(
    ({ frames }, index) => [frames[0].file, encodePng(solidImage(16, 16, colorOf(index)))] as const,
  );
  const dir = join(tempDir(), 'Dungeon');
  await writeNewProject(dir, project, new Map(files));
  return dir;
}

export async function enterStudio(editor: Editor): Promise<StudioPage> {
  await editor.button('Assets').click();
  return new StudioPage(editor);
}

export const shows = (target: Parameters<typeof pixelsOn>[0], color: number[]) =>
  expect.poll(async () => countColor(await pixelsOn(target), color)).toBeGreaterThan(20);
