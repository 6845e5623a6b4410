import type { Input } from '@shared/sim/state';
import { lengthOf } from '@shared/sim/vectors';

const DEAD_ZONE = 0.2;
/** In the standard mapping. */
const BUTTONS = { attack: [0, 2], use: [1, 3], up: [12], down: [13], left: [14], right: [15] };

type Pad = Pick<Gamepad, 'axes'> & { readonly buttons: readonly { readonly pressed: boolean }[] };

/** The stick is read in hundredths, which keeps a recorded run short. */
export function padInput({ axes: [stickX = 0, stickY = 0], buttons }: Pad): Input {
  const held = (name: keyof typeof BUTTONS): number =>
    Number(BUTTONS[name].some((index) => buttons[index]?.pressed));
  const tilt = lengthOf(stickX, stickY);
  const gain = tilt > DEAD_ZONE ? Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt : 0;
  const axis = (value: number): number => Math.round(value * gain * 100) / 100 + 0;
  return {
    x: held('right') - held('left') || axis(stickX),
    y: held('down') - held('up') || axis(stickY),
    attack: held('attack') === 1,
    use: held('use') === 1,
  };
}
