import { frameIndexAt, type Asset } from '../assets/asset';
import type { Effect } from '../assets/effect';
import type { Library } from '../assets/library';
import type { Sprite, SpriteSource } from '../assets/sprite';
import { getOrCreate } from '../collections';
import type { Rect } from '../math/geometry';
import { eachParticle, stir, type Source } from './motion';
import { makeSpeck, STEPS, type Speck } from './specks';

/** In sight at once. Any more are not drawn. */
export const MOST_PARTICLES = 20_000;
/** Of the sprites that tie, since each is kept loaded. */
export const MOST_VARIANTS = 32;
const FIRST_ROOM = 256;
const DOT = {};

/** Where effects get their sprites. */
export interface ParticleArt {
  readonly world: { readonly library: Library };
  readonly sprites: SpriteSource;
}

/** By step; undefined until it is first needed. */
type Specks = (Speck | null | undefined)[];

export function spritesOf(library: Library, { sprite }: Effect): readonly Asset[] {
  return sprite ? library.ties(sprite).slice(0, MOST_VARIANTS) : [];
}

/** The particles in sight at one moment. Its arrays are used again for the next. */
export class ParticlePool {
  count = 0;
  /** A hash of all that it holds, by which a view knows that nothing has moved. */
  digest = 0;
  /** The top left of each, in pixels from that of the window. */
  lefts = new Int32Array(0);
  tops = new Int32Array(0);
  readonly specks: Speck[] = [];
  /** In whole pixels from the world's origin. */
  window: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** The sprites that were left out because their pixels are not here. */
  readonly waiting = new Set<Asset>();
  private cellPixels = 0;
  private made = new WeakMap<Effect, WeakMap<object, Specks>>();

  /** Empties it, to take the particles in an area of cells, each of which is `cellPixels` wide. */
  begin(area: Rect, cellPixels: number): void {
    if (cellPixels !== this.cellPixels) this.made = new WeakMap();
    this.cellPixels = cellPixels;
    this.count = this.digest = 0;
    this.waiting.clear();
    const [x, y] = [Math.floor(area.x * cellPixels), Math.floor(area.y * cellPixels)];
    const width = Math.ceil((area.x + area.width) * cellPixels) - x;
    this.window = { x, y, width, height: Math.ceil((area.y + area.height) * cellPixels) - y };
  }

  /** `time` is in seconds. */
  add({ world, sprites }: ParticleArt, effect: Effect, source: Source, time: number): void {
    if (this.count >= MOST_PARTICLES) return;
    const { cellPixels, window } = this;
    const made = getOrCreate(this.made, effect, () => new WeakMap<object, Specks>());
    const specksOf = (art: object): Specks => getOrCreate(made, art, (): Specks => []);
    const dots = specksOf(DOT);
    const assets = spritesOf(world.library, effect);
    const frames = assets.map((): (Sprite | undefined)[] => []);
    eachParticle(effect, source, time, (x, y, age, share, bits) => {
      let art: Sprite | undefined;
      if (assets.length > 0) {
        const variant = bits % assets.length;
        const asset = assets[variant]!;
        const frame = frameIndexAt(asset, age * 1000);
        art = frames[variant]![frame] ??= sprites.sprite(asset, frame);
        if (!art) return void this.waiting.add(asset);
      }
      const specks = art ? specksOf(art) : dots;
      const step = (share * STEPS) | 0;
      let speck = specks[step];
      if (speck === undefined) speck = specks[step] = makeSpeck(effect, step, cellPixels, art);
      if (!speck) return;
      const left = Math.floor(x * cellPixels - speck.width / 2 + 0.5 - window.x) | 0;
      const top = Math.floor(y * cellPixels - speck.height / 2 + 0.5 - window.y) | 0;
      if (left >= window.width || top >= window.height) return;
      if (left + speck.width > 0 && top + speck.height > 0) this.put(left, top, speck);
    });
  }

  private put(left: number, top: number, speck: Speck): void {
    if (this.count === this.lefts.length) {
      if (this.count === MOST_PARTICLES) return;
      const room = Math.min(MOST_PARTICLES, Math.max(FIRST_ROOM, 2 * this.count));
      for (const key of ['lefts', 'tops'] as const) {
        const larger = new Int32Array(room);
        larger.set(this[key]);
        this[key] = larger;
      }
    }
    this.digest = stir(stir(this.digest ^ speck.id) ^ (left << 16) ^ top);
    this.lefts[this.count] = left;
    this.tops[this.count] = top;
    this.specks[this.count++] = speck;
  }
}
