import { expect, type Locator, type Page } from '@playwright/test';
import type { Image } from '@shared/image/image';
import type { TraceLine } from '@shared/sim/trace';
import { pixelAt } from '../../testing/world';
import { pixelsOn, type Editor } from './editor';

export type HeroCondition = (hero: TraceLine) => boolean;

/** Whether every opaque pixel of the sprite shows somewhere, at its own size. */
function shows(screen: Image, sprite: Image): boolean {
  const points = Array.from({ length: sprite.width * sprite.height }, (_, at) => [
    at % sprite.width,
    Math.floor(at / sprite.width),
  ]);
  const opaque = points.filter(([x, y]) => pixelAt(sprite, x, y)[3] === 255);
  for (let top = 0; top <= screen.height - sprite.height; top++) {
    for (let left = 0; left <= screen.width - sprite.width; left++) {
      if (
        opaque.every(
          ([x, y]) => pixelAt(screen, left + x, top + y).join() === pixelAt(sprite, x, y).join(),
        )
      )
        return true;
    }
  }
  return false;
}

/** The game in the editor's preview, or on the page of a web build. */
export class GamePage {
  readonly element: Locator;
  readonly canvas: Locator;

  constructor(private readonly page: Page) {
    this.element = page.getByRole('application', { name: 'Game', exact: true });
    this.canvas = this.element.locator('canvas').first();
  }

  /** The hero as `simulate` would print him. Waits for the game to start. */
  async hero(): Promise<TraceLine> {
    // This is polled, and to find an element by its role takes a walk of the whole page.
    const started = this.page.locator('[role=application][aria-label=Game][data-tick]:visible');
    const data = await started.evaluate((element) => ({ ...element.dataset }), undefined, {
      timeout: 30_000,
    });
    delete data.capturesKeys;
    const parse = (name: string, text = ''): unknown =>
      name === 'state' || name === 'status' ? text : JSON.parse(text);
    const entries = Object.entries(data).map(([name, text]) => [name, parse(name, text)]);
    return Object.fromEntries(entries) as unknown as TraceLine;
  }

  /** Gives the game the keyboard with a click. Escape gives it back. */
  async focus(): Promise<void> {
    await this.hero();
    const focused = await this.element.evaluate((element) => element === document.activeElement);
    if (!focused) await this.element.click();
    await expect(this.element).toBeFocused();
  }

  /** Returns the first state that passed. */
  async until(condition: HeroCondition): Promise<TraceLine> {
    let hero!: TraceLine;
    const probe = async (): Promise<true | TraceLine> =>
      condition((hero = await this.hero())) || hero;
    await expect.poll(probe, { intervals: [20], message: String(condition) }).toBe(true);
    return hero;
  }

  /**
   * Holds keys, such as `ArrowUp` or `w+d`, until a condition holds, then waits for the hero to rest.
   * He runs on meanwhile, so on a busy machine only a wall stops him at a known place.
   */
  async hold(keys: string, condition: HeroCondition): Promise<TraceLine> {
    await this.focus();
    for (const key of keys.split('+')) await this.page.keyboard.down(key);
    await this.until(condition);
    for (const key of keys.split('+')) await this.page.keyboard.up(key);
    return this.until(({ speed }) => speed < 0.001);
  }

  /** Clicks so many tiles from the middle of a view that is `across` tiles wide. */
  async clickAt(dx: number, dy: number, across = 20): Promise<void> {
    await this.focus();
    const { width, height } = (await this.canvas.boundingBox())!;
    const [x, y] = [width / 2 + (dx * width) / across, height / 2 + (dy * width) / across];
    await this.canvas.click({ position: { x, y }, force: true });
  }

  pixels(): Promise<Image> {
    return pixelsOn(this.canvas);
  }

  /** Waits until one of some sprites is on the screen, and no other. */
  async expectOnly(sprites: readonly Image[], index: number): Promise<void> {
    const seen = async () => {
      const screen = await this.pixels();
      return sprites.map((sprite) => shows(screen, sprite));
    };
    await expect.poll(seen).toEqual(sprites.map((_, other) => other === index));
  }
}

/** A web build's title screen, in a plain window of 16:9, with a session of its own, as a browser would have. */
export async function titleFromDisk({ app }: Editor, file: string): Promise<Page> {
  const opened = app.waitForEvent('window');
  await app.evaluate(({ BrowserWindow }, path) => {
    void new BrowserWindow({ webPreferences: { partition: 'browser' } }).loadFile(path);
  }, file);
  const page = await opened;
  await page.setViewportSize({ width: 640, height: 360 });
  return page;
}

export async function openFromDisk(editor: Editor, file: string): Promise<Page> {
  const page = await titleFromDisk(editor, file);
  await page.getByRole('button', { name: 'Play' }).click();
  return page;
}
