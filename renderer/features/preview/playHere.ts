import { centreOf } from '@shared/sim/cells';
import type { Simulation } from '@shared/sim/simulation';
import { variableLabel } from '@shared/world/variables';
import type { Editor } from '../../editor/editor';
import { painterStore } from '../../editor/map/state';
import { notify } from '../../ui/toasts';
import { focusGame } from './focus';
import { gameRunner } from './runner';

function holdingsOf({ hero, variables, world: { settings } }: Simulation): string[] {
  const set = Object.entries(variables).filter(([, value]) => value > 0);
  return [
    ...hero.keys.map((color) => `${color} key`),
    ...set.map(([name, value]) => variableLabel(name, settings) + (value > 1 ? ` ×${value}` : '')),
  ];
}

/**
 * Begins with what a player would hold there. Away from the map, as when chosen from a menu, the
 * middle of the view stands in for the pointer.
 */
export async function playFromPointer(editor: Editor): Promise<void> {
  const { hover, camera, z } = painterStore.get(editor);
  const { world } = editor;
  const start = { ...centreOf(hover ?? camera), z };
  focusGame(editor);
  const { progressAt } = await import('@shared/proof/runs');
  const reached = await progressAt(world, start);
  if (editor.world !== world || editor.signal.aborted) return;
  const runner = gameRunner(editor);
  const hasProgress = reached && Object.keys(reached.progress).length > 0;
  const saved = hasProgress ? { ...reached, health: undefined } : undefined;
  await runner.playProject({ start, saved });
  const given = saved && runner.game.simulation ? holdingsOf(runner.game.simulation) : [];
  if (given.length > 0) notify(`Started with what a player has here: ${given.join(', ')}.`);
  else if (!reached && world.settings.variables?.length)
    notify('No way to this cell was found, so the hero starts with nothing.');
}
