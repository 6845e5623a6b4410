import type { Sprite } from '@shared/assets/sprite';
import { DrawList, pixelRect, type DrawItem } from '@shared/draw/drawList';
import { drawParts, lookParts } from '@shared/draw/entities';
import { unionOf, type Size } from '@shared/math/geometry';
import type { Simulation } from '@shared/sim/simulation';
import type { Look } from '@shared/world/entity';
import type { Scene } from '@shared/world/source';
import { paintToCanvas } from '../draw/canvas';

/** Glyphs are rows of bits, the left pixel highest. */
const HEART = [0b0110110, 0b1111111, 0b1111111, 0b0111110, 0b0011100, 0b0001000];
const COIN = [0b0011100, 0b0111110, 0b0110110, 0b0110110, 0b0111110, 0b0011100];
/** Three pixels wide, so each octal digit is a row. */
const DIGITS = '75557 26227 71747 71317 55711 74717 74757 71222 75757 75717'.split(' ');
const GLYPH_WIDTH = 7;
const MOST_HEARTS = 10;
/** The display is laid out on a grid whose longer side is about this. */
const GRID_SIDE = 320;
const MARGIN = 5;
const ROW_HEIGHT = 20;
/** Its art and a count of five digits. */
const WIDEST_HOLDING = ROW_HEIGHT + 24;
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

/** These return where the next thing goes. */
function numeral(context: Context, count: number, x: number): number {
  const digits = [...String(count)].map((digit) => DIGITS[Number(digit)] ?? '');
  digits.forEach((rows, place) =>
    glyph(context, [0, ...[...rows].map(Number)], x + place * 4, COLORS.text),
  );
  return x + 8 + digits.length * 4;
}

function counter(
  context: Context,
  icon: number[],
  color: string,
  count: number,
  x: number,
): number {
  glyph(context, icon, x, color);
  return numeral(context, count, x + 5);
}

function hearts(context: Context, health: number, most: number): number {
  if (most > MOST_HEARTS) return counter(context, HEART, COLORS.heart, health, MARGIN);
  for (let heart = 0; heart < most; heart++) {
    glyph(context, HEART, MARGIN + heart * 9, heart < health ? COLORS.heart : COLORS.lost);
  }
  return MARGIN + most * 9 + 3;
}

/** A key or an item, and how many of it the hero has. */
interface Holding {
  readonly art: readonly DrawItem[];
  readonly count: number;
}

function holdingsOf(scene: Scene, { hero, variables }: Simulation): Holding[] {
  const { world } = scene;
  const held = (look: Look, count: number): Holding => {
    const list = new DrawList(scene);
    drawParts(list, lookParts(world, look), { x: 0, y: 0 });
    return { art: list.items, count };
  };
  const items = (world.settings.variables ?? []).flatMap(({ name, item }) =>
    item && variables[name] ? [held({ look: 'item', ...item }, variables[name])] : [],
  );
  return [...hero.keys.map((color) => held({ look: 'key', tags: { color } }, 1)), ...items];
}

/** Shrinks the art to fit a row. Returns where the next thing goes. */
function holding(context: Context, { art, count }: Holding, x: number): number {
  const box = unionOf(art.map(pixelRect));
  if (!box) return x;
  const scale = 1 / Math.ceil(Math.max(box.width, box.height) / ROW_HEIGHT);
  context.save();
  context.translate(x, Math.max(0, Math.round(MARGIN + 3 - (box.height * scale) / 2)));
  context.scale(scale, scale);
  context.translate(-box.x, -box.y);
  paintToCanvas(context, art);
  context.restore();
  const end = x + Math.ceil(box.width * scale);
  return count > 1 ? numeral(context, count, end - 4) : end + 1;
}

/** Health, coins, keys and items. It is drawn to a strip of its own, and only when one changes. */
export class Hud {
  private readonly strip = document.createElement('canvas');
  private shown?: { readonly facts: string; readonly sprites: readonly Sprite[] };

  /** Returns whether the strip changed. */
  update(scene: Scene, simulation: Simulation, { width, height }: Size): boolean {
    const { hero } = simulation;
    const holdings = holdingsOf(scene, simulation);
    const sprites = holdings.flatMap(({ art }) => art.map(({ sprite }) => sprite));
    const most = scene.world.settings.game.health;
    const counts = holdings.map(({ count }) => count);
    const facts = [hero.health, most, hero.coins, width, height, ...counts].join();
    const sameArt = sprites.every((sprite, i) => sprite === this.shown?.sprites[i]);
    if (facts === this.shown?.facts && sameArt) return false;
    this.shown = { facts, sprites };

    const unit = Math.max(1, Math.round(Math.max(width, height) / GRID_SIDE));
    const perRow = Math.max(1, Math.floor((width / unit - MARGIN) / WIDEST_HOLDING));
    const rows = 1 + Math.ceil(holdings.length / perRow);
    Object.assign(this.strip, { width, height: rows * ROW_HEIGHT * unit });
    const context = this.strip.getContext('2d')!;
    context.scale(unit, unit);
    let x = hearts(context, Math.ceil(hero.health), Math.ceil(most));
    if (hero.coins > 0) x = counter(context, COIN, COLORS.coin, hero.coins, x);
    for (const each of holdings) {
      if (x + WIDEST_HOLDING > width / unit) {
        context.translate(0, ROW_HEIGHT);
        x = MARGIN;
      }
      x = holding(context, each, x);
    }
    return true;
  }

  paint(context: Context): void {
    context.drawImage(this.strip, 0, 0);
  }
}
