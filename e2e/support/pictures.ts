import { test, type Locator, type Page } from '@playwright/test';
import type { Rect } from '@shared/math/geometry';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../testing/files';

export const IMAGES = join(ROOT, 'docs/images');

/** Thumbnails arrive a moment after their rows. */
const SETTLE_MS = 1500;

/** Writes a picture of the manual, in a run that e2e/pictures configures. Needs ImageMagick. */
export async function takePicture(name: string, target: Locator | Page, clip?: Rect) {
  if (!test.info().config.metadata.takesPictures) return;
  const page = 'page' in target ? target.page() : target;
  await page.mouse.move(640, 2);
  await page.waitForTimeout(SETTLE_MS);
  const input = await target.screenshot({ clip, style: '.toast { visibility: hidden }' });
  const file = join(IMAGES, `${name}.png`);
  execFileSync('convert', ['-', '+dither', '-colors', '255', '-strip', `PNG8:${file}`], { input });
}
