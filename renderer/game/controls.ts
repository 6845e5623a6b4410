import type { Point } from '@shared/math/geometry';
import type { Input } from '@shared/sim/state';
import { padInput } from './gamepad';

/** By the key's place, so that WASD is the same four keys on any layout. */
const KEYS = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  attack: ['Space'],
  use: ['KeyE', 'Enter', 'NumpadEnter'],
};
const CODES = new Set(Object.values(KEYS).flat());

export function isIdle({ x, y, attack, use, target }: Input): boolean {
  return !x && !y && !attack && !use && !target;
}

/** The keyboard, the pointer and gamepads, as the input for a tick. */
export class Controls {
  private readonly held = new Set<string>();
  /** Pressed since the last tick, so that the briefest tap still counts. */
  private readonly tapped = new Set<string>();
  private target?: Point;
  private hasGamepad = false;
  private readonly noteGamepad = (): void => void (this.hasGamepad = true);

  /** `positionAt` gives the place in the world under the pointer. */
  constructor(
    element: HTMLElement,
    positionAt: (event: PointerEvent) => Point | undefined,
    signal: AbortSignal,
  ) {
    element.addEventListener('keydown', (event) => this.press(event), { signal });
    element.addEventListener('keyup', ({ code }) => this.held.delete(code), { signal });
    element.addEventListener('blur', () => this.held.clear(), { signal });
    this.watchGamepads(true);
    signal.addEventListener('abort', () => this.watchGamepads(false));
    const click = (event: PointerEvent): void => {
      // The click that gives the game the keyboard does nothing else.
      if (event.button === 0 && document.activeElement === element) this.target = positionAt(event);
    };
    element.addEventListener('pointerdown', click, { signal });
  }

  /** The browser polls for gamepads for as long as anyone listens, which a paused game need not pay for. */
  watchGamepads(on: boolean): void {
    this.hasGamepad = on && (navigator.getGamepads?.().some(Boolean) ?? false);
    if (on) window.addEventListener('gamepadconnected', this.noteGamepad);
    else window.removeEventListener('gamepadconnected', this.noteGamepad);
  }

  read(): Input {
    const down = (name: keyof typeof KEYS): number =>
      Number(KEYS[name].some((code) => this.held.has(code) || this.tapped.has(code)));
    const pad = this.readGamepads();
    const input = {
      x: down('right') - down('left') || pad?.x,
      y: down('down') - down('up') || pad?.y,
      attack: down('attack') === 1 || pad?.attack,
      use: down('use') === 1 || pad?.use,
      target: this.target,
    };
    this.dropPending();
    return input;
  }

  dropPending(): void {
    this.tapped.clear();
    this.target = undefined;
  }

  private press(event: KeyboardEvent): void {
    // macOS tells of no key that is let go while Cmd is down.
    if (event.metaKey) this.held.clear();
    if (!CODES.has(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.held.add(event.code);
    if (!event.repeat) this.tapped.add(event.code);
  }

  private readGamepads(): Input | undefined {
    const pads = this.hasGamepad ? navigator.getGamepads() : [];
    return pads.flatMap((pad) => (pad ? padInput(pad) : [])).find((input) => !isIdle(input));
  }
}
