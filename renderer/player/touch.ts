import type { Point } from '@shared/math/geometry';
import type { Input } from '@shared/sim/state';
import { lengthOf } from '@shared/sim/vectors';
import { stickInput } from '../game/gamepad';
import { element, keepFocusOff } from './dom';

/** In CSS pixels: how far a finger goes for a full tilt. */
export const STICK_REACH = 44;

const CENTRE: Point = { x: 0, y: 0 };

/** Follows one finger from its landing on an element, wherever it goes. `onMove` gets nothing once it lifts. */
function followFinger(
  target: HTMLElement,
  onMove: (finger?: { readonly from: PointerEvent; readonly to: PointerEvent }) => void,
): void {
  let from: PointerEvent | undefined;
  target.addEventListener('pointerdown', (event) => {
    from = event;
    target.setPointerCapture(event.pointerId);
    target.classList.add('held');
    onMove({ from, to: event });
  });
  target.addEventListener('pointermove', (to) => {
    if (to.pointerId === from?.pointerId) onMove({ from, to });
  });
  const lift = ({ pointerId }: PointerEvent): void => {
    if (pointerId !== from?.pointerId) return;
    from = undefined;
    target.classList.remove('held');
    onMove();
  };
  addEventListener('pointerup', lift);
  addEventListener('pointercancel', lift);
}

class TouchButton {
  readonly element: HTMLElement;
  private isHeld = false;
  /** Pressed since the last tick, so that the briefest tap still counts. */
  private isTapped = false;

  constructor(label: string) {
    this.element = element('div', { id: label.toLowerCase(), role: 'button' }, label);
    followFinger(this.element, (finger) => {
      this.isTapped ||= finger !== undefined && !this.isHeld;
      this.isHeld = finger !== undefined;
    });
  }

  read(): boolean {
    const isDown = this.isHeld || this.isTapped;
    this.isTapped = false;
    return isDown;
  }
}

/** The on-screen stick and buttons. The stick centres itself where the thumb lands. */
export class TouchControls {
  readonly element: HTMLElement;
  private readonly attack = new TouchButton('Attack');
  private readonly use = new TouchButton('Use');
  private steering = CENTRE;

  constructor() {
    const knob = element('div', { id: 'knob' });
    const base = element('div', { id: 'base' }, knob);
    const zone = element('div', { id: 'stick', role: 'group', ariaLabel: 'Stick' }, base);
    this.element = element('div', { id: 'touch' }, zone, this.use.element, this.attack.element);
    keepFocusOff(this.element);
    this.element.addEventListener('contextmenu', (event) => event.preventDefault());
    followFinger(zone, (finger) => {
      this.steering = CENTRE;
      base.style.cssText = knob.style.cssText = '';
      if (!finger) return;
      const { from, to } = finger;
      const [x, y] = [to.clientX - from.clientX, to.clientY - from.clientY];
      const shown = Math.min(1, STICK_REACH / lengthOf(x, y));
      this.steering = stickInput(x / STICK_REACH, y / STICK_REACH);
      base.style.cssText = `left: ${from.clientX}px; bottom: ${innerHeight - from.clientY}px`;
      knob.style.translate = `${x * shown}px ${y * shown}px`;
    });
  }

  /** Adds what the fingers hold to the input of the other devices. */
  addTo(input: Input): Input {
    return {
      ...input,
      ...((this.steering.x || this.steering.y) && this.steering),
      attack: this.attack.read() || input.attack,
      use: this.use.read() || input.use,
    };
  }
}
