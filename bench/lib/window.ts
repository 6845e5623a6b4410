import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Browser, type Page } from 'playwright';
import { scratchPath } from './folders';

export interface OpenWindow {
  readonly browser: Browser;
  readonly page: Page;
  /** When the process was started, as `Date.now()` counts. */
  readonly startedAt: number;
}

interface WindowOptions {
  /** The app's folder, and its arguments. */
  readonly args: readonly string[];
  readonly profile?: string;
  /** Lets the app start undisturbed for this long before the debugger attaches. */
  readonly attachAfterMs?: number;
}

/** Starts Electron as a user would, with no GPU, and attaches to it afterwards. */
export async function withWindow<T>(
  options: WindowOptions,
  work: (window: OpenWindow) => Promise<T>,
): Promise<T> {
  const { args, profile = scratchPath('profile'), attachAfterMs = 1000 } = options;
  const flags = (process.env.UNDERCROFT_ELECTRON_FLAGS ?? '').split(' ').filter(Boolean);
  const startedAt = Date.now();
  const child = spawn(
    process.env.UNDERCROFT_ELECTRON!,
    [...flags, '--disable-gpu', '--remote-debugging-port=0', `--user-data-dir=${profile}`, ...args],
    { stdio: ['ignore', 'ignore', 'pipe'] },
  );
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (text: Buffer) => (log += text.toString()));
  try {
    await pause(attachAfterMs);
    const address = (): string | undefined => /DevTools listening on (ws:\S+)\s/.exec(log)?.[1];
    while (!address() && child.exitCode === null) await pause(100);
    const browser = await chromium.connectOverCDP(address() ?? '', { timeout: 120_000 });
    const context = browser.contexts()[0]!;
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(120_000);
    return await work({ browser, page, startedAt });
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}

/** When the page made a performance entry, in milliseconds after the process was started. */
export async function timeOfEntry({ page, startedAt }: OpenWindow, name: string): Promise<number> {
  const found = await page.waitForFunction(
    (wanted) => {
      const [entry] = performance.getEntriesByName(wanted);
      return entry ? performance.timeOrigin + entry.startTime : 0;
    },
    name,
    { polling: 200 },
  );
  return (await found.jsonValue()) - startedAt;
}

export interface Usage {
  readonly cpuSeconds: number;
  /** Proportional set size, which counts shared pages once. */
  readonly megabytes: number;
}

/** The main process, and the page. */
type ProcessType = 'browser' | 'renderer';

interface AppProcess {
  readonly id: number;
  readonly type: string;
  readonly cpuTime: number;
}

async function processesOf({ browser }: OpenWindow, type?: ProcessType): Promise<AppProcess[]> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await devtools.detach();
  return processInfo.filter((each) => each.type === (type ?? each.type));
}

/** The sum of the lines that match in Linux's account of each process. */
function megabytesOf(processes: readonly AppProcess[], lines = /^Pss:\s+(\d+)/gm): number {
  return processes
    .flatMap(({ id }) => [...readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').matchAll(lines)])
    .reduce((sum, [, kilobytes]) => sum + Number(kilobytes) / 1024, 0);
}

/** Summed over all of the app's processes, or over those of one type. */
export async function usageOf(window: OpenWindow, type?: ProcessType): Promise<Usage> {
  const processes = await processesOf(window, type);
  return {
    cpuSeconds: processes.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    megabytes: megabytesOf(processes),
  };
}

/**
 * The most that the app's processes hold at once while something is done, in megabytes. Electron's
 * own files are left out, since their share moves with whatever else is running.
 */
export async function peakDuring(
  window: OpenWindow,
  action: () => Promise<void>,
  type?: ProcessType,
): Promise<number> {
  const processes = await processesOf(window, type);
  const held = (): number => megabytesOf(processes, /^Pss_(?:Anon|Shmem):\s+(\d+)/gm);
  let peak = held();
  const timer = setInterval(() => (peak = Math.max(peak, held())), 100);
  await action().finally(() => clearInterval(timer));
  return peak;
}

/** Waits until the main process has used under a tenth of a core for a second. */
export async function untilQuiet(window: OpenWindow): Promise<void> {
  for (let before = -Infinity; ; await pause(1000)) {
    const { cpuSeconds } = await usageOf(window, 'browser');
    if (cpuSeconds - before < 0.1) return;
    before = cpuSeconds;
  }
}
