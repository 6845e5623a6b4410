import type { Problem } from '@shared/check/problem';
import type { ExportChoices, ExportOutcome } from '@shared/ipc/export';
import type { Editor } from '../../editor/editor';
import { syncDocument } from '../../editor/mirror';
import { editorStore } from '../../editor/store';
import { invoke } from '../../platform/ipc';

/** One export runs at a time. `hasExported` says that one has written its files. */
export const exportStore = editorStore({ busy: false, hasExported: false });
export const useExporting = exportStore.use;

export async function findBlockingErrors(editor: Editor): Promise<Record<string, Problem[]>> {
  await syncDocument(editor);
  return invoke('export.errors');
}

export async function runExport(
  editor: Editor,
  choices: ExportChoices,
  force: boolean,
): Promise<ExportOutcome | undefined> {
  exportStore.set(editor, { busy: true });
  try {
    await syncDocument(editor);
    const outcome = await invoke('export.run', { ...choices, force });
    if (outcome && 'result' in outcome) exportStore.set(editor, { hasExported: true });
    return outcome;
  } finally {
    exportStore.set(editor, { busy: false });
  }
}
