import { element, keepFocusOff } from './dom';
import { recall, remember } from './saves';

/** Strokes on a square of 24. */
const SPEAKER = 'M4 9.5h3.5L12 6v12l-4.5-3.5H4z';
const ICONS = {
  pause: 'M9 6v12M15 6v12',
  sound: `${SPEAKER}M15.5 9.5q2 2.5 0 5M18 7q4 5 0 10`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  enlarge: 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4',
  shrink: 'M5 9h4V5M15 5v4h4M19 15h-4v4M9 19v-4H5',
};

function draw(button: HTMLElement, icon: keyof typeof ICONS): void {
  button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[icon]}"/></svg>`;
}

function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(console.warn);
}

/** Pause, mute and full screen, as buttons and as keys. */
export class Toolbar {
  readonly element = element('div', { id: 'tools' });
  isMuted = recall('muted') !== undefined;

  constructor(togglePause: () => void, onMute: () => void) {
    const toggleMute = (): void => {
      this.isMuted = !this.isMuted;
      remember('muted', this.isMuted ? '' : undefined);
      update();
      onMute();
    };
    const pause = this.add('Pause', 'Esc', ['Escape', 'KeyP'], togglePause);
    const mute = this.add('Mute', 'M', ['KeyM'], toggleMute);
    const full = this.add('Full Screen', 'F', ['KeyF'], toggleFullScreen);
    const update = (): void => {
      const isFull = Boolean(document.fullscreenElement);
      mute.ariaPressed = String(this.isMuted);
      full.ariaPressed = String(isFull);
      draw(mute, this.isMuted ? 'muted' : 'sound');
      draw(full, isFull ? 'shrink' : 'enlarge');
    };
    pause.id = 'pause';
    full.hidden = !document.fullscreenEnabled;
    draw(pause, 'pause');
    update();
    document.addEventListener('fullscreenchange', update);
    keepFocusOff(this.element);
  }

  private add(label: string, key: string, codes: string[], act: () => void): HTMLElement {
    const button = element('button', {
      ariaLabel: label,
      title: `${label} (${key})`,
      onclick: act,
    });
    // While another finger is on the stick, a tap makes no click.
    button.addEventListener('pointerup', ({ isPrimary }) => isPrimary || act());
    addEventListener('keydown', ({ code, repeat, ctrlKey, metaKey, altKey }) => {
      if (codes.includes(code) && !(repeat || ctrlKey || metaKey || altKey)) act();
    });
    return this.element.appendChild(button);
  }
}
