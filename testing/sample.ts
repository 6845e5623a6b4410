import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { transact } from '@shared/document/transaction';
import { editProject } from '../electron/storage/edit';
import { ROOT, tempDir } from './files';

/**
 * The Sunken Crypt, as the first release shipped it, in format 1. It is only ever read. Tests use it
 * in place of `assets/sample`, which is free to change.
 */
export const SAMPLE = join(ROOT, 'testing/fixtures/v1/sample');

/** A copy that may be changed. Its first save upgrades it. */
export function sampleCopy(dir = join(tempDir(), 'Dungeon')): string {
  cpSync(SAMPLE, dir, { recursive: true });
  return dir;
}

/** A copy that is proved safe. As shipped it has a crate that could jam a passage: here, a barrel. */
export async function safeSampleCopy(): Promise<string> {
  const dir = sampleCopy();
  await editProject(dir, (project) => {
    const crate = [...project.entities.values()].find(
      ({ kind, x, y, z }) => kind === 'crate' && x === 6.5 && y === 15.5 && z === 1,
    )!;
    transact(project, (tx) =>
      tx.put('entities', { ...crate, kind: 'prop', fields: { variant: 'barrel' } }),
    );
  });
  return dir;
}
