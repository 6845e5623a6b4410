import { createBot } from '@shared/proof/bot';
import type { Route } from '@shared/proof/route';
import type { Editor } from '../../editor/editor';
import { invoke } from '../../platform/ipc';
import { notify } from '../../ui/toasts';
import { gameRunner } from '../preview/runner';
import { checkStore } from './state';
import { watcher } from './watcher';

const CHANGED = 'The map changed while the route was being found. Try again.';

/** `ending` is said if the route's end is no exit. */
async function play(
  editor: Editor,
  route: Route,
  hazards: boolean,
  ending?: string,
): Promise<void> {
  if (editor.signal.aborted) return;
  editor.showMap(route.waypoints[0]!.map);
  await gameRunner(editor).playProject({ hazards });
  const bot = createBot(route);
  gameRunner(editor).drive((simulation) => {
    const input = bot(simulation);
    if (input || simulation.status !== 'playing') return input;
    const { x, y, z } = simulation.hero;
    const place = `${Math.floor(x)}, ${Math.floor(y)} on floor ${z}`;
    notify((bot.isThrough() && ending) || `The bot could get no further than ${place}.`, 'warning');
    return undefined;
  });
}

export async function playSolution(editor: Editor): Promise<void> {
  checkStore.set(editor, { isRehearsing: true });
  try {
    const solution = (await watcher(editor).report()) && (await invoke('check.rehearse'));
    if (!solution) return notify(CHANGED);
    if (!solution.route) return notify(solution.reason, 'warning');
    if (!solution.hazards)
      notify('The bot does not survive this route, so it plays with hazards off.');
    await play(editor, solution.route, solution.hazards === true);
  } finally {
    checkStore.set(editor, { isRehearsing: false });
  }
}

/** With hazards off, since a blow could change the story. */
export async function playTrap(editor: Editor): Promise<void> {
  const story = (await watcher(editor).report())?.story;
  if (!story) return notify(CHANGED);
  await play(editor, story.route, false, `The hero is stuck. ${story.summary}`);
}
