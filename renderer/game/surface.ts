import type { Rect, Size } from '@shared/math/geometry';
import type { Simulation } from '@shared/sim/simulation';
import { traceLine } from '@shared/sim/trace';
import { BACKDROP } from './view';

/** The share of the view's height below which a text box at the bottom would hide the hero. */
const LOW_IN_VIEW = 0.65;
/** In tiles. */
const HINT_LIFT = 0.7;

function styled<K extends 'div' | 'canvas'>(tag: K, style: string): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.style.cssText = style;
  return element;
}

/** Leaves the page alone while the text is the same. */
function show(element: HTMLElement, text: string): void {
  if (element.textContent !== text) Object.assign(element, { textContent: text, hidden: !text });
}

/** The game's elements. They are styled in place, and a page may set the variables that they name. */
export class Surface {
  readonly element = styled(
    'div',
    `position: absolute; inset: 0; overflow: hidden; outline: none; touch-action: none;
     user-select: none; background: ${BACKDROP}`,
  );
  readonly canvas = styled('canvas', 'position: absolute');
  /** In device pixels. */
  box: Size = { width: 0, height: 0 };
  /** The key or the button that uses things. */
  useLabel = 'E';
  private readonly banner = styled(
    'div',
    `position: absolute; inset: 18% 0 auto; padding: 0.6em 1em; text-align: center;
     white-space: pre-line; font: 600 clamp(13px, 3cqw, 28px) / 1.4 system-ui, sans-serif;
     color: #f4f0fa; background: #0d0c12c8; pointer-events: none`,
  );
  private readonly textBox = styled(
    'div',
    `position: absolute; left: 50%; translate: -50%; box-sizing: border-box; width: max-content;
     max-width: min(var(--message-width, 92%), 36em); max-height: 60%; padding: 0.45em 0.9em; overflow-y: auto;
     white-space: pre-wrap; overflow-wrap: anywhere; color: #f4f0fa; background: #171322ee;
     font: 500 clamp(var(--least-text, 12px), 2.2cqw, 24px) / 1.35 system-ui, sans-serif;
     border: 2px solid #b4c0cf; border-radius: 0.35em`,
  );
  private readonly useHint = styled(
    'div',
    `position: absolute; translate: -50% -100%; padding: 0 0.35em; border-radius: 0.25em;
     font: 700 clamp(var(--least-text, 10px), 1.6cqw, 18px) / 1.35 system-ui, sans-serif; color: #171322;
     background: #f4f0fa; box-shadow: 0 0 0 1px #171322; cursor: pointer`,
  );

  constructor(onResize: () => void, signal: AbortSignal) {
    const { element, banner, textBox, useHint } = this;
    Object.assign(element, { tabIndex: 0, role: 'application', ariaLabel: 'Game' });
    Object.assign(banner, { role: 'status', hidden: true });
    Object.assign(textBox, { role: 'log', ariaLabel: 'Message', hidden: true });
    Object.assign(useHint, { role: 'note', hidden: true });
    element.style.containerType = 'size';
    element.append(this.canvas, useHint, textBox, banner);
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      const device = (length: number): number => Math.round(length * devicePixelRatio);
      this.box = { width: device(width), height: device(height) };
      onResize();
    });
    const canObservePixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(element, { box: canObservePixels ? 'device-pixel-content-box' : undefined });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  say(message: string): void {
    show(this.banner, message);
  }

  /** Shows a message away from the hero, or marks what he can use. `area` is in sight. */
  prompt(
    { usable, hero }: Simulation,
    area: Rect,
    message: string | undefined,
    isByMouse: boolean,
  ): void {
    show(this.textBox, message ?? '');
    const label = isByMouse ? 'Click' : this.useLabel;
    show(this.useHint, usable && !message ? label : '');
    if (message) {
      const isLow = hero.y > area.y + area.height * LOW_IN_VIEW;
      Object.assign(this.textBox.style, { top: isLow ? '12%' : '', bottom: isLow ? '' : '4%' });
    } else if (usable) {
      const { left, top, width, height } = this.canvas.style;
      this.useHint.ariaLabel = isByMouse ? 'Click to use' : `Press ${label} to use`;
      const above = Math.min(usable.y, hero.y - 0.5) - HINT_LIFT;
      Object.assign(this.useHint.style, {
        left: `calc(${left} + ${width} * ${(usable.x - area.x) / area.width})`,
        top: `calc(${top} + ${height} * ${(above - area.y) / area.height})`,
      });
    }
  }

  /** Puts the hero's state in data attributes, where a test or a hosting page can read it. */
  publish(simulation: Simulation): void {
    const { dataset } = this.element;
    for (const [name, value] of Object.entries(traceLine(simulation))) {
      const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
      if (dataset[name] !== text) dataset[name] = text;
    }
  }
}
