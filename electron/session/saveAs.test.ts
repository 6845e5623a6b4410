import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../../testing/files';
import { contentIn, plant, threeFloors, treeOf } from '../../testing/storage';
import { openWorkbench as open } from '../../testing/workbench';

describe('Save As, once the open project has gone from its place', () => {
  async function opened() {
    const [made, top] = [await threeFloors(), tempDir()];
    const dir = join(top, 'games/dungeon');
    fs.cpSync(made.dir, dir, { recursive: true });
    plant(dir, 'old.png', 'image');
    return { ...(await open(dir)), top, dir, copy: join(tempDir(), 'copy') };
  }

  test.each(['games/dungeon', 'games'])('copies the images after %s is renamed', async (name) => {
    const { workbench, answers, asked, top, copy } = await opened();
    fs.renameSync(join(top, name), join(top, `${name} 2`));
    answers.push(copy);
    await workbench.saveAs();
    expect([treeOf(copy)['old.png'], asked]).toEqual(['image', []]);
  });

  test('is what a save points to, and the save works once the folder is back', async () => {
    const { workbench, paint, shown, notices, dir } = await opened();
    paint(0, 0);
    fs.renameSync(dir, `${dir} 2`);
    await workbench.checkDisk();
    expect(notices).toEqual([expect.stringMatching(/is now .*dungeon 2\. .*Save As/)]);
    await expect(workbench.save()).rejects.toThrow(notices[0]);
    fs.renameSync(`${dir} 2`, dir);
    await workbench.save();
    expect(await contentIn(dir)).toEqual(shown());
  });

  test('asks where a folder was moved to, and writes nothing until it knows', async () => {
    const { workbench, answers, dir, copy } = await opened();
    const moved = join(tempDir(), 'elsewhere');
    fs.renameSync(dir, moved);
    answers.push(copy, 'Cancel');
    await workbench.saveAs();
    expect(fs.existsSync(copy)).toBe(false);
    answers.push(copy, 'Find Folder…', moved);
    await workbench.saveAs();
    expect(treeOf(copy)['old.png']).toBe('image');
  });
});
