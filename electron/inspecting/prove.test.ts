import { analyze } from '@shared/check/problems';
import { prove } from '@shared/proof/prove';
import { winningRoute } from '@shared/proof/route';
import { playRoute } from '@shared/proof/runs';
import { finish } from '@shared/proof/steps';
import { parseRun } from '@shared/sim/moves';
import { playRun } from '@shared/sim/trace';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli, cliJson, CORPUS, ROOT, tempDir } from '../../testing/files';
import { importTiledMap } from '../../testing/importTiled';
import { dungeon } from '../../testing/logic';
import { safeSampleCopy, SAMPLE } from '../../testing/sample';
import { projectOf } from '../../testing/world';
import { writeNewProject } from '../storage/edit';
import { loadProject } from '../storage/load';

const DUNGEONS = join(CORPUS, 'dungeons');

describe('undercroft prove', () => {
  it('gives runs that `simulate` plays to a win and into the trap, from a project and its pack', async () => {
    const dir = join(tempDir(), 'Game');
    const project = dungeon(
      { main: [['.Ss@So']], cave: [['1.E']] },
      { o: ['portal', { to: '1' }] },
      [{ name: 'small_key' }],
    );
    await writeNewProject(dir, project, new Map());
    const { status, stdout } = cli('prove', dir, '--json');
    const proof = JSON.parse(stdout);
    expect([status, proof.verdict, proof.at]).toEqual([
      1,
      'soft-lock',
      { map: 'main', floor: 0, x: 1, y: 0 },
    ]);

    const [pack, replay] = [`${dir}.pack`, `${dir}.txt`];
    cliJson('export', dir, '-o', pack);
    expect(JSON.parse(cli('prove', pack, '--json').stdout)).toEqual(proof);
    writeFileSync(replay, stdout);
    expect(cliJson('simulate', pack, '--replay', replay)).toMatchObject({
      status: 'won',
      map: 'cave',
    });
    expect(cliJson('simulate', dir, '--moves', proof.trap)).toMatchObject({
      status: 'playing',
      variables: { small_key: 0 },
    });
  });

  it('passes the sample, once a crate that could jam is gone', async () => {
    expect(cliJson('prove', SAMPLE)).toMatchObject({
      verdict: 'unknown',
      reason: expect.stringContaining('This crate could jam'),
    });
    expect(cliJson('prove', await safeSampleCopy())).toMatchObject({
      verdict: 'safe',
      moves: expect.any(String),
      trap: null,
    });
  });
});

describe('projects that the first release got wrong', () => {
  it.each([
    ['crate-jam', 'unknown', ['not-proved']],
    ['crate-on-stair', 'unknown', ['not-proved']],
    ['crate-softlock', 'unknown', ['not-proved']],
    ['lethal', 'safe', ['sure-death']],
    ['bypass', 'safe', ['lock-bypassed', 'patrol-through-wall']],
    ['key-through-wall', 'unfinishable', ['exit-unreachable']],
    ['key-offgrid-behind-door', 'unfinishable', ['key-behind-door']],
  ])('%s is %s', async (name, verdict, codes) => {
    const dir = tempDir();
    execFileSync('tar', ['-xzf', join(ROOT, `testing/fixtures/faults/${name}.tar.gz`)], {
      cwd: dir,
    });
    const { project } = await loadProject(join(dir, name));
    const { game, problems, notes } = finish(analyze(project));
    expect(game.proof!.verdict).toBe(verdict);
    expect([...problems, ...notes].map(({ code }) => code)).toEqual(expect.arrayContaining(codes));
    if (verdict !== 'unfinishable') return;
    const { hero, status } = await playRun(project, parseRun('right:90,left:60,down:90'));
    expect([hero.keys, status]).toEqual([[], 'playing']);
  });
});

describe.skipIf(!existsSync(DUNGEONS))('published dungeons', () => {
  it('get their verdicts, and the bot wins each that can be won', async () => {
    const verdicts = JSON.parse(readFileSync(join(DUNGEONS, 'verdicts.json'), 'utf8'));
    for (const [file, expected] of Object.entries(verdicts)) {
      const project = projectOf();
      importTiledMap({ project, dir: tempDir(), newFiles: new Map() }, join(DUNGEONS, file), {
        walls: ['Walls'],
      });
      const { verdict, exploration, win } = finish(prove(project));
      expect(verdict, file).toBe(expected);
      const played = win && (await playRoute(project, finish(winningRoute(exploration, win))));
      expect(played?.simulation.status, file).toBe(win && 'won');
    }
  }, 300_000);
});
