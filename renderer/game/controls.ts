import type { DrawItem } from '@shared/draw/drawList';
import type { Point } from '@shared/math/geometry';
import type { Simulation } from '@shared/sim/simulation';
import type { Input } from '@shared/sim/state';
import { connectedPads, padInput } from './gamepad';
import { clickOn, turningTo, type Errand } from './mouse';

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
/** It is held and tapped as a key is. */
const RIGHT_BUTTON = 'RightButton';

export function isIdle({ x, y, attack, use, target }: Input): boolean {
  return !x && !y && !attack && !use && !target;
}

/** The first look for gamepads stalls the page, so it waits until the game is on show. */
const GAMEPAD_TICK = 30;

/** The keyboard, the pointer and gamepads, as the input for a tick. */
export class Controls {
  /** The mouse was used last. */
  isByMouse = false;
  private readonly held = new Set<string>();
  /** Pressed since the last tick, so that the briefest tap still counts. */
  private readonly tapped = new Set<string>();
  private target?: Point;
  private errand?: Errand;
  /** Where the mouse is, from a press of its right button until that swing ends. */
  private aim?: MouseEvent;
  /** Undefined until they have been asked for. */
  private hasGamepad?: boolean;
  private readonly noteGamepad = (): void => void (this.hasGamepad = true);

  /** `positionAt` gives the place in the world under the pointer. */
  constructor(
    element: HTMLElement,
    private readonly positionAt: (event: MouseEvent) => Point | undefined,
    signal: AbortSignal,
  ) {
    element.addEventListener('keydown', (event) => this.press(event), { signal });
    element.addEventListener('keyup', ({ code }) => this.held.delete(code), { signal });
    element.addEventListener('blur', () => this.held.clear(), { signal });
    signal.addEventListener('abort', () => this.watchGamepads(false));
    const click = (event: PointerEvent): void => {
      // The click that gives the game the keyboard does nothing else.
      if (event.button !== 0 || document.activeElement !== element) return;
      const isOnUseHint = (event.target as Element).role === 'note';
      if (isOnUseHint) this.tapped.add(KEYS.use[0]!);
      else this.target = positionAt(event);
    };
    element.addEventListener('pointerdown', click, { signal });
    const notePointer = ({ pointerType }: PointerEvent): void =>
      void (this.isByMouse = pointerType === 'mouse');
    window.addEventListener('pointerdown', notePointer, { signal, capture: true });
    // A second mouse button makes no pointer event of its own.
    const strike = (event: MouseEvent): void => {
      if (event.button !== 2 || document.activeElement !== element) return;
      this.aim = event;
      this.held.add(RIGHT_BUTTON);
      this.tapped.add(RIGHT_BUTTON);
    };
    const follow = (event: MouseEvent): void => {
      if (!(event.buttons & 2)) this.held.delete(RIGHT_BUTTON);
      this.aim &&= event;
    };
    element.addEventListener('mousedown', strike, { signal });
    window.addEventListener('mousemove', follow, { signal });
    window.addEventListener('mouseup', follow, { signal });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  }

  /** The browser polls for gamepads for as long as anyone listens, which a paused game need not pay for. */
  watchGamepads(on: boolean): void {
    this.hasGamepad = on && connectedPads().length > 0;
    if (on) window.addEventListener('gamepadconnected', this.noteGamepad);
    else window.removeEventListener('gamepadconnected', this.noteGamepad);
  }

  /** `drawn` is what the player sees. */
  read(simulation: Simulation, drawn: readonly DrawItem[]): Input {
    if (this.hasGamepad === undefined && simulation.tick >= GAMEPAD_TICK) this.watchGamepads(true);
    const isDown = (code: string): boolean => this.held.has(code) || this.tapped.has(code);
    const down = (name: keyof typeof KEYS): number => Number(KEYS[name].some(isDown));
    const pad = this.readGamepads();
    if (pad) this.isByMouse = false;
    if (this.target) this.errand = clickOn(simulation, this.target, drawn);
    if (!isDown(RIGHT_BUTTON) && simulation.hero.swing === undefined) this.aim = undefined;
    const aim = this.aim && this.positionAt(this.aim);
    const steered = {
      x: down('right') - down('left') || pad?.x,
      y: down('down') - down('up') || pad?.y,
    };
    const steering = aim && isIdle(steered) ? turningTo(simulation, aim) : steered;
    if (!isIdle(steering)) this.dropErrand();
    const click = this.errand?.next().value ?? undefined;
    const input = {
      ...steering,
      ...click,
      attack: down('attack') === 1 || isDown(RIGHT_BUTTON) || pad?.attack,
      use: down('use') === 1 || click?.use || pad?.use,
    };
    this.dropPending();
    return input;
  }

  dropPending(): void {
    this.tapped.clear();
    this.target = undefined;
  }

  dropErrand(): void {
    this.errand = undefined;
  }

  private press(event: KeyboardEvent): void {
    // macOS tells of no key that is let go while Cmd is down.
    if (event.metaKey) this.held.clear();
    if (!CODES.has(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.isByMouse = false;
    this.held.add(event.code);
    if (!event.repeat) this.tapped.add(event.code);
  }

  private readGamepads(): Input | undefined {
    const pads = this.hasGamepad ? connectedPads() : [];
    return pads.map(padInput).find((input) => !isIdle(input));
  }
}
