// Keeps the main process's mirror in step with the document. The mirror is what gets saved, and what
// survives a crash, so edits go there several times a second, in the middle of a stroke too.
import { deltaOf } from '@shared/document/delta';
import { appendPatch, emptyPatch, isEmptyPatch } from '@shared/document/patch';
import { invoke } from '../app/ipc';
import type { OpenDocument } from '../document/store';
import { commitDraft } from '../ui/drafts';

const SYNC_MS = 250;

let link: { readonly session: number; readonly document: OpenDocument } | undefined;
let pending = emptyPatch();
let timer: number | undefined;

export function mirroredSession(): number | undefined {
  return link?.session;
}

/** Starts to mirror a document that is equal to the session's mirror. */
export function mirror(session: number, document: OpenDocument): void {
  stopMirroring();
  link = { session, document };
  document.world.changed.subscribe((patch) => {
    if (link?.document !== document) return;
    appendPatch(pending, patch);
    timer ??= window.setTimeout(() => void syncDocument(), SYNC_MS);
  });
}

export function stopMirroring(): void {
  window.clearTimeout(timer);
  [link, pending, timer] = [undefined, emptyPatch(), undefined];
}

async function send(flush?: number): Promise<void> {
  if (!link) return;
  const { world, history } = link.document;
  const patch = pending;
  window.clearTimeout(timer);
  [pending, timer] = [emptyPatch(), undefined];
  try {
    await invoke('project.sync', {
      session: link.session,
      delta: isEmptyPatch(patch) ? undefined : deltaOf(world, patch),
      revision: history.inGesture ? undefined : history.revision,
      flush,
    });
  } catch (error) {
    // A save must never go ahead without these edits, so they go again with the next ones.
    pending = appendPatch(patch, pending);
    throw error;
  }
}

/** Resolves once the mirror has every edit so far. Await it before a call that reads the project. */
export function syncDocument(): Promise<void> {
  return send();
}

/** Also counts a stroke that is under way, and text that is typed but not yet committed. */
export function flushDocument(flush: number): Promise<void> {
  commitDraft(document.activeElement);
  link?.document.history.finishGesture();
  return send(flush);
}
