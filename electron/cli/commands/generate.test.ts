import { transact } from '@shared/document/transaction';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cli, cliJson, tempDir } from '../../../testing/files';
import { editProject } from '../../storage/edit';

it('builds an adventure from the stamps that can be rooms, and names the others', async () => {
  const dir = join(tempDir(), 'game');
  cliJson('new', dir);
  await editProject(dir, (project) =>
    transact(project, (tx) => {
      for (const [id, name, value] of [
        ['aaaaaaaaaaaa', 'Yard', 1],
        ['bbbbbbbbbbbb', 'Rock', 2],
      ] as const) {
        const terrain = Array<number>(25).fill(value);
        tx.put('stamps', {
          id,
          name,
          width: 5,
          height: 5,
          terrain,
          palette: [''],
          layers: [],
          entities: [],
        });
      }
    }),
  );
  const refusal = 'the stamp "Rock" cannot be a room: it has no floor';
  const { stdout, stderr } = cli(
    'generate',
    dir,
    '--adventure',
    '--no-boss',
    '--small-keys',
    '3',
    '--json',
  );
  expect(stderr).toContain(`warning: ${refusal}`);
  expect(JSON.parse(stdout)).toMatchObject({ rooms: 20, smallKeys: 3, switches: 1, stampRooms: 4 });
  expect(cliJson('check', dir)).toEqual({ problems: [] });
  for (const [name, error] of [
    ['rock', refusal],
    ['Moat', 'there is no stamp "Moat"'],
  ])
    expect(cli('generate', dir, '--stamp', name)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(error),
    });
});
