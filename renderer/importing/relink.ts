import { plural } from '@shared/words';
import { invoke } from '../app/ipc';
import { currentDocument } from '../document/store';
import { syncDocument } from '../project/sync';
import { notify } from '../ui/toasts';
import { followChanges } from './hotReload';

/** Asks for another file to stand for this one in every frame that uses it. */
export async function relinkFile(file: string): Promise<void> {
  const document = currentDocument();
  await syncDocument();
  const moves = await invoke('images.relink', file);
  if (moves.length === 0) return;
  await followChanges(document, 'Relink', { moves });
  notify(`Relinked ${plural(moves.length, 'file')}.`, 'success');
}
