import type { Size } from '@shared/math/geometry';
import type { Simulation } from '@shared/sim/simulation';
import { traceLine } from '@shared/sim/trace';
import { BACKDROP } from './view';

function styled<K extends 'div' | 'canvas'>(tag: K, style: string): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.style.cssText = style;
  return element;
}

/** The game's elements. They are styled in place, since the stand-alone page has no style sheet. */
export class Surface {
  readonly element = styled(
    'div',
    `position: absolute; inset: 0; overflow: hidden; outline: none; touch-action: none;
     user-select: none; background: ${BACKDROP}`,
  );
  readonly canvas = styled('canvas', 'position: absolute');
  /** In device pixels. */
  box: Size = { width: 0, height: 0 };
  private readonly banner = styled(
    'div',
    `position: absolute; inset: 18% 0 auto; padding: 0.6em 1em; text-align: center;
     white-space: pre-line; font: 600 clamp(13px, 3cqw, 28px) / 1.4 system-ui, sans-serif;
     color: #f4f0fa; background: #0d0c12c8; pointer-events: none`,
  );

  constructor(onResize: () => void, signal: AbortSignal) {
    const { element, banner } = this;
    Object.assign(element, { tabIndex: 0, role: 'application', ariaLabel: 'Game' });
    Object.assign(banner, { role: 'status', hidden: true });
    element.style.containerType = 'size';
    element.append(this.canvas, banner);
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
    if (this.banner.textContent === message) return;
    Object.assign(this.banner, { textContent: message, hidden: message === '' });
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
