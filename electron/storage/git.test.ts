import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { updateFloor } from '@shared/edit/floors';
import { newId } from '@shared/ids';
import { removeAssets } from '@shared/tagging/remove';
import { cellAt } from '@shared/world/chunk';
import { createLayer, TERRAIN } from '@shared/world/floor';
import { terrainAt } from '@shared/world/source';
import { tileCell, tileIndex } from '@shared/world/tiles';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli } from '../../testing/files';
import { HAS_GIT, mergeBranches } from '../../testing/git';
import { contentOf, floorFile, paintWall, plant, threeFloors, treeOf } from '../../testing/storage';
import { asset, entity } from '../../testing/world';
import { DRIVER_FLAG } from './driverFlag';
import { editProject } from './edit';
import { driverExitCode, lacksMergeDriver, setUpMergeDriver, shellCommand } from './git';
import { loadProject } from './load';
import { readMarked } from './marked';

async function merge(...edits: Parameters<typeof mergeBranches>) {
  const merged = await mergeBranches(...edits);
  return { ...merged, ...(await loadProject(merged.dir)) };
}

describe.skipIf(!HAS_GIT)('two branches', () => {
  test('that each add an entity, an asset and a stamp merge with no conflict', async () => {
    const add = (project: Project) =>
      transact(project, (tx) => {
        tx.put('entities', entity('crate', 1, 0));
        tx.put('assets', asset('barrel', 'prop'));
        tx.put('stamps', {
          id: newId(),
          name: 'S',
          width: 1,
          height: 1,
          palette: [''],
          layers: [],
          entities: [],
        });
      });
    const { status, project, damaged } = await merge(add, add);
    expect({ status, damaged }).toEqual({ status: 0, damaged: [] });
    expect([project.entities.size, project.stamps.size]).toEqual([3, 2]);
    expect(project.library.assets.map(({ name }) => name)).toEqual(['barrel', 'barrel-2', 'old']);
  });

  test('that each add a floor 3 open whole, and the next save keeps the new number', async () => {
    const add = (x: number) => (project: Project) => {
      paintWall(project, 3, x);
      transact(project, (tx) => tx.put('entities', { ...entity('crate', x, 0), z: 3 }));
    };
    const { dir, status, project, damaged } = await merge(add(1), add(2));
    expect([status, damaged, project.floors.map(({ z }) => z)]).toEqual([0, [], [0, 1, 2, 3, 4]]);
    const crates = [...project.entities.values()].filter(({ z }) => z >= 3);
    expect(crates.map(({ z }) => z).sort()).toEqual([3, 4]);
    expect(cli('check', dir).stderr).toMatch(/two floors numbered 3, so .* is now floor 4/);

    await editProject(dir, (edited) => paintWall(edited, 5, 0));
    const saved = await loadProject(dir);
    expect([saved.renumbered!.size, saved.project.floor(4)]).toEqual([0, project.floor(4)]);
  });

  test('that paint apart on one floor merge with no conflict', async () => {
    const { status, project } = await merge(
      (ours) => paintWall(ours, 0, -40),
      (theirs) => paintWall(theirs, 0, 40),
    );
    expect(status).toBe(0);
    expect(project.grid(0, 'terrain').size).toBe(3);
  });

  describe("where one erases a floor's last banner and the other paints one far away", () => {
    const banner = (y: number, id: string) => (project: Project) =>
      transact(project, (tx) => tx.setCell(0, 'decor', 0, y, tileCell(project.palette.intern(id))));
    const prepare = (dir: string) =>
      editProject(dir, (project) => {
        transact(project, (tx) => updateFloor(tx, 0, { layers: [createLayer('Decor', 'decor')] }));
        for (const y of [20, 40, 60]) banner(y, 'other')(project);
        banner(0, 'old')(project);
      });
    const entryAt = (project: Project) =>
      project.palette.entries[tileIndex(cellAt(project.grid(0, 'decor'), 0, 80))];

    test('the floor loads with the new banner', async () => {
      const { status, project, damaged } = await merge(banner(0, ''), banner(80, 'old'), prepare);
      expect([status, damaged, entryAt(project)]).toEqual([0, [], 'old']);
    });

    test('it loads even if the asset went too, and finds it again when it comes back', async () => {
      const remove = (project: Project) => transact(project, (tx) => removeAssets(tx, ['old']));
      const { dir, damaged, original } = await merge(remove, banner(80, 'old'), prepare);
      expect(damaged).toEqual([]);
      await editProject(dir, (project) => paintWall(project, 0, 0));
      plant(dir, 'assets/old.json', contentOf(original)['assets/old.json']);
      expect(entryAt((await loadProject(dir)).project)).toBe('old');
    });
  });

  describe('with the driver', () => {
    const setUp = (dir: string) => expect(cli('git-setup', dir).status).toBe(0);
    const change =
      (type: string, x: number, terrain = 2) =>
      (project: Project) =>
        transact(project, (tx) => {
          tx.updateSettings({ types: [...project.settings.types, type] });
          tx.setCell(0, TERRAIN, x, 5, terrain);
        });

    test('merge neighbouring cells and two new types', async () => {
      const { dir, status, project } = await merge(change('a', 0), change('b', 1), setUp);
      expect([status, project.settings.types.slice(-2)]).toEqual([0, ['a', 'b']]);
      expect([0, 1].map((x) => terrainAt(project, x, 5, 0))).toEqual([2, 2]);
      expect(lacksMergeDriver(dir)).toBe(false);
    });

    test('mark only what was changed two ways, and name it', async () => {
      const { dir, status, stderr, damaged, project } = await merge(
        change('a', 0),
        change('b', 0, 1),
        setUp,
      );
      expect([status, damaged.length, project.settings.types.slice(-2)]).toEqual([
        1,
        1,
        ['a', 'b'],
      ]);
      expect(stderr).toContain('Floor 0: 1 cell at 0, 5');
      expect((await loadProject(dir, undefined, readMarked)).marked!.unknown!.size).toBe(0);
    });

    test("merge through the packaged app's own entry, which leaves other launches to the editor", async () => {
      const { dir, project } = await threeFloors();
      const sides = [undefined, 'a', 'b'].map((type, index) => {
        const side = project.clone();
        if (type) change(type, 0)(side);
        plant(dir, `side${index}`, contentOf(side)['undercroft.json']);
        return join(dir, `side${index}`);
      });
      const said: string[] = [];
      const run = (...args: string[]) =>
        driverExitCode(['/opt/undercroft', ...args], (line) => said.push(line));
      expect(run('--no-sandbox', DRIVER_FLAG, ...sides, 'game/undercroft.json')).toBe(0);
      expect(JSON.parse(treeOf(dir).side1).types.slice(-2)).toEqual(['a', 'b']);
      expect([run(DRIVER_FLAG, ...sides, 'notes.txt'), said]).toEqual([
        1,
        [expect.stringContaining('notes.txt')],
      ]);
    });

    test('still get conflict markers once Undercroft is uninstalled', async () => {
      const broken = (dir: string) => setUpMergeDriver(dir, shellCommand(["/no/it's 100% gone"]));
      const { dir, status } = await mergeBranches(change('a', 0), change('b', 1), broken);
      expect([status, treeOf(dir)['undercroft.json']]).toEqual([
        1,
        expect.stringContaining('<<<<<<<'),
      ]);
    });
  });

  test('that paint the same chunk conflict, which is reported by file and line', async () => {
    const { project, original, damaged } = await merge(
      (ours) => paintWall(ours, 1, 1),
      (theirs) => paintWall(theirs, 1, 2),
    );
    expect(damaged).toMatchObject([{ file: floorFile(original, 1), line: 5, floor: 1 }]);
    expect(project.floors.map(({ z }) => z)).toEqual([0, 2]);
  });
});
