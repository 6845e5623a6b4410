import { usesFile } from '@shared/assets/asset';
import { messageOf } from '@shared/errors';
import type { ExportChoices } from '@shared/ipc/export';
import { editorPart, type Editor } from '../../editor/editor';
import { syncDocument } from '../../editor/mirror';
import { editorStore } from '../../editor/store';
import { whenIdle } from '../../platform/idle';
import { invoke } from '../../platform/ipc';
import { reportError } from '../../ui/toasts';
import { exportStore } from './runExport';

/** The edits of a stroke's first moments go out together. */
const GATHER_MS = 50;

interface Kept {
  readonly choices?: ExportChoices | null;
  /** There are edits that the export lacks. */
  readonly behind: boolean;
  readonly failure?: string;
  readonly warning?: string;
}

export const keptStore = editorStore<Kept>({ behind: false });

const work = editorPart(() => ({ wanted: false, running: false }));

/** One export runs at a time, and the edits that are made meanwhile get one more. */
async function catchUp(editor: Editor): Promise<void> {
  const state = work(editor);
  state.wanted = true;
  if (state.running) return;
  state.running = true;
  const isOn = (): boolean => !!keptStore.get(editor).choices && !editor.signal.aborted;
  while (state.wanted && isOn()) {
    keptStore.set(editor, { behind: true });
    await new Promise((done) => window.setTimeout(done, GATHER_MS));
    if (!isOn() || exportStore.get(editor).busy) continue;
    state.wanted = false;
    try {
      await syncDocument(editor);
      const { warnings } = await invoke('export.refresh');
      keptStore.set(editor, { failure: undefined, warning: warnings[0] });
    } catch (error) {
      keptStore.set(editor, { failure: messageOf(error) });
    }
  }
  state.running = false;
  if (keptStore.get(editor).behind) keptStore.set(editor, { behind: false });
}

function turn(editor: Editor, choices: Kept['choices']): void {
  keptStore.set(editor, { choices, failure: undefined, warning: undefined });
  void catchUp(editor);
}

/** The choice is remembered for the project, on this computer. Null keeps nothing exported. */
export async function keepExported(editor: Editor, choices: ExportChoices | null): Promise<void> {
  keptStore.set(editor, { choices });
  await invoke('export.keep', choices);
  turn(editor, choices);
}

export function followEdits(editor: Editor): void {
  editor.world.changed.subscribe(() => void catchUp(editor));
  editor.sprites.replaced.subscribe((file) => {
    // An export into the project's own folder changes images too.
    const isArt = (): boolean =>
      editor.world.library.assets.some(({ frames }) =>
        frames.some((frame) => usesFile(frame, file)),
      );
    if (keptStore.get(editor).choices && isArt()) void catchUp(editor);
  });
  editor.sounds.changed.subscribe(() => {
    if (keptStore.get(editor).choices) void catchUp(editor);
  });
  // An export by hand may have mended what was wrong.
  exportStore.watch(editor, ({ busy }) => {
    if (!busy && keptStore.get(editor).failure) void catchUp(editor);
  });
  whenIdle(() => {
    if (editor.signal.aborted) return;
    invoke('export.memory').then(({ kept }) => kept && turn(editor, kept), reportError);
  });
}
