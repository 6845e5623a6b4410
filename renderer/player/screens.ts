import { HINTS, type Devices } from './devices';
import { byId, element } from './dom';

export interface Screen {
  readonly name: 'title' | 'paused' | 'dead' | 'won' | 'failed';
  readonly heading: string;
  readonly words?: string;
  /** By label. The first is the default. */
  readonly choices: Readonly<Record<string, () => void>>;
  readonly note?: string;
}

/** In milliseconds. A blow that was meant for the last monster must not answer the screen after it. */
const DEAF_TIME = 1000;
const CONFIRM_KEYS = ['Space', 'Enter', 'NumpadEnter'];
const STEPS: Readonly<Record<string, number>> = {
  ...{ ArrowUp: -1, ArrowLeft: -1, KeyW: -1, KeyA: -1 },
  ...{ ArrowDown: 1, ArrowRight: 1, KeyS: 1, KeyD: 1 },
};

/** What lies over the game while it is not being played: words, choices and hints. */
export class Screens {
  current?: Screen;
  private readonly menu = element('div', { id: 'menu' });
  private readonly note = element('p', { id: 'note' });
  private readonly hints = element('dl', { id: 'hints', ariaLabel: 'Controls' });
  private buttons: HTMLButtonElement[] = [];
  private waking?: number;

  constructor(private readonly devices: Devices) {
    byId('card').append(this.menu, this.note, this.hints);
    addEventListener('keydown', (event) => this.press(event));
    // A button would take the release of a Space that was held since before it came.
    addEventListener('keyup', (event) => event.code === 'Space' && event.preventDefault());
    devices.changed.subscribe(() => this.showHints());
    devices.padPressed.subscribe((press) => {
      if (press === 'confirm') this.confirm();
      if (press === 'previous' || press === 'next') this.move(press === 'next' ? 1 : -1);
    });
  }

  /** Not even the title that the page begins with is on show. */
  get isClear(): boolean {
    return document.body.dataset.screen === 'none';
  }

  show(screen: Screen): void {
    const { name, heading, words = '', choices, note = '' } = screen;
    const isSudden = name === 'dead' || name === 'won';
    this.hide();
    this.current = screen;
    document.body.dataset.screen = name;
    byId('heading').textContent = heading;
    byId('words').textContent = words;
    this.note.textContent = note;
    this.buttons = Object.entries(choices).map(([label, onclick]) =>
      element('button', { onclick, disabled: true }, label),
    );
    this.menu.replaceChildren(...this.buttons);
    this.showHints();
    const wake = (): void => {
      for (const button of this.buttons) button.disabled = false;
      // An embedded game never takes the keyboard from the page round it.
      if (document.hasFocus()) this.buttons[0]?.focus({ preventScroll: true });
    };
    if (isSudden) this.waking = window.setTimeout(wake, DEAF_TIME);
    else wake();
  }

  hide(): void {
    clearTimeout(this.waking);
    this.current = undefined;
    this.buttons = [];
    document.body.dataset.screen = 'none';
  }

  /** Presses the button that has the focus, or else the first. */
  confirm(): void {
    const { activeElement } = document;
    const focused = activeElement instanceof HTMLButtonElement ? activeElement : undefined;
    const retry = byId('loading').hidden || byId('retry').hidden ? undefined : byId('retry');
    (retry ?? (this.current && (focused ?? this.buttons[0])))?.click();
  }

  private move(step: number): void {
    const { buttons } = this;
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at(at < 0 ? 0 : (at + step) % buttons.length)?.focus();
  }

  private press(event: KeyboardEvent): void {
    const confirms = CONFIRM_KEYS.includes(event.code);
    if (!(confirms || event.code in STEPS) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    if (event.repeat) return;
    if (confirms) this.confirm();
    else this.move(STEPS[event.code]!);
  }

  private showHints(): void {
    const rows = Object.entries(HINTS[this.devices.current].how);
    this.hints.replaceChildren(
      ...rows.flatMap(([deed, how]) => [element('dt', {}, deed), element('dd', {}, how)]),
    );
  }
}
