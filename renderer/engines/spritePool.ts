import type { Sprite } from '@shared/assets/sprite';
import { getOrCreate } from '@shared/collections';
import { pixelRect, type DrawItem } from '@shared/draw/drawList';
import type { Image } from '@shared/image/image';
import { clamp } from '@shared/math/numbers';
import { Flip } from '@shared/world/tiles';
import { canvasOf } from '../draw/canvas';

/** The depth of the ground, and of what lies over all actors, in pixels either way from 0. */
const FAR = 2 ** 36;
/** The light's two sprites lie past all that the pool draws, but for what glows. */
export const LIGHT_DEPTH = 2 ** 37;
/** Keeps items of one depth in their order, however an engine sorts. */
const DEPTH_STEP = 2 ** -14;
/** A texture that has not been drawn for this many frames is freed. */
const IDLE_FRAMES = 600;

/** How to set an engine's sprite whose origin is its centre. It is scaled, and then turned. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  /** In radians, clockwise. */
  readonly rotation: number;
  readonly alpha: number;
  /** For an actor, its y in pixels. */
  readonly depth: number;
}

/** What an engine does for the pool. */
export interface Engine<Texture, Frame, Shown> {
  texture(pixels: OffscreenCanvas): Texture;
  freeTexture(texture: Texture): void;
  frame(texture: Texture, sprite: Sprite): Frame;
  add(frame: Frame): Shown;
  place(shown: Shown, frame: Frame, placement: Placement): void;
  remove(shown: Shown): void;
}

function placementOf(item: DrawItem, depth: number): Placement {
  const { x, y, width, height } = pixelRect(item);
  const { flip, scale, opacity } = item;
  const [across, down] = [flip & Flip.X ? -scale : scale, flip & Flip.Y ? -scale : scale];
  const isSwapped = flip & Flip.Diagonal;
  return {
    x: Math.round(x) + width / 2,
    y: Math.round(y) + height / 2,
    scaleX: isSwapped ? down : across,
    scaleY: isSwapped ? -across : down,
    rotation: isSwapped ? Math.PI / 2 : 0,
    alpha: opacity,
    depth,
  };
}

/** Shows draw items as an engine's own sprites, which it uses again from frame to frame. */
export class SpritePool<Texture, Frame, Shown> {
  private readonly shown: Shown[] = [];
  private readonly pages = new Map<
    Image,
    { texture: Texture; frames: Map<Sprite, Frame>; lastUse: number }
  >();
  private frames = 0;

  constructor(private readonly engine: Engine<Texture, Frame, Shown>) {}

  show(items: readonly DrawItem[], tileSize: number): void {
    const { engine, shown } = this;
    const visible = items.filter(({ sprite }) => sprite.width > 0);
    let depth = -FAR;
    visible.forEach((item, index) => {
      const frame = this.frameOf(item.sprite);
      const least = item.glows
        ? LIGHT_DEPTH + 2
        : clamp((item.depth ?? -FAR) * tileSize, -FAR, FAR);
      depth = Math.max(depth + DEPTH_STEP, least);
      engine.place((shown[index] ??= engine.add(frame)), frame, placementOf(item, depth));
    });
    for (const spare of shown.splice(visible.length)) engine.remove(spare);
    this.freeBefore(++this.frames - IDLE_FRAMES);
  }

  clear(): void {
    this.show([], 1);
    this.freeBefore(Infinity);
  }

  private freeBefore(frame: number): void {
    for (const [image, { texture, lastUse }] of this.pages)
      if (lastUse < frame && this.pages.delete(image)) this.engine.freeTexture(texture);
  }

  private frameOf(sprite: Sprite): Frame {
    const page = getOrCreate(this.pages, sprite.image, () => ({
      texture: this.engine.texture(canvasOf(sprite.image)),
      frames: new Map<Sprite, Frame>(),
      lastUse: 0,
    }));
    page.lastUse = this.frames;
    return getOrCreate(page.frames, sprite, () => this.engine.frame(page.texture, sprite));
  }
}
