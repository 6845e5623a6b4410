import type { ProjectAsset } from '@shared/assets/asset';
import { addDrafts } from '@shared/importing/addDrafts';
import { filesOf } from '@shared/importing/follow';
import type { Draft } from '@shared/importing/plan';
import { drawHeroAs } from '@shared/tagging/characters';
import { plural } from '@shared/words';
import { invoke } from '../app/ipc';
import { useView } from '../app/view';
import { currentDocument } from '../document/store';
import { syncDocument } from '../project/sync';
import { notify } from '../ui/toasts';
import { imported } from './state';

export interface Approval {
  readonly drafts: readonly Draft[];
  /** The drafts' one type replaces the hero's parts. */
  readonly asHero: boolean;
}

export function announce(assets: readonly ProjectAsset[]): void {
  useView.setState({ mode: 'assets' });
  imported.emit(assets.map(({ id }) => id));
  notify(`Added ${plural(assets.length, 'asset')}.`, 'success');
}

/** Copies the approved files in, then adds their assets as one undo step. */
export async function commitImport(token: number, { drafts, asHero }: Approval): Promise<void> {
  const { history, sprites } = currentDocument();
  const paths = new Map(await invoke('import.place', { token, files: [...filesOf(drafts)] }));
  // A path may have held other pixels earlier in this session.
  for (const path of paths.values()) sprites.reload(path);
  const assets = history.run('Import', (tx) => {
    const added = addDrafts(tx, drafts, paths);
    if (asHero) drawHeroAs(tx, added[0]!.type);
    return added;
  });
  announce(assets);
  await syncDocument();
}
