import { app, screen, type BrowserWindow, type Rectangle } from 'electron';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { overlaps } from '@shared/math/geometry';
import { ignoringErrors } from '../storage/errors';

interface WindowState {
  readonly bounds: Partial<Rectangle>;
  readonly maximized: boolean;
}

export type WindowName = 'window' | 'manual';

function stateFile(name: WindowName): string {
  return join(app.getPath('userData'), `${name}.json`);
}

function editorSize(): Partial<Rectangle> {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  return { width: Math.min(1440, width), height: Math.min(900, height) };
}

/** Checked without a schema, so that the window need not wait for that library to load. */
function storedState(file: string): { bounds: Rectangle; maximized: boolean } | undefined {
  try {
    const { bounds, maximized } = JSON.parse(readFileSync(file, 'utf8')) as WindowState;
    const { x = NaN, y = NaN, width = NaN, height = NaN } = bounds;
    if (![x, y, width, height].every(Number.isInteger)) return undefined;
    return { bounds: { x, y, width, height }, maximized: maximized === true };
  } catch {
    return undefined;
  }
}

/** Where a window last was, unless that display is gone. */
export function readWindowState(name: WindowName, first = editorSize()): WindowState {
  const state = storedState(stateFile(name));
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
