import { invoke } from '../app/ipc';
import { showDialog } from '../ui/dialogs';
import { reportError } from '../ui/toasts';

let queue = Promise.resolve();

async function review(token: number): Promise<void> {
  try {
    const [read, { TiledDialog }] = await Promise.all([
      invoke('tiled.read', token),
      import('./TiledDialog'),
    ]);
    await showDialog(<TiledDialog offer={{ token, ...read }} />);
  } finally {
    await invoke('tiled.release', token);
  }
}

/** Shows the dialog for each map in turn. A broken map holds up no other. */
export function reviewMaps(tokens: readonly number[]): void {
  for (const token of tokens) queue = queue.then(() => review(token)).catch(reportError);
}
