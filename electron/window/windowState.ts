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

function stateFile(): string {
  return join(app.getPath('userData'), 'window.json');
}

function firstState(): WindowState {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  return {
    bounds: { width: Math.min(1440, width), height: Math.min(900, height) },
    maximized: false,
  };
}

/** Where the window last was, unless that display is gone. */
export function readWindowState(): WindowState {
  const state = readNotes(stateFile(), stateSchema);
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea);
  return state && areas.some((area) => overlaps(area, state.bounds)) ? state : firstState();
}

export function keepWindowState(window: BrowserWindow): void {
  window.on('close', () => {
    const state = { bounds: window.getNormalBounds(), maximized: window.isMaximized() };
    // A full disk must not keep the window from closing.
    ignoringErrors(() => writeFileSync(stateFile(), JSON.stringify(state)));
  });
}
