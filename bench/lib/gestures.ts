import type { Locator, Page } from 'playwright';
import type { Point } from '@shared/math/geometry';

/** Puts the pointer in the middle of an element. */
export async function pointInto(target: Locator): Promise<Point> {
  const { x, y, width, height } = (await target.boundingBox())!;
  const middle = { x: x + width / 2, y: y + height / 2 };
  await target.page().mouse.move(middle.x, middle.y);
  return middle;
}

/** Drags once round a circle. Each move waits for the page, so it takes a frame. */
export async function dragCircle(
  page: Page,
  middle: Point,
  button: 'left' | 'middle',
): Promise<void> {
  const [radius, moves] = [200, 60];
  await page.mouse.move(middle.x + radius, middle.y);
  await page.mouse.down({ button });
  for (let move = 1; move <= moves; move++) {
    const angle = (2 * Math.PI * move) / moves;
    await page.mouse.move(middle.x + radius * Math.cos(angle), middle.y + radius * Math.sin(angle));
  }
  await page.mouse.up({ button });
  await page.mouse.move(middle.x, middle.y);
}

export function nextFrame(page: Page): Promise<unknown> {
  return page.evaluate('new Promise(requestAnimationFrame)');
}
