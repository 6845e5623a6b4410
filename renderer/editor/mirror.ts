// Keeps the main process's mirror in step with the document. The mirror is what gets saved, and what
// survives a crash, so edits go there several times a second, in the middle of a stroke too.

import { deltaOf } from '@shared/document/delta';
import { appendPatch, emptyPatch, isEmptyPatch, type Patch } from '@shared/document/patch';
import { invoke } from '../platform/ipc';
import { editorPart, type Editor } from './editor';

const SYNC_MS = 250;

const unsent = editorPart((): { patch: Patch; timer?: number } => ({ patch: emptyPatch() }));

/** The editor's project must be equal to the session's mirror. */
export function startMirroring(editor: Editor): void {
  const pending = unsent(editor);
  const stop = editor.world.changed.subscribe((patch) => {
    appendPatch(pending.patch, patch);
    pending.timer ??= window.setTimeout(() => void syncDocument(editor), SYNC_MS);
  });
  editor.onClose(stop);
}

/**
 * Resolves once the mirror has every edit so far. Await it before a call that reads the project.
 * `flush` is the `project.flush` event that it answers.
 */
export async function syncDocument(editor: Editor, flush?: number): Promise<void> {
  if (editor.signal.aborted) return;
  const { world, history } = editor;
  const pending = unsent(editor);
  const { patch } = pending;
  window.clearTimeout(pending.timer);
  Object.assign(pending, { patch: emptyPatch(), timer: undefined });
  try {
    await invoke('project.sync', {
      session: editor.setup.session,
      delta: isEmptyPatch(patch) ? undefined : deltaOf(world, patch),
      revision: history.inGesture ? undefined : history.revision,
      flush,
    });
  } catch (error) {
    // A save must never go ahead without these edits, so they go again with the next ones.
    pending.patch = appendPatch(patch, pending.patch);
    throw error;
  }
}
