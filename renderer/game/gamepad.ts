import type { Point } from '@shared/math/geometry';
import type { Input } from '@shared/sim/state';
import { lengthOf } from '@shared/sim/vectors';

export const DEAD_ZONE = 0.2;
/** In the standard mapping. */
const BUTTONS = {
  attack: [0, 2],
  use: [1, 3],
  start: [9],
  up: [12],
  down: [13],
  left: [14],
  right: [15],
};

type Pad = Pick<Gamepad, 'axes'> & { readonly buttons: readonly { readonly pressed: boolean }[] };

/** Input is read in hundredths, which keeps a recorded run short. */
export function hundredths(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

/** The steering of a stick whose full tilt is 1. */
export function stickInput(x: number, y: number): Point {
  const tilt = lengthOf(x, y);
  const gain = tilt > DEAD_ZONE ? Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt : 0;
  return { x: hundredths(x * gain), y: hundredths(y * gain) };
}

export function isHeld({ buttons }: Pad, name: keyof typeof BUTTONS): boolean {
  return BUTTONS[name].some((index) => buttons[index]?.pressed);
}

export function padInput(pad: Pad): Input {
  const held = (name: keyof typeof BUTTONS): number => Number(isHeld(pad, name));
  const stick = stickInput(pad.axes[0] ?? 0, pad.axes[1] ?? 0);
  return {
    x: held('right') - held('left') || stick.x,
    y: held('down') - held('up') || stick.y,
    attack: isHeld(pad, 'attack'),
    use: isHeld(pad, 'use'),
  };
}

/** None where the page is embedded with gamepads forbidden. */
export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}
