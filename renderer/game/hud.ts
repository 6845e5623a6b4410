import { DrawList, pixelRect } from '@shared/draw/drawList';
import type { Simulation } from '@shared/sim/simulation';
import type { Scene } from '@shared/world/source';
import { paintToCanvas } from '../draw/canvas';

/** Glyphs are rows of bits, the left pixel highest. */
const HEART = [0b0110110, 0b1111111, 0b1111111, 0b0111110, 0b0011100, 0b0001000];
const COIN = [0b0011100, 0b0111110, 0b0110110, 0b0110110, 0b0111110, 0b0011100];
/** Three pixels wide, so each octal digit is a row. */
const DIGITS = '75557 26227 71747 71317 55711 74717 74757 71222 75757 75717'.split(' ');
const GLYPH_WIDTH = 7;
const MOST_HEARTS = 10;
/** The display is laid out on a grid of about this width. */
const GRID_WIDTH = 320;
const MARGIN = 5;
const KEY_HEIGHT = 10;
const COLORS = {
  heart: '#ee4b5a',
  lost: '#4a4257',
  coin: '#f5c84c',
  text: '#f4f0fa',
  edge: '#15111c',
};

type Context = CanvasRenderingContext2D;

function glyph(context: Context, rows: readonly number[], x: number, color: string): void {
  for (const spread of [1, 0]) {
    context.fillStyle = spread ? COLORS.edge : color;
    rows.forEach((bits, row) => {
      for (let column = 0; column < GLYPH_WIDTH; column++) {
        if (!((bits >> (GLYPH_WIDTH - 1 - column)) & 1)) continue;
        context.fillRect(
          x + column - spread,
          MARGIN + row - spread,
          1 + 2 * spread,
          1 + 2 * spread,
        );
      }
    });
  }
}

/** Returns where the next thing goes. */
function counter(
  context: Context,
  icon: number[],
  color: string,
  count: number,
  x: number,
): number {
  glyph(context, icon, x, color);
  const digits = [...String(count)].map((digit) => DIGITS[Number(digit)] ?? '');
  digits.forEach((rows, place) =>
    glyph(context, [0, ...[...rows].map(Number)], x + 5 + place * 4, COLORS.text),
  );
  return x + 13 + digits.length * 4;
}

function hearts(context: Context, health: number, most: number): number {
  if (most > MOST_HEARTS) return counter(context, HEART, COLORS.heart, health, MARGIN);
  for (let heart = 0; heart < most; heart++) {
    glyph(context, HEART, MARGIN + heart * 9, heart < health ? COLORS.heart : COLORS.lost);
  }
  return MARGIN + most * 9 + 3;
}

/** Health, coins and keys. It is drawn to a strip of its own, and only when one of them changes. */
export class Hud {
  private readonly strip = document.createElement('canvas');
  private shown?: { readonly facts: string; readonly keys: DrawList };

  /** Returns whether the strip changed. */
  update(scene: Scene, { hero }: Simulation, width: number): boolean {
    const keys = new DrawList(scene);
    for (const color of hero.keys) {
      keys.addAtPivot(scene.world.library.match({ type: 'key', tags: { color } }), { x: 0, y: 0 });
    }
    const most = scene.world.settings.game.health;
    const facts = [hero.health, most, hero.coins, keys.items.length, width].join();
    const sameKeys = keys.items.every(
      ({ sprite }, i) => sprite === this.shown?.keys.items[i]?.sprite,
    );
    if (facts === this.shown?.facts && sameKeys) return false;
    this.shown = { facts, keys };

    const unit = Math.max(1, Math.round(width / GRID_WIDTH));
    Object.assign(this.strip, { width, height: (KEY_HEIGHT + 2 * MARGIN) * unit });
    const context = this.strip.getContext('2d')!;
    context.scale(unit, unit);
    let x = hearts(context, Math.ceil(hero.health), Math.ceil(most));
    if (hero.coins > 0) x = counter(context, COIN, COLORS.coin, hero.coins, x);
    for (const item of keys.items) {
      const art = pixelRect(item);
      const scale = 1 / Math.ceil(art.height / (KEY_HEIGHT + 2 * MARGIN));
      const top = Math.max(0, Math.round(MARGIN + 3 - (art.height * scale) / 2));
      context.setTransform(unit * scale, 0, 0, unit * scale, x * unit, top * unit);
      context.translate(-art.x, -art.y);
      paintToCanvas(context, [item]);
      x += Math.ceil(art.width * scale) + 1;
    }
    return true;
  }

  paint(context: Context): void {
    context.drawImage(this.strip, 0, 0);
  }
}
