import type { Locator, Page } from '@playwright/test';
import { PNG } from 'pngjs';
import type { Project } from '@shared/document/project';
import type { Image } from '@shared/image/image';
import { loadProject } from '../../electron/storage/load';
import { expect, type Editor } from './editor';

/** Whole numbers mean the middle of that cell; fractions are added to it. */
export type Cell = readonly [x: number, y: number];

interface PressOptions {
  button?: 'left' | 'right' | 'middle';
  /** A key to hold meanwhile. */
  hold?: 'Shift' | 'ControlOrMeta' | 'Space';
}

/** Works the map with real mouse events, by cell. Cells must be in sight: see `show`. */
export class MapDriver {
  readonly surface: Locator;
  /** What the tool does now, or why it will not. */
  readonly hint: Locator;
  private readonly page: Page;

  constructor(editor: Editor) {
    this.page = editor.page;
    this.surface = this.page.locator('.map-view');
    this.hint = this.page.getByTestId('map-hint');
  }

  /** The view's box on the page, its top left corner in tiles, and a cell's side in CSS pixels. */
  async camera() {
    await expect(this.surface).toHaveAttribute('data-cell-size');
    return this.surface.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { left, top, cellSize, z } = (element as HTMLElement).dataset;
      return {
        x,
        y,
        width,
        height,
        left: Number(left),
        top: Number(top),
        cellSize: Number(cellSize),
        z: Number(z),
      };
    });
  }

  async expectFloor(z: number): Promise<void> {
    await expect(this.surface).toHaveAttribute('data-z', String(z));
  }

  /** Where a cell is on the page. */
  async pointOf([cellX, cellY]: Cell): Promise<[number, number]> {
    const { x, y, width, height, left, top, cellSize } = await this.camera();
    const [across, down] = [(cellX + 0.5 - left) * cellSize, (cellY + 0.5 - top) * cellSize];
    if (across < 0 || down < 0 || across >= width || down >= height)
      throw new Error(`Cell ${cellX}, ${cellY} is out of sight.`);
    return [x + across, y + down];
  }

  /** Zooms out as far as it takes, and scrolls, until the cells between two corners are in the middle. */
  async show([fromX, fromY]: Cell, [toX, toY]: Cell): Promise<void> {
    let view = await this.camera();
    await this.page.mouse.move(view.x + view.width / 2, view.y + view.height / 2);
    while (
      (toX - fromX + 1) * view.cellSize > view.width ||
      (toY - fromY + 1) * view.cellSize > view.height
    ) {
      await this.holding('ControlOrMeta', () => this.page.mouse.wheel(0, 120));
      await expect(this.surface).not.toHaveAttribute('data-cell-size', String(view.cellSize));
      view = await this.camera();
    }
    const across = ((fromX + toX + 1) / 2 - view.left) * view.cellSize - view.width / 2;
    const down = ((fromY + toY + 1) / 2 - view.top) * view.cellSize - view.height / 2;
    await this.page.mouse.down({ button: 'middle' });
    await this.page.mouse.move(view.x + view.width / 2 - across, view.y + view.height / 2 - down);
    await this.page.mouse.up({ button: 'middle' });
  }

  async hover(cell: Cell): Promise<void> {
    await this.page.mouse.move(...(await this.pointOf(cell)));
  }

  async click(cell: Cell, options: PressOptions = {}): Promise<void> {
    await this.stroke([cell], options);
  }

  async drag(from: Cell, to: Cell, options: PressOptions = {}): Promise<void> {
    await this.stroke([from, to], options);
  }

  /** Presses on the first cell, jumps to each next one, and releases. */
  async stroke(
    [first, ...rest]: readonly Cell[],
    { button, hold }: PressOptions = {},
  ): Promise<void> {
    await this.holding(hold, async () => {
      await this.hover(first);
      await this.page.mouse.down({ button });
      for (const cell of rest) await this.hover(cell);
      await this.page.mouse.up({ button });
    });
  }

  /** The artwork once it is fully drawn, without the grid, the selection or any preview. */
  async artwork(): Promise<Image> {
    const url = await this.page
      .getByTestId('map-artwork')
      .evaluate(async (canvas: HTMLCanvasElement) => {
        do await new Promise(requestAnimationFrame);
        while (canvas.ariaBusy !== 'false');
        return canvas.toDataURL();
      });
    const { width, height, data } = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
    return { width, height, data: new Uint8Array(data) };
  }

  private async holding(key: string | undefined, action: () => Promise<void>): Promise<void> {
    if (key) await this.page.keyboard.down(key);
    await action();
    if (key) await this.page.keyboard.up(key);
  }
}

/** Saves, and reads the project back from disk. */
export async function saved(editor: Editor, dir: string): Promise<Project> {
  await editor.save();
  return (await loadProject(dir)).project;
}

export function differs(a: Image, b: Image): boolean {
  return Buffer.compare(a.data, b.data) !== 0;
}
