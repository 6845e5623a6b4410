import type { Locator, Page } from '@playwright/test';
import type { Project } from '@shared/document/project';
import { directionOf } from '@shared/math/angle';
import type { Point } from '@shared/math/geometry';
import type { Editor } from './editor';
import { saved } from './map';

export async function middleOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** The point of a dial or of the wheel that stands for a facing. */
export async function pointAt(target: Locator, facing: number): Promise<Point> {
  const reach = (await target.boundingBox())!.width * 0.39;
  const { x, y } = await middleOf(target);
  return { x: x + directionOf(facing).x * reach, y: y + directionOf(facing).y * reach };
}

/** The editor's Assets mode. */
export class StudioPage {
  readonly page: Page;
  readonly grid: Locator;
  readonly wheel: Locator;
  readonly inspector: Locator;
  readonly dial: Locator;
  readonly bench: Locator;
  readonly dialog: Locator;

  constructor(private readonly editor: Editor) {
    const page = (this.page = editor.page);
    this.grid = page.getByRole('listbox', { name: 'Assets' });
    this.wheel = page.getByRole('group', { name: 'Facing wheel' });
    this.inspector = page.getByRole('region', { name: 'Asset inspector' });
    this.dial = this.inspector.getByRole('slider', { name: 'Facing' });
    this.bench = page.locator('.workbench');
    this.dialog = page.getByRole('dialog');
  }

  cell(name: string): Locator {
    return this.grid.getByRole('option', { name, exact: true });
  }

  /** The place on the screen of a pixel of the sheet. */
  async sheetPoint(x: number, y: number): Promise<Point> {
    const picture = this.page.getByRole('application', { name: /^Sheet/ }).locator('canvas');
    const box = (await picture.boundingBox())!;
    const scale = box.width / Number(await picture.getAttribute('width'));
    return { x: box.x + x * scale, y: box.y + y * scale };
  }

  /** Drags a box over a block of the sheet's 16-pixel cells. */
  async box(column: number, row: number, columns: number, rows: number): Promise<void> {
    await this.drag(
      await this.sheetPoint(column * 16 + 3, row * 16 + 3),
      await this.sheetPoint((column + columns) * 16 - 3, (row + rows) * 16 - 3),
    );
  }

  ringSprite(name: string): Locator {
    return this.wheel.getByRole('slider', { name, exact: true });
  }

  showType(name: string): Promise<void> {
    const types = this.page.getByRole('listbox', { name: 'Types' });
    return types.getByRole('option', { name, exact: true }).click();
  }

  async useTileAs(name: string, card: string): Promise<void> {
    await this.showType('tile');
    await this.cell(name).click();
    await this.editor.press('u');
    await this.dialog.getByRole('button', { name: card, exact: true }).click();
  }

  showTab(name: string): Promise<void> {
    return this.page.getByRole('tab', { name }).click();
  }

  /** Leaves the button down with `hold`. */
  async drag(from: Point, to: Point, { hold = false } = {}): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
    if (!hold) await this.page.mouse.up();
  }

  /** Types into the open prompt, and accepts it. */
  async answer(text: string): Promise<void> {
    await this.dialog.getByRole('textbox').first().fill(text);
    await this.editor.press('Enter');
  }

  /** Saves, and reads the project back from its folder. */
  saved(dir: string): Promise<Project> {
    return saved(this.editor, dir);
  }
}
