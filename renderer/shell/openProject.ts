import { projectFrom } from '@shared/document/delta';
import type { Response } from '@shared/ipc/contract';
import type { SessionState } from '@shared/ipc/project';
import { Commands } from '../editor/commands';
import { Editor } from '../editor/editor';
import { toolHost } from '../editor/map/toolHost';
import { followSession } from '../features/project/followSession';
import { refreshRecent } from '../features/project/recent';
import { appStore, stateChanged } from '../platform/appStore';
import { invoke, onEvent } from '../platform/ipc';
import { readImage, readThumbnails } from '../platform/readImage';
import { closeDialogs } from '../ui/dialogs';
import { dismissErrors } from '../ui/toasts';
import { COMMANDS, FEATURES } from './features';

interface OpenProject {
  /** False until it is known whether a project opens at launch. */
  readonly ready: boolean;
  readonly editor?: Editor;
  readonly commands: Commands;
}

function commandsFor(editor?: Editor): Commands {
  return new Commands(editor, COMMANDS, () =>
    FEATURES.flatMap((feature) => feature.changingCommands?.(editor) ?? []),
  );
}

export const useOpenProject = appStore<OpenProject>({ ready: false, commands: commandsFor() });

const carried = new Map<object, object>();

function openEditor({ id, dir, snapshot, isNew }: SessionState): Editor {
  const editor = new Editor(projectFrom(snapshot), {
    session: id,
    dir,
    isNew,
    readImage,
    readThumbnails,
    readSound: (file) => invoke('images.sound', file),
    carried,
  });
  toolHost(editor).add(FEATURES.flatMap(({ tools = [] }) => tools));
  for (const feature of FEATURES) feature.attach?.(editor);
  return editor;
}

function show(session: SessionState | undefined): void {
  const last = useOpenProject.getState().editor;
  if (last) closeDialogs();
  last?.close();
  const editor = session && openEditor(session);
  if (editor) followSession(editor, session);
  useOpenProject.setState({ editor, commands: commandsFor(editor) });
}

type Asked = Promise<Response<'project.current'>>;

async function showAnswer(asked: Asked): Promise<void> {
  try {
    const session = await asked;
    if (session !== 'same') show(session);
    await refreshRecent();
  } finally {
    useOpenProject.setState({ ready: true });
  }
}

function showCurrent(): Promise<void> {
  return showAnswer(invoke('project.current', useOpenProject.getState().editor?.setup.session));
}

function showTitle(): void {
  const { editor } = useOpenProject.getState();
  const name = editor && `${editor.history.unsaved ? '• ' : ''}${editor.world.settings.name} – `;
  const title = `${name ?? ''}Undercroft`;
  if (document.title !== title) document.title = title;
}

/** The main process decides which project is open, and the page follows. */
export function followOpenProject(first: Asked): void {
  let showing = showAnswer(first);
  onEvent('project.switched', () => {
    dismissErrors();
    showing = showing.then(showCurrent, showCurrent);
  });
  stateChanged.subscribe(showTitle);
}
