import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { formatRun } from '@shared/sim/moves';
import { cli, cliJson, cliProcess, tempDir } from '../../../testing/files';
import { randomMoves } from '../../../testing/game';
import { SAMPLE } from '../../../testing/sample';

describe('simulate', () => {
  it('prints the hero after the last tick', () => {
    const end = cliJson('simulate', SAMPLE, '--moves', 'right:15,wait:60');
    expect(end).toMatchObject({ tick: 75, y: 6.5, floor: 0, facing: 0, speed: 0 });
    expect(end.x).toBeCloseTo(10, 1);
    expect(Object.keys(end.parts)).toEqual(['shadow', 'torso', 'cape', 'head']);
    expect(end.parts.head).toBe('head_right');
    expect(cli('simulate', SAMPLE, '--moves', 'up:1').stdout).toContain('facing 90.0°');
  });

  it('replays a run to the same trace from the project and from its pack', () => {
    const [pack, file] = ['game.pack', 'run.txt'].map((name) => join(tempDir(), name));
    cliJson('export', SAMPLE, '-o', pack);
    const wander = formatRun({ options: {}, moves: randomMoves(1, 100) });
    writeFileSync(file, `\ufeffgoto=13.5/4.5:1\r\nwait:120\r\n${wander}\r\n`);
    const [fromProject, fromPack] = [SAMPLE, pack].map(
      (source) => cliProcess('simulate', source, '--replay', file, '--trace', '--json').stdout,
    );
    const trace = fromProject
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(trace.every(({ tick }, index) => tick === index + 1)).toBe(true);
    expect(trace[120].floor).toBe(1);
    expect(fromPack).toBe(fromProject);
  });

  it('exits with 2 for bad moves, and with 1 for a bad run file or no hero start', () => {
    const [empty, file] = ['Empty', 'run.txt'].map((name) => join(tempDir(), name));
    cli('new', empty);
    writeFileSync(file, 'right:soon');
    const failure = (status: number, text: string) => ({
      status,
      stdout: '',
      stderr: expect.stringContaining(text),
    });
    expect(cli('simulate', SAMPLE, '--moves', 'jump:3')).toEqual(
      failure(2, '"jump" is not a move'),
    );
    expect(cliProcess('simulate', SAMPLE)).toEqual(failure(2, '--moves'));
    expect(cli('simulate', SAMPLE, '--replay', file)).toEqual(failure(1, `${file}: "right:soon"`));
    expect(cliProcess('simulate', empty, '--moves', 'wait:1')).toEqual(failure(1, 'no hero start'));
  });
});
