import type { ProjectAsset } from '@shared/assets/asset';
import { InputError } from '@shared/errors';
import { importerOf } from '@shared/importers/list';
import { applyImport, finishImport, type Choices } from '@shared/importing/importer';
import type { StagedPlan } from '@shared/ipc/import';
import type { JobControl } from '@shared/progress';
import { plural } from '@shared/words';
import type { Editor } from '../../editor/editor';
import { showChosenMap } from '../../editor/map/MapChoice';
import { showFloor } from '../../editor/map/state';
import { viewStore } from '../../editor/view';
import { Cancelled, invoke } from '../../platform/ipc';
import { notify } from '../../ui/toasts';
import { imported } from './state';

export function announce(editor: Editor, assets: readonly ProjectAsset[]): void {
  viewStore.set(editor, { mode: 'assets' });
  imported(editor).emit(assets.map(({ id }) => id));
  notify(
    assets.length > 0 ? `Added ${plural(assets.length, 'asset')}.` : 'The art is up to date.',
    'success',
  );
}

function announceFloors(editor: Editor, floors: readonly number[], map?: string): void {
  showChosenMap(editor, map);
  viewStore.set(editor, { mode: 'map' });
  showFloor(editor, floors[0]!);
  notify(
    `Imported ${floors.length === 1 ? 'floor' : 'floors'} ${floors.join(', ')}${map ? ` into “${map}”` : ''}.`,
    'success',
  );
}

/** One undo step. The parts come one at a time, so the window keeps running under a large map. */
export async function applyPlan(
  editor: Editor,
  plan: StagedPlan,
  choices: Choices,
  { signal, onProgress }: JobControl = {},
): Promise<void> {
  const { token, content, partCount } = plan;
  const importer = importerOf(plan);
  const { history, sprites } = editor;
  const files = [...importer.images(content, choices)];
  const paths = await invoke('import.place', { token, files });
  if (signal?.aborted) throw new Cancelled();
  // A path may have held other pixels since the project was opened.
  for (const path of paths.values()) sprites.reload(path);
  const gesture = history.begin(`Import ${importer.name}`);
  try {
    const applied = applyImport(importer, content, { tx: gesture.tx, paths, choices });
    for (let index = 0; index < partCount; index++) {
      gesture.tx.flush();
      const part = await invoke('import.part', { token, index });
      if (signal?.aborted) throw new Cancelled();
      if (!gesture.active)
        throw new InputError('came in only in part. Undo, and import it again.', plan.file);
      applied.addPart?.(part);
      onProgress?.({ message: 'Importing', done: index + 1, total: partCount });
    }
    finishImport(applied, { tx: gesture.tx, choices });
    gesture.commit();
    if (applied.floors.length > 0) announceFloors(editor, applied.floors, choices.map);
    else announce(editor, applied.assets);
  } finally {
    gesture.cancel();
  }
}
