import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeImages } from '../electron/images/decode';
import { encodePng } from '../electron/images/png';
import { CORPUS, hasCorpus, tempDir } from '../testing/files';
import { solidImage } from '../testing/world';
import { expect, newProject, test, type Editor } from './support/editor';
import { GamePage } from './support/preview';
import { pointAt, StudioPage } from './support/studio';

const FACINGS = { right: 0, up: 90, left: 180, down: 270 };

function headFiles(): string[] {
  const dir = hasCorpus ? join(CORPUS, 'art/ninja-adventure/cut/facings') : tempDir();
  return Object.entries(FACINGS).map(([name, facing]) => {
    const file = join(dir, `hero_${name}.png`);
    if (!hasCorpus) writeFileSync(file, encodePng(solidImage(16, 16, [250, facing / 2, 20, 255])));
    return file;
  });
}

async function importAndTag(editor: Editor, files: string[]): Promise<void> {
  const studio = new StudioPage(editor);
  await editor.willOpen(...files);
  await editor.menu('import.files');
  await studio.dialog.getByLabel('Type', { exact: true }).selectOption('head');
  // The names give the facings away. Without the guesses, the dial alone sets them.
  for (const name of Object.keys(FACINGS))
    await studio.dialog.getByLabel(`Facing of hero_${name}`).selectOption({ index: 0 });
  await editor.button('Import 4 assets').click();
  for (const [name, facing] of Object.entries(FACINGS)) {
    await studio.cell(`hero_${name}`).click();
    await expect(studio.dial).toHaveAttribute('aria-valuetext', 'not set');
    const { x, y } = await pointAt(studio.dial, facing);
    await editor.page.mouse.click(x, y);
    await expect(studio.dial).toHaveAttribute('aria-valuenow', String(facing));
  }
}

test('four heads are tagged on the dial, and the hero wears the one that looks his way', async ({
  launch,
}) => {
  const files = headFiles();
  const editor = await launch({ project: newProject() });
  await importAndTag(editor, files);
  const game = new GamePage(editor.page);
  const sprites = files.map((file) => decodeImages(readFileSync(file), file)[0]);
  for (const [index, [name, facing]] of Object.entries(FACINGS).entries()) {
    const key = ['d', 'ArrowUp', 'a', 'ArrowDown'][index];
    expect((await game.hold(key, (hero) => hero.facing === facing)).parts.head).toBe(
      `hero_${name}`,
    );
    await game.expectOnly(sprites, index);
  }
});
