import type { CDPSession, Page } from '@playwright/test';
import { TICK } from '@shared/logic/rules';
import type { Point } from '@shared/math/geometry';
import type { Input } from '@shared/sim/state';
import { lengthOf } from '@shared/sim/vectors';
import { deepStrictEqual } from 'node:assert';
import { DEAD_ZONE } from '../../renderer/game/gamepad';
import { STICK_REACH } from '../../renderer/player/touch';
import type { ThumbRun } from './thumbRun';

const FINGERS = { stick: 0, attack: 1, use: 2 };
type Finger = keyof typeof FINGERS;

/** Fingers on the stick and the buttons, as touch events from the browser itself. */
export class Thumbs {
  private readonly down = new Map<Finger, Point>();

  private constructor(
    private readonly session: CDPSession,
    private readonly places: Record<Finger, Point>,
  ) {}

  static async on(page: Page): Promise<Thumbs> {
    const middleOf = async (selector: string): Promise<Point> => {
      const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    const thumbs = new Thumbs(await page.context().newCDPSession(page), {
      stick: await middleOf('#base'),
      attack: await middleOf('#attack'),
      use: await middleOf('#use'),
    });
    await thumbs.put('stick', thumbs.places.stick);
    // A browser holds back a finger's first few pixels of movement.
    await thumbs.hold({ x: 1 });
    await thumbs.hold({});
    return thumbs;
  }

  get fingers(): Point[] {
    return [...this.down.values()];
  }

  async hold({ x = 0, y = 0, attack, use }: Input): Promise<void> {
    const { places } = this;
    const length = lengthOf(x, y);
    const reach = length && (STICK_REACH * (DEAD_ZONE + length * (1 - DEAD_ZONE))) / length;
    await this.put('stick', { x: places.stick.x + x * reach, y: places.stick.y + y * reach });
    await this.put('attack', attack ? places.attack : undefined);
    await this.put('use', use ? places.use : undefined);
  }

  async lift(): Promise<void> {
    for (const finger of [...this.down.keys()]) await this.put(finger, undefined);
  }

  private async put(finger: Finger, at: Point | undefined): Promise<void> {
    const was = this.down.get(finger);
    if (was?.x === at?.x && was?.y === at?.y) return;
    if (at) this.down.set(finger, at);
    else this.down.delete(finger);
    const touches = at ? [...this.down] : [[finger, was!] as const];
    await this.session.send('Input.dispatchTouchEvent', {
      type: !at ? 'touchEnd' : was ? 'touchMove' : 'touchStart',
      touchPoints: touches.map(([name, place]) => ({ ...place, id: FINGERS[name] })),
    });
  }
}

declare global {
  /** Waits until the page has heard of the fingers, which may take a frame. Gives the hero's place. */
  function runToTick(tick: number, fingers: Point[]): Promise<Point>;
}

/** From the page's next load, frames come only from `runToTick`, as fast as they can be drawn. */
export async function takeClock(page: Page): Promise<void> {
  await page.addInitScript((tickMs) => {
    const asked: FrameRequestCallback[] = [];
    let now = 0;
    const heard = new Map<number, Point>();
    let onHeard = (): void => undefined;
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      addEventListener(type, ({ pointerId, pointerType, x, y }) => {
        if (type === 'pointerup') heard.delete(pointerId);
        else if (pointerType === 'touch') heard.set(pointerId, { x, y });
        setTimeout(onHeard);
      });
    }
    const isHeard = (finger: Point): boolean =>
      [...heard.values()].some(({ x, y }) => Math.hypot(x - finger.x, y - finger.y) < 0.01);
    window.requestAnimationFrame = (callback) => asked.push(callback);
    const shown = () => document.querySelector<HTMLElement>('[role=application]')!.dataset;
    const frameAfter = (ticks: number): number => {
      now += ticks * tickMs;
      for (const callback of asked.splice(0)) callback(now);
      return Number(shown().tick ?? 0);
    };
    let tick = 0;
    window.runToTick = async (wanted, fingers) => {
      while (heard.size !== fingers.length || !fingers.every(isHeard))
        await new Promise<void>((done) => (onHeard = done));
      while (tick < wanted) {
        if (document.body.dataset.screen !== 'none')
          throw new Error(`The game stopped at tick ${tick}: ${document.body.innerText}`);
        // A hair short of whole ticks never runs one too many.
        const before = tick;
        tick = frameAfter(Math.min(5, wanted - tick) - 1e-6);
        if (tick === wanted || tick > before + 3) continue;
        // The game may be waiting for a floor, with a tick owed.
        await new Promise((done) => setTimeout(done));
        tick = frameAfter(0);
      }
      return { x: Number(shown().x), y: Number(shown().y) };
    };
  }, TICK * 1000);
}

/** Plays moves by touch, on a page whose clock was taken and whose game has just begun. */
export async function playByTouch(page: Page, { moves, trail }: ThumbRun): Promise<void> {
  const thumbs = await Thumbs.on(page);
  let tick = 0;
  for (const { input, ticks } of moves) {
    await thumbs.hold(input);
    tick += ticks;
    const place = await page.evaluate(`runToTick(${tick}, ${JSON.stringify(thumbs.fingers)})`);
    deepStrictEqual({ tick, input, place }, { tick, input, place: trail[tick - 1] });
  }
  await thumbs.lift();
}
