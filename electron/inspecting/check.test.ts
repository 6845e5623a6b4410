import { dismiss, dismissalId, setLevel } from '@shared/check/policy';
import { transact } from '@shared/document/transaction';
import { canonicalFiles } from '@shared/formats/project/write';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli, cliJson, tempDir } from '../../testing/files';
import { SAMPLE, sampleCopy } from '../../testing/sample';
import { findProblems, playSolution } from '../../testing/solve';
import { drawMap } from '../../testing/terrain';
import { asset, entity, projectOf } from '../../testing/world';
import { writeNewProject } from '../storage/edit';
import { loadProject } from '../storage/load';
import { checkProject } from './check';

function created(): string {
  const dir = join(tempDir(), 'Dungeon');
  cliJson('new', dir);
  return dir;
}

async function written(...content: Parameters<typeof projectOf>): Promise<string> {
  const dir = join(tempDir(), 'Dungeon');
  await writeNewProject(dir, projectOf(...content), new Map());
  return dir;
}

const filesOf = async (dir: string) => canonicalFiles((await loadProject(dir)).project);

describe("the first release's sample", () => {
  it('is as it was shipped', () => {
    const hash = createHash('sha256');
    for (const file of readdirSync(SAMPLE, { recursive: true, encoding: 'utf8' }).sort())
      if (/\.(json|floor|png)$/.test(file)) hash.update(readFileSync(join(SAMPLE, file)));
    expect(hash.digest('hex')).toBe(
      '8aad66e559f384ae43fb11912dfa5c73fb68437a0e7ff00e3a50785702958735',
    );
  });

  it('opens whole, has no problem, and the bot finishes it', async () => {
    const { project, damaged } = await loadProject(SAMPLE);
    const filesIn = (folder: string): number => readdirSync(join(SAMPLE, folder)).length;
    expect(damaged).toEqual([]);
    expect(project.floors).toHaveLength(3);
    expect(project.assets.size).toBe(filesIn('assets'));
    expect(project.entities.size).toBe(filesIn('entities'));
    expect((await checkProject(SAMPLE, project, damaged)).problems).toEqual([]);
    expect((await playSolution(project)).status).toBe('won');
  });
});

describe('undercroft check', () => {
  it('passes a new project', () => {
    expect(cliJson('check', created())).toEqual({ problems: [] });
  });

  it('passes with a warning, unless it is strict', async () => {
    const dir = await written([['@#.']]);
    const { status, stdout, stderr } = cli('check', dir);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^warning: floor 0 at 2, 0: .* \[area-unreachable\]\n$/);
    expect(stderr).toContain('1 warning');
    expect(cli('check', dir, '--strict').status).toBe(1);
  });

  it('obeys what the project dismisses or lowers, and so does export', async () => {
    const project = projectOf([['@<#.']], [entity('exit', 3, 0), asset('gone', 'prop')]);
    const id = dismissalId(project, findProblems(project)[0]);
    transact(project, (tx) => {
      dismiss(tx, { id, reason: 'Leads to the sequel' });
      setLevel(tx, 'exit-unreachable', 'warning');
      setLevel(tx, 'missing-file', 'off');
    });
    const [dir, pack] = [join(tempDir(), 'Dungeon'), join(tempDir(), 'game.ucpack')];
    await writeNewProject(dir, project, new Map());
    const { status, stdout, stderr } = cli('check', dir, '--json');
    expect(status).toBe(0);
    expect(stderr).toContain('2 warnings (1 dismissed, 1 check off).');
    expect(JSON.parse(stdout).dismissed).toMatchObject([
      { code: 'unpaired-stair', reason: 'Leads to the sequel' },
    ]);
    expect(cli('export', dir, '-o', pack)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('gone.png'),
    });
  });

  it('fails with an error, and still prints JSON', async () => {
    const { status, stdout } = cli(
      'check',
      await written([['@<']], [entity('exit', 1, 0)]),
      '--json',
    );
    expect(status).toBe(1);
    expect(JSON.parse(stdout).problems).toEqual([
      {
        severity: 'error',
        code: 'unpaired-stair',
        message: expect.any(String),
        map: 'main',
        floor: 0,
        x: 1,
        y: 0,
      },
    ]);
  });

  it('names the map where there are several, and can keep to one', async () => {
    const dir = join(tempDir(), 'Dungeon');
    const project = projectOf([['.@#.']], [entity('exit', 0, 0)]);
    drawMap(project, [['@#E']], 'cave');
    await writeNewProject(dir, project, new Map());
    expect(cli('check', dir).stdout).toMatch(/^error: cave, floor 0 at 2, 0: /);
    expect(cliJson('check', dir, '--map', 'Main').problems).toMatchObject([{ map: 'main' }]);
    expect(cli('check', dir, '--map', 'town').stderr).toContain('town');
  });

  it('names a missing image and a damaged floor', async () => {
    const dir = sampleCopy();
    const image = (await loadProject(dir)).project.library.assets[0]!.frames[0]!.file;
    rmSync(join(dir, image));
    const floor = `floors/${readdirSync(join(dir, 'floors'))[0]}`;
    writeFileSync(join(dir, floor), `<<<<<<< HEAD\n${readFileSync(join(dir, floor))}`);
    const { status, stdout } = cli('check', dir, '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).problems.slice(0, 2)).toMatchObject([
      { code: 'damaged-file', file: floor },
      { code: 'missing-file', file: image },
    ]);
  });
});

describe('undercroft generate', () => {
  const flags = ['--seed', '-7', '--rooms', '9', '--floors', '4', '--keys', '2', '--varied'];

  it('gives the same files for the same seed, whatever was on those floors', async () => {
    const [fresh, used] = [created(), created()];
    cliJson('generate', used, '--seed', '2', '--monsters', '5');
    expect(cliJson('generate', fresh, ...flags)).toMatchObject({ rooms: 9, floors: 4, keys: 2 });
    expect(cli('generate', used, ...flags).stderr).toContain(
      'Replaced: Floor 0, Floor 1, Floor 2.',
    );
    expect(await filesOf(used)).toEqual(await filesOf(fresh));
    expect(cliJson('check', used)).toEqual({ problems: [] });
  });

  it('refuses bad numbers and changes nothing', async () => {
    const dir = await written([['@.']]);
    const before = await filesOf(dir);
    expect(cli('generate', dir, '--rooms', 'many').status).toBe(2);
    expect(cli('generate', dir, '--floors', '0').status).toBe(2);
    const { status, stderr } = cli('generate', dir, '--rooms', '2', '--floors', '3');
    expect([status, stderr]).toEqual([2, 'error: 3 floors need at least 3 rooms, not 2\n']);
    expect(await filesOf(dir)).toEqual(before);
  });
});
