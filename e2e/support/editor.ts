import {
  _electron,
  test as base,
  expect,
  type ElectronApplication,
  type Locator,
  type Page,
} from '@playwright/test';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { Image } from '@shared/image/image';
import { cli, removeTempDirs, ROOT, tempDir } from '../../testing/files';
import { slowIdleFrames } from './frames';

export { expect };

export interface LaunchOptions {
  /** A project folder to open. */
  project?: string;
  /** Pass an earlier editor's, to start again as the same user. */
  userData?: string;
  /** The page's size in CSS pixels. */
  size?: [number, number] | 'remembered';
  flags?: string[];
}

interface DialogLog {
  answers: { open: string[][]; save: string[]; message: string[] };
  asked: string[];
  starts: (string | undefined)[];
}

/** Stands in for the system's own file pickers and message boxes, which no test can click. */
function answerNativeDialogs({ dialog }: typeof import('electron')): void {
  const log: DialogLog = { answers: { open: [], save: [], message: [] }, asked: [], starts: [] };
  Object.assign(globalThis, { dialogLog: log });
  const press = (...args: unknown[]): number => {
    const box = args.at(-1) as Electron.MessageBoxOptions;
    log.asked.push(`${box.message}\n${box.detail ?? ''}`);
    const index = (box.buttons ?? []).indexOf(log.answers.message.shift() ?? '');
    return index < 0 ? (box.cancelId ?? 0) : index;
  };
  Object.assign(dialog, {
    showOpenDialog: async (_: unknown, { defaultPath }: Electron.OpenDialogOptions) => {
      log.starts.push(defaultPath);
      const filePaths = log.answers.open.shift();
      return { canceled: !filePaths, filePaths: filePaths ?? [] };
    },
    showSaveDialog: async (_: unknown, { defaultPath }: Electron.SaveDialogOptions) => {
      log.starts.push(defaultPath);
      const filePath = log.answers.save.shift();
      return { canceled: !filePath, filePath: filePath ?? '' };
    },
    showMessageBox: async (...args: unknown[]) => ({ response: press(...args) }),
    showMessageBoxSync: press,
  });
}

declare const dialogLog: DialogLog;

export class Editor {
  /** Uncaught errors in the page. A test fails if any are left here. */
  readonly errors: string[] = [];
  private exited = false;
  /** Electron's own. On Windows the process that Playwright starts is a cmd.exe around it. */
  private pid!: number;

  private constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
    readonly userData: string,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    app.on('close', () => (this.exited = true));
  }

  static async launch({
    project,
    userData = tempDir(),
    size = [1280, 720],
    flags = [],
  }: LaunchOptions = {}): Promise<Editor> {
    const runtimeFlags = (process.env.UNDERCROFT_ELECTRON_FLAGS ?? '').split(' ').filter(Boolean);
    const app = await _electron.launch({
      executablePath: process.env.UNDERCROFT_ELECTRON,
      args: [
        ...runtimeFlags,
        ...flags,
        `--user-data-dir=${userData}`,
        ROOT,
        ...(project ? [project] : []),
      ],
      env: { ...process.env, UNDERCROFT_CACHE: join(userData, 'cache') },
      timeout: 120_000,
    });
    const editor = new Editor(app, await app.firstWindow({ timeout: 120_000 }), userData);
    editor.pid = await editor.inMain(() => process.pid);
    await editor.inMain(answerNativeDialogs);
    if (size !== 'remembered') await editor.resize(...size);
    await editor.page.waitForURL(/^undercroft:/, { waitUntil: 'commit' });
    await editor.page.evaluate(slowIdleFrames);
    // The side panels are the last to be made.
    if (project) await editor.page.locator('.side-area > *').first().waitFor({ timeout: 120_000 });
    return editor;
  }

  /**
   * Runs a function in the main process, on a turn of its own. The inspector may run it in the middle
   * of other code, where the garbage collector can take a result that is ready at once.
   */
  inMain<R, A = undefined>(
    work: (electron: typeof import('electron'), argument: A) => R,
    argument?: A,
  ): Promise<Awaited<R>> {
    return this.app.evaluate(
      (electron, [source, given]) =>
        new Promise((resolve) => setTimeout(resolve)).then(() =>
          (0, eval)(`(${source})`)(electron, given),
        ),
      [String(work), argument] as const,
    );
  }

  async resize(width: number, height: number): Promise<void> {
    await this.inMain(
      ({ BrowserWindow }, [w, h]) => BrowserWindow.getAllWindows()[0].setContentSize(w, h),
      [width, height],
    );
  }

  /** What the next open dialog returns. With no answer waiting, a dialog is cancelled. */
  async willOpen(...paths: string[]): Promise<void> {
    await this.inMain((_, answer) => dialogLog.answers.open.push(answer), paths);
  }

  async willSave(path: string): Promise<void> {
    await this.inMain((_, answer) => dialogLog.answers.save.push(answer), path);
  }

  /** The button that the next native message box gets. */
  async willAnswer(button: string): Promise<void> {
    await this.inMain((_, answer) => dialogLog.answers.message.push(answer), button);
  }

  /** The text of each native message box so far. */
  asked(): Promise<string[]> {
    return this.inMain(() => dialogLog.asked);
  }

  /** Where each file picker so far started. */
  pickerStarts(): Promise<(string | undefined)[]> {
    return this.inMain(() => dialogLog.starts);
  }

  /** Clicks a command's item in the native menus, once it is enabled. */
  async menu(commandId: string): Promise<void> {
    const click = () =>
      this.inMain(({ BrowserWindow, Menu }, id) => {
        const [window] = BrowserWindow.getAllWindows();
        const item = Menu.getApplicationMenu()?.getMenuItemById(id);
        if (item?.enabled) item.click(undefined, window, window.webContents);
        return item?.enabled;
      }, commandId);
    await expect.poll(click, { message: `menu item ${commandId}` }).toBe(true);
  }

  /** Drops files on the window, as the system's file manager would. */
  async drop(...files: string[]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', {
        type,
        x: 500,
        y: 300,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
    await session.detach();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(keys: string): Promise<void> {
    return this.page.keyboard.press(keys.replace('Mod', 'ControlOrMeta'));
  }

  /** Saves by the keyboard, and waits until it is done. */
  async save(): Promise<void> {
    await this.press('Mod+s');
    await expect(
      this.page.locator('.status-bar').getByText('Saved', { exact: true }),
    ).toBeVisible();
  }

  /** Closes the window as a user would, and waits for the app to end. */
  async quit(): Promise<void> {
    const closed = this.app.waitForEvent('close', { timeout: 60_000 });
    await this.inMain(
      ({ BrowserWindow }) => void setTimeout(() => BrowserWindow.getAllWindows()[0].close()),
    );
    await closed;
  }

  /** Ends the app at once, as a crash would. */
  async kill(): Promise<void> {
    if (this.exited) return;
    const closed = this.app.waitForEvent('close', { timeout: 60_000 });
    try {
      process.kill(this.pid, 'SIGKILL');
    } catch (error) {
      // It has just ended by itself.
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    await closed;
  }
}

/** What an element looks like on the screen. */
export async function pixelsOn(target: Locator | Page): Promise<Image> {
  const page = 'page' in target ? target.page() : target;
  // Brings on a frame that `slowIdleFrames` holds back.
  await page.evaluate(() => void requestAnimationFrame(() => undefined));
  const { width, height, data } = PNG.sync.read(await target.screenshot());
  return { width, height, data: new Uint8Array(data) };
}

export function countColor({ data }: Image, [red, green, blue]: number[], tolerance = 0): number {
  let count = 0;
  for (let i = 0; i < data.length; i += 4) {
    const off = Math.max(
      Math.abs(data[i] - red),
      Math.abs(data[i + 1] - green),
      Math.abs(data[i + 2] - blue),
    );
    if (off <= tolerance) count++;
  }
  return count;
}

/** A project made by the command line, in a scratch folder. */
export function newProject(...flags: '--sample'[]): string {
  const dir = join(tempDir(), 'Dungeon');
  const { status, stderr } = cli('new', dir, ...flags);
  if (status !== 0) throw new Error(stderr);
  return dir;
}

export const test = base.extend<{ launch: (options?: LaunchOptions) => Promise<Editor> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures that are wanted from this pattern.
  launch: async ({}, provide, testInfo) => {
    const editors: Editor[] = [];
    await provide(async (options) => {
      editors.push(await Editor.launch(options));
      return editors.at(-1)!;
    });
    for (const [index, editor] of editors.entries()) {
      if (testInfo.status !== testInfo.expectedStatus) {
        await editor.page
          .screenshot({ path: testInfo.outputPath(`failure-${index}.png`), timeout: 5000 })
          .catch(() => undefined);
      }
      await editor.kill();
    }
    removeTempDirs();
    expect(editors.flatMap((editor) => editor.errors)).toEqual([]);
  },
});
