import { applyDelta } from '@shared/document/delta';
import type { FilesState, MergeQuestion, SessionState } from '@shared/ipc/project';
import type { Side } from '@shared/merge/conflict';
import type { Editor } from '../../editor/editor';
import { damagedFloorTitle, filesStore } from '../../editor/files';
import { startMirroring, syncDocument } from '../../editor/mirror';
import { invoke, onEvent } from '../../platform/ipc';
import { showDialog } from '../../ui/dialogs';
import { commitDraft } from '../../ui/drafts';
import { dismissErrors, notify } from '../../ui/toasts';
import { RecoveryDialog } from './RecoveryDialog';

function showFiles(editor: Editor, files: FilesState): void {
  const before = filesStore.get(editor).damaged;
  const known = new Set(before.map(({ message }) => message));
  const [first, ...more] = files.damaged.filter(({ message }) => !known.has(message));
  if (first) {
    const title = first.floor === undefined ? '' : `${damagedFloorTitle(first, editor.world)}. `;
    notify(title + first.message + (more.length > 0 ? ` (and ${more.length} more)` : ''), 'error');
  }
  if (before.length > 0 && files.damaged.length === 0) dismissErrors();
  for (const note of files.renumbered)
    if (!filesStore.get(editor).renumbered.includes(note)) notify(note, 'warning');
  // The same list keeps its identity, so that the checker does not run again for nothing.
  const damaged = !first && files.damaged.length === before.length ? before : files.damaged;
  editor.world.writeUnread(damaged);
  filesStore.set(editor, { recovery: undefined, ...files, damaged });
}

async function askAboutConflicts(question: MergeQuestion): Promise<void> {
  let picks: Map<string, Side> | undefined;
  try {
    const { MergeDialog } = await import('./MergeDialog');
    await showDialog(
      <MergeDialog question={question} onMerge={(chosen) => (picks = new Map(chosen))} />,
    );
  } finally {
    await invoke('project.decide', picks);
  }
}

/** The branches are merged first, so that work from a crash is set beside the whole project. */
async function offerWaitingWork(editor: Editor): Promise<void> {
  if (filesStore.get(editor).marked.length > 0) await invoke('project.mergeMarked');
  const { recovery } = filesStore.get(editor);
  if (recovery && !editor.signal.aborted) await showDialog(<RecoveryDialog offer={recovery} />);
}

/** Keeps an editor and the main process's session in step. */
export function followSession(editor: Editor, { unsaved, files }: SessionState): void {
  const { history } = editor;
  startMirroring(editor);
  if (unsaved) history.markSaved(undefined);
  showFiles(editor, files);

  const stops = [
    onEvent('project.files', (state) => showFiles(editor, state)),
    onEvent('project.conflicts', (question) => void askAboutConflicts(question)),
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
  void offerWaitingWork(editor);
}
