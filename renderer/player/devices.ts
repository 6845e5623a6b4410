import { Emitter } from '@shared/emitter';
import { connectedPads, isHeld, padInput } from '../game/gamepad';

export type Device = 'keys' | 'gamepad' | 'touch';
export type PadPress = 'confirm' | 'start' | 'previous' | 'next' | 'other';

/** For each device: what marks a thing that can be used, and how each deed is done. */
export const HINTS: Record<Device, { use: string; how: Record<string, string> }> = {
  keys: {
    use: 'E',
    how: {
      Move: 'WASD, arrows or click',
      Attack: 'Space or right click',
      Use: 'E, or click on it',
      Pause: 'Esc',
    },
  },
  gamepad: {
    use: 'B',
    how: { Move: 'Left stick or D-pad', Attack: 'A', Use: 'B', Pause: 'Start' },
  },
  touch: {
    use: 'Use',
    how: {
      Move: 'Drag the stick, or tap a place',
      Attack: 'The large button',
      Use: 'The small button, or tap it',
    },
  },
};

const FIRM_TILT = 0.5;

function pressesOn(pad: Gamepad): PadPress[] {
  const { x = 0, y = 0, attack, use } = padInput(pad);
  const presses = {
    confirm: attack,
    start: isHeld(pad, 'start'),
    previous: Math.min(x, y) < -FIRM_TILT,
    next: Math.max(x, y) > FIRM_TILT,
    other: use,
  };
  return (Object.keys(presses) as PadPress[]).filter((name) => presses[name]);
}

/** Which device was used last, and what a gamepad does outside the game itself. */
export class Devices {
  readonly changed = new Emitter();
  /** Tells of a button once, when it goes down. */
  readonly padPressed = new Emitter<PadPress>();
  current: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  private held: PadPress[] = [];
  private request = 0;

  constructor() {
    addEventListener('keydown', () => this.use('keys'), true);
    addEventListener('pointerdown', ({ pointerType, target }) => {
      const use = (): void => this.use(pointerType === 'mouse' ? 'keys' : 'touch');
      // A change moves the buttons, so it waits until a press on one of them has ended.
      if ((target as Element).closest('button')) addEventListener('click', use, { once: true });
      else use();
    });
    addEventListener('gamepadconnected', () => this.poll());
    this.poll();
  }

  private use(device: Device): void {
    if (device === this.current) return;
    this.current = device;
    this.changed.emit();
  }

  private poll(): void {
    const pads = connectedPads();
    const before = this.held;
    this.held = pads.flatMap(pressesOn);
    for (const press of this.held.filter((each) => !before.includes(each))) {
      this.use('gamepad');
      this.padPressed.emit(press);
    }
    cancelAnimationFrame(this.request);
    if (pads.length > 0) this.request = requestAnimationFrame(() => this.poll());
  }
}
