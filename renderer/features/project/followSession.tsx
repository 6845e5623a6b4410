import { applyDelta } from '@shared/document/delta';
import type { FilesState, SessionState } from '@shared/ipc/project';
import type { Editor } from '../../editor/editor';
import { filesStore } from '../../editor/files';
import { startMirroring, syncDocument } from '../../editor/mirror';
import { onEvent } from '../../platform/ipc';
import { showDialog } from '../../ui/dialogs';
import { commitDraft } from '../../ui/drafts';
import { notify } from '../../ui/toasts';
import { RecoveryDialog } from './RecoveryDialog';

function showFiles(editor: Editor, files: FilesState): void {
  const before = filesStore.get(editor).damaged;
  const known = new Set(before.map(({ message }) => message));
  const [first, ...more] = files.damaged.filter(({ message }) => !known.has(message));
  if (first) notify(first.message + (more.length > 0 ? ` (and ${more.length} more)` : ''), 'error');
  // The same list keeps its identity, so that the checker does not run again for nothing.
  const damaged = !first && files.damaged.length === before.length ? before : files.damaged;
  filesStore.set(editor, { recovery: undefined, ...files, damaged });
}

/** Keeps an editor and the main process's session in step. */
export function followSession(editor: Editor, { unsaved, files }: SessionState): void {
  const { history } = editor;
  startMirroring(editor);
  if (unsaved) history.markSaved(undefined);
  showFiles(editor, files);
  if (files.recovery) void showDialog(<RecoveryDialog offer={files.recovery} />);

  const stops = [
    onEvent('project.files', (state) => showFiles(editor, state)),
    onEvent('project.saved', ({ revision }) => history.markSaved(revision)),
    onEvent('project.edit', ({ label, delta, saved }) => {
      editor.edit(label, (tx) => applyDelta(tx, delta));
      if (saved !== undefined) history.markSaved(saved ? history.revision : undefined);
    }),
    // A stroke that is under way counts, and so does text that is typed but not yet committed.
    onEvent('project.flush', (flush) => {
      commitDraft(document.activeElement);
      history.finishGesture();
      void syncDocument(editor, flush);
    }),
  ];
  for (const stop of stops) editor.onClose(stop);
}
