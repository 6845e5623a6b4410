import { app, screen, type BrowserWindow, type Rectangle } from 'electron';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { overlaps } from '@shared/math/geometry';
import { ignoringErrors } from '../storage/errors';
import { readNotes } from '../storage/io';

const stateSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  maximized: z.boolean(),
});

interface WindowState {
  readonly bounds: Partial<Rectangle>;
  readonly maximized: boolean;
}

type WindowName = 'window' | 'manual';

function stateFile(name: WindowName): string {
  return join(app.getPath('userData'), `${name}.json`);
}

function editorSize(): Partial<Rectangle> {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  return { width: Math.min(1440, width), height: Math.min(900, height) };
}

/** Where a window last was, unless that display is gone. */
export function readWindowState(name: WindowName, first = editorSize()): WindowState {
  const state = readNotes(stateFile(name), stateSchema);
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea);
  return state && areas.some((area) => overlaps(area, state.bounds))
    ? state
    : { bounds: first, maximized: false };
}

export function keepWindowState(name: WindowName, window: BrowserWindow): void {
  window.on('close', () => {
    const state = { bounds: window.getNormalBounds(), maximized: window.isMaximized() };
    // A full disk must not keep the window from closing.
    ignoringErrors(() => writeFileSync(stateFile(name), JSON.stringify(state)));
  });
}
