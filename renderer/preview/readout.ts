import { traceLine } from '@shared/sim/trace';
import type { PreviewSession } from './session';
import { usePreview, useReadout } from './state';

/** In milliseconds. Text that changes faster cannot be read, and costs layout time. */
const INTERVAL = 66;

function tenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

/** Keeps `useReadout` in step with the game. */
export function feedReadout({ game, recorder }: PreviewSession): void {
  let due = 0;
  useReadout.setState({ hero: undefined });
  game.framed.subscribe(({ simulation }) => {
    const { paused, tape } = usePreview.getState();
    if (!paused && performance.now() < due) return;
    due = performance.now() + INTERVAL;
    const { x, y, floor, facing, speed, parts } = traceLine(simulation);
    const degrees = Math.round(facing) % 360;
    const hero = {
      x: tenths(x),
      y: tenths(y),
      floor,
      facing: degrees,
      speed: tenths(speed),
      parts,
    };
    if (JSON.stringify(hero) !== JSON.stringify(useReadout.getState().hero)) {
      useReadout.setState({ hero });
    }
    if (tape) useReadout.setState({ tapeLength: recorder.length, tapePosition: recorder.position });
  });
}
