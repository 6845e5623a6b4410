// The fixtures were written by the release, and are never to be written again.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entitiesOf } from '@shared/world/source';
import { everyFeature } from '../../testing/everyFeature';
import { ROOT, tempDir } from '../../testing/files';
import { addConflict, contentIn, contentOf, paintWall, plant } from '../../testing/storage';
import { projectDataPath } from '../files/projectData';
import { loadProject } from '../storage/load';
import { EditorSession } from './editorSession';
import type { Host } from './host';

const FROZEN = join(ROOT, 'testing/fixtures/v1');

function copyOf(fixture: string): string {
  const dir = fs.realpathSync.native(tempDir());
  fs.cpSync(join(FROZEN, fixture), dir, { recursive: true });
  return dir;
}

/** With no page, so the session makes the edits itself. */
async function open(dir: string, kept?: 'recovery' | 'backups'): Promise<EditorSession> {
  const userData = tempDir();
  if (kept)
    fs.cpSync(join(FROZEN, 'session', kept), projectDataPath(userData, kept, dir), {
      recursive: true,
    });
  const host = { userData, send: () => undefined, flush: async () => false };
  return new EditorSession(host as unknown as Host, dir, await loadProject(dir));
}

test('a recovery log gives what the release saved after the same edits', async () => {
  const dir = copyOf('project');
  const session = await open(dir, 'recovery');
  expect(session.files.recovery?.files).toContain('Project settings');
  await session.recover();
  const edited = await contentIn(join(FROZEN, 'session/edited'));
  expect(contentOf(session.project)).toEqual(edited);
  // The edits inserted a floor above the cellar, and moved the sign from there to a new one.
  const kindsOn = (z: number) =>
    entitiesOf(session.project, z)
      .map(({ kind }) => kind)
      .sort();
  expect([-2, 0, 5].map(kindsOn)).toEqual([[], ['hero_start', 'key'], ['note', 'sign']]);
  await session.save();
  expect(await contentIn(dir)).toEqual(edited);
});

test('a backup brings the whole project back', async () => {
  const dir = copyOf('session/edited');
  const session = await open(dir, 'backups');
  expect(session.files.backups).toHaveLength(1);
  await session.restoreBackup(session.files.backups[0]);
  await session.save();
  expect(await contentIn(dir)).toEqual(contentOf(everyFeature()));
});

test('a damaged floor keeps its entities through a save in version 2 and a repair', async () => {
  const dir = copyOf('project');
  const cellar = 'floors/cellar000001.floor';
  const whole = addConflict(dir, cellar);
  const session = await open(dir);
  expect(session.damaged.map(({ file }) => file)).toEqual([cellar]);
  paintWall(session.project, 0, 0);
  await session.save();
  expect(JSON.parse(fs.readFileSync(join(dir, 'undercroft.json'), 'utf8')).version).toBe(2);
  plant(dir, cellar, whole);
  const expected = everyFeature();
  paintWall(expected, 0, 0);
  expect(await contentIn(dir)).toEqual(contentOf(expected));
  await session.readDisk();
  await session.reload();
  expect(entitiesOf(session.project, -1)).toMatchObject([{ kind: 'sign', floor: 'cellar000001' }]);
});
