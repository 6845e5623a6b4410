import { plural } from '@shared/words';
import type { Editor } from '../../editor/editor';
import { syncDocument } from '../../editor/mirror';
import { invoke } from '../../platform/ipc';
import { notify } from '../../ui/toasts';
import { followChanges } from './hotReload';

/** Asks for another file to stand for this one in every frame that uses it. */
export async function relinkFile(editor: Editor, file: string): Promise<void> {
  await syncDocument(editor);
  const moves = await invoke('images.relink', file);
  if (moves.length === 0) return;
  await followChanges(editor, 'Relink', { moves });
  notify(`Relinked ${plural(moves.length, 'file')}.`, 'success');
}
