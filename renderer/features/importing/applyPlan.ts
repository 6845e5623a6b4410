import type { ProjectAsset } from '@shared/assets/asset';
import { hasSoundExtension } from '@shared/assets/sound';
import { frontFloor } from '@shared/edit/maps';
import { InputError } from '@shared/errors';
import type { ArtChoices } from '@shared/importers/art/importer';
import { importerOf } from '@shared/importers/list';
import {
  applyImport,
  finishImport,
  type Applied,
  type Choices,
  type Target,
} from '@shared/importing/importer';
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

/** `shown` are the assets to select, where some of those were there already. */
export function announce(editor: Editor, assets: readonly ProjectAsset[], shown = assets): void {
  viewStore.set(editor, { mode: 'assets' });
  imported(editor).emit(shown.map(({ id }) => id));
  notify(
    assets.length > 0 ? `Added ${plural(assets.length, 'asset')}.` : 'The art is up to date.',
    'success',
  );
}

/** The old file stays for Undo, so the one to edit from now on has another name. */
function announceReplaced({ replaces }: ArtChoices, paths: ReadonlyMap<string, string>): void {
  const [first, ...more] = [...(replaces ?? [])].filter(
    ([file, older]) => paths.get(file) !== older,
  );
  if (!first) return;
  const others = more.length > 0 ? `, and likewise for ${plural(more.length, 'other file')}` : '';
  notify(
    `From now on, edit ${paths.get(first[0])}${others}. ${first[1]} is no longer used, and is kept so that this can be undone.`,
    'warning',
  );
}

/** A plan, and where and how it is to come in. */
export interface Job extends Pick<Target, 'choices' | 'index' | 'sources'> {
  readonly plan: StagedPlan;
}

export function announceFloors(editor: Editor, all: readonly Applied[], map?: string): void {
  const [first] = all;
  // Files come in the order of their names, but the game starts in the first map.
  const front = editor.world.maps.find(({ id }) => all.some((each) => each.map === id))?.id;
  if (front) editor.showMap(front);
  else showChosenMap(editor, map);
  viewStore.set(editor, { mode: 'map' });
  const brought = all.flatMap((each) => (each.map === front ? each.floors : []));
  const start = frontFloor(editor.world);
  showFloor(editor, brought.includes(start) ? start : brought[0]!);
  const floors = `${first!.floors.length === 1 ? 'floor' : 'floors'} ${first!.floors.join(', ')}`;
  notify(
    all.length > 1
      ? `Imported ${all.length} maps.`
      : `Imported ${floors}${map ? ` into “${map}”` : ''}.`,
    'success',
  );
}

/** One undo step. The parts come one at a time, so the window keeps running under a large map. */
export async function applyPlans(
  editor: Editor,
  jobs: readonly Job[],
  { signal, onProgress }: JobControl = {},
): Promise<void> {
  const { history, sprites } = editor;
  const placed: ReadonlyMap<string, string>[] = [];
  for (const { plan, choices } of jobs) {
    const files = [...importerOf(plan).images(plan.content, choices)];
    placed.push(await invoke('import.place', { token: plan.token, files }));
    if (signal?.aborted) throw new Cancelled();
  }
  // A path may have held other pixels since the project was opened.
  for (const path of new Set(placed.flatMap((paths) => [...paths.values()])))
    (hasSoundExtension(path) ? editor.sounds : sprites).reload(path);
  const gesture = history.begin(`Import ${jobs[0]!.plan.importer}`);
  const total = jobs.reduce((sum, { plan }) => sum + plan.partCount, 0);
  const all: Applied[] = [];
  let done = 0;
  try {
    for (const [at, { plan, ...rest }] of jobs.entries()) {
      const target = { ...rest, tx: gesture.tx, paths: placed[at]! };
      const applied = applyImport(importerOf(plan), plan.content, target);
      for (let index = 0; index < plan.partCount; index++) {
        gesture.tx.flush();
        const part = await invoke('import.part', { token: plan.token, index });
        if (signal?.aborted) throw new Cancelled();
        if (!gesture.active)
          throw new InputError('came in only in part. Undo, and import it again.', plan.file);
        applied.addPart?.(part);
        onProgress?.({ message: 'Importing', done: ++done, total });
      }
      finishImport(applied, target);
      all.push(applied);
    }
    gesture.commit();
    const maps = all.filter(({ floors }) => floors.length > 0);
    if (maps.length > 0) announceFloors(editor, maps, jobs[0]!.choices.map);
    else
      announce(
        editor,
        all.flatMap(({ assets }) => assets),
        all.flatMap(({ assets, shown = assets }) => shown),
      );
    for (const note of all.flatMap(({ floors, shown, notes = [] }) =>
      floors.length > 0 || shown ? notes : [],
    ))
      notify(note);
    for (const [at, { choices }] of jobs.entries()) announceReplaced(choices, placed[at]!);
    const lost = maps.length > 0 ? [] : all.flatMap(({ leftOut }) => leftOut);
    if (lost.length > 0) notify(`Left out: ${lost.join('; ')}.`, 'warning');
  } finally {
    gesture.cancel();
  }
}

export function applyPlan(editor: Editor, plan: StagedPlan, choices: Choices): Promise<void> {
  return applyPlans(editor, [{ plan, choices }]);
}
