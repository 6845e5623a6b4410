import { create } from 'zustand';
import type { Problem } from '@shared/check/problem';
import type { ExportChoices, ExportOutcome } from '@shared/ipc/export';
import { invoke } from '../app/ipc';
import { syncDocument } from '../project/sync';

/** One export runs at a time. */
export const useExporting = create<boolean>(() => false);

export async function findBlockingErrors(): Promise<Problem[]> {
  await syncDocument();
  return invoke('export.errors');
}

export async function runExport(
  choices: ExportChoices,
  force: boolean,
): Promise<ExportOutcome | undefined> {
  useExporting.setState(true, true);
  try {
    await syncDocument();
    return await invoke('export.run', {
      ...choices,
      force,
    });
  } finally {
    useExporting.setState(false, true);
  }
}
