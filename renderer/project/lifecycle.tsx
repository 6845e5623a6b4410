import { applyDelta, projectFrom } from '@shared/document/delta';
import type { FilesState, ProjectEvents, SessionState } from '@shared/ipc/project';
import { invoke, onEvent } from '../app/ipc';
import {
  closeDocument,
  currentDocument,
  edit,
  openDocument,
  useDocumentStore,
} from '../document/store';
import { showDialog } from '../ui/dialogs';
import { notify } from '../ui/toasts';
import { RecoveryDialog } from './RecoveryDialog';
import { NO_FILES, useLaunch, useProjectFiles } from './state';
import { flushDocument, mirror, mirroredSession, stopMirroring } from './sync';

export async function refreshRecent(): Promise<void> {
  useLaunch.setState({ recent: await invoke('project.recent') });
}

function showFiles(files: FilesState): void {
  const before = useProjectFiles.getState().damaged;
  const known = new Set(before.map(({ message }) => message));
  const [first, ...more] = files.damaged.filter(({ message }) => !known.has(message));
  if (first) notify(first.message + (more.length > 0 ? ` (and ${more.length} more)` : ''), 'error');
  // The same list keeps its identity, so that the checker does not run again for nothing.
  const damaged = !first && files.damaged.length === before.length ? before : files.damaged;
  useProjectFiles.setState({ ...files, damaged }, true);
}

function show(session: SessionState | undefined): void {
  useProjectFiles.setState(NO_FILES, true);
  if (!session) {
    stopMirroring();
    return closeDocument();
  }
  const document = openDocument(projectFrom(session.snapshot), session.dir);
  mirror(session.id, document);
  if (session.unsaved) document.history.markSaved(undefined);
  showFiles(session.files);
  if (session.files.recovery) void showDialog(<RecoveryDialog offer={session.files.recovery} />);
}

async function showCurrent(): Promise<void> {
  try {
    const session = await invoke('project.current', mirroredSession());
    if (session !== 'same') show(session);
    await refreshRecent();
  } finally {
    useLaunch.setState({ ready: true });
  }
}

function applyEdit({ label, delta, saved }: ProjectEvents['project.edit']): void {
  edit(label, (tx) => applyDelta(tx, delta));
  const { history } = currentDocument();
  if (saved !== undefined) history.markSaved(saved ? history.revision : undefined);
}

function showTitle(): void {
  const open = useDocumentStore.getState().document;
  const name = open && `${open.history.unsaved ? '• ' : ''}${open.world.settings.name} – `;
  const title = `${name ?? ''}Undercroft`;
  if (document.title !== title) document.title = title;
}

/** The main process decides which project is open, and the page follows. */
export function followSessions(): void {
  let showing = showCurrent();
  onEvent('project.switched', () => void (showing = showing.then(showCurrent, showCurrent)));
  onEvent('project.flush', (id) => void flushDocument(id));
  onEvent('project.saved', ({ revision }) => currentDocument().history.markSaved(revision));
  onEvent('project.edit', (change) => mirroredSession() !== undefined && applyEdit(change));
  onEvent('project.files', showFiles);
  onEvent('project.notice', ({ message, tone }) => notify(message, tone));
  useDocumentStore.subscribe(showTitle);
}
