import type { OpenWindow } from './window';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly ts: number;
  readonly dur?: number;
  /** The part of `dur` for which the thread had a processor. */
  readonly tdur?: number;
}

export interface Work {
  /** Each task's length on the page's main thread, in milliseconds. */
  readonly tasks: readonly number[];
  /** All of that thread's work from one frame up to the next: input, scripts, layout and canvas drawing. */
  readonly frames: readonly number[];
  /** The same, less the time that the thread waited for a processor. */
  readonly framesCpu: readonly number[];
}

/** Chromium's own trace of the page's main thread while something is done to it. */
export async function traceWork(
  { browser, page }: OpenWindow,
  action: () => Promise<void>,
): Promise<Work> {
  await browser.startTracing(page, {
    categories: [
      // Or Chromium records all its usual ones too: ten times as much, in the frames being timed.
      '-*',
      'disabled-by-default-devtools.timeline',
      'disabled-by-default-devtools.timeline.frame',
    ],
  });
  await action();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  const starts = traceEvents
    .filter(({ name }) => name === 'BeginMainThreadFrame')
    .sort((a, b) => a.ts - b.ts);
  const [first] = starts;
  if (!first) throw new Error('The page drew no frame.');
  const tasks = traceEvents
    .filter(
      ({ name, pid, tid, dur }) =>
        name === 'RunTask' && pid === first.pid && tid === first.tid && dur,
    )
    .sort((a, b) => a.ts - b.ts);
  const frames = [{ wall: 0, cpu: 0 }];
  let outerEnd = 0;
  for (const { ts, dur = 0, tdur = dur } of tasks) {
    if (ts < outerEnd) continue;
    outerEnd = ts + dur;
    frames.at(-1)!.wall += dur / 1000;
    frames.at(-1)!.cpu += tdur / 1000;
    while (outerEnd >= (starts[frames.length - 1]?.ts ?? Infinity))
      frames.push({ wall: 0, cpu: 0 });
  }
  frames.pop();
  return {
    tasks: tasks.map(({ dur = 0 }) => dur / 1000),
    frames: frames.map(({ wall }) => wall),
    framesCpu: frames.map(({ cpu }) => cpu),
  };
}
