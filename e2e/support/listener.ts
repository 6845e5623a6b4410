import type { Page } from '@playwright/test';

const RATE = 48_000;
/** In seconds. Its bins are 10 Hz apart. */
const WINDOW = 0.1;

interface Tape {
  opened: number;
  running: boolean;
  advance(seconds: number): Promise<void>;
  finish(): Promise<Float32Array[]>;
}
declare const tape: Tape;

/** Has the page play into an offline context, whose clock stands still until the test moves it. */
export class Listener {
  private constructor(private readonly page: Page) {}

  static async on(page: Page, seconds: number): Promise<Listener> {
    await page.evaluate(
      ([length, rate]) => {
        const context = new OfflineAudioContext(2, length, rate);
        const [suspend, resume] = [context.suspend.bind(context), context.resume.bind(context)];
        let rendered: Promise<AudioBuffer> | undefined;
        const go = () => (rendered ? resume() : (rendered = context.startRendering()));
        const made: Tape = {
          opened: 0,
          running: false,
          advance(by) {
            const stopped = suspend(context.currentTime + by);
            void go();
            return stopped;
          },
          async finish() {
            await go();
            const buffer = await rendered!;
            return [buffer.getChannelData(0), buffer.getChannelData(1)];
          },
        };
        const stop = async () => void (made.running = false);
        Object.assign(context, {
          suspend: stop,
          close: stop,
          resume: async () => void (made.running = true),
        });
        function AudioContext() {
          made.opened++;
          made.running = true;
          return context;
        }
        // Counts the loops that have begun, which the test waits for.
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () {
          if (this.loop)
            document.body.dataset.loops = String(Number(document.body.dataset.loops ?? 0) + 1);
          start.call(this);
        };
        Object.assign(window, { tape: made, AudioContext });
      },
      [seconds * RATE, RATE],
    );
    return new Listener(page);
  }

  state(): Promise<Pick<Tape, 'opened' | 'running'>> {
    return this.page.evaluate(() => ({ opened: tape.opened, running: tape.running }));
  }

  async loopsBegun(count: number): Promise<void> {
    await this.page.locator(`body[data-loops="${count}"]`).waitFor({ state: 'attached' });
  }

  advance(seconds: number): Promise<void> {
    return this.page.evaluate((by) => tape.advance(by), seconds);
  }

  /** The amplitude of a frequency, left and right, in the tenth of a second from a time. It ends the take. */
  levelOf(hertz: number, time: number): Promise<number[]> {
    return this.page.evaluate(
      async ([turn, from, count]) => {
        const held = window as { channels?: Promise<Float32Array[]> };
        return (await (held.channels ??= tape.finish())).map((samples) => {
          let [x, y] = [0, 0];
          for (let at = from; at < from + count; at++) {
            x += samples[at] * Math.cos(turn * at);
            y += samples[at] * Math.sin(turn * at);
          }
          return (2 * Math.hypot(x, y)) / count;
        });
      },
      [(2 * Math.PI * hertz) / RATE, Math.round(time * RATE), WINDOW * RATE],
    );
  }
}
