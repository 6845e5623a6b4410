import { mapIdIn } from '@shared/logic/rulebook';
import { traceLine } from '@shared/sim/trace';
import type { Editor } from '../../editor/editor';
import { gameRunner } from './runner';
import { previewStore, readoutStore } from './state';

/** In milliseconds. Text that changes faster cannot be read, and costs layout time. */
const INTERVAL = 66;

function tenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

/** Keeps `useReadout` in step with the game. */
export function feedReadout(editor: Editor): void {
  const { game, recorder } = gameRunner(editor);
  let due = 0;

  game.framed.subscribe(({ simulation }) => {
    const { paused, tape } = previewStore.get(editor);
    if (!paused && performance.now() < due) return;
    due = performance.now() + INTERVAL;
    const { x, y, floor, facing, speed, parts, variables } = traceLine(simulation);
    const degrees = Math.round(facing) % 360;
    const hero = {
      x: tenths(x),
      y: tenths(y),
      floor,
      map: mapIdIn(simulation.world),
      facing: degrees,
      speed: tenths(speed),
      parts,
    };
    if (JSON.stringify(hero) !== JSON.stringify(readoutStore.get(editor).hero)) {
      readoutStore.set(editor, { hero });
    }
    if (JSON.stringify(variables) !== JSON.stringify(readoutStore.get(editor).variables))
      readoutStore.set(editor, { variables });
    if (tape)
      readoutStore.set(editor, { tapeLength: recorder.length, tapePosition: recorder.position });
  });
}
