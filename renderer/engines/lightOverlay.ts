import { wholeSprite } from '@shared/assets/sprite';
import type { LightMap } from '@shared/light/lightMap';
import { LIGHT_DEPTH, SpritePool, type Engine } from './spritePool';

/** WebGL has no `hard-light`, which is these two, each with half of the tones. */
const HALVES = [
  { blend: 'multiply', tone: (value: number) => Math.min(255, 2 * value) },
  { blend: 'screen', tone: (value: number) => Math.max(0, 2 * value - 255) },
] as const;
export type Blend = (typeof HALVES)[number]['blend'];

/** Shows a light map as two of an engine's own sprites. */
export class LightOverlay<Texture, Frame, Shown> {
  private readonly pools: SpritePool<Texture, Frame, Shown>[];
  private shown?: LightMap;

  constructor(engine: Engine<Texture, Frame, Shown>, setBlend: (shown: Shown, to: Blend) => void) {
    this.pools = HALVES.map(
      ({ blend }, index) =>
        new SpritePool({
          ...engine,
          place(shown, frame, placement) {
            engine.place(shown, frame, { ...placement, depth: LIGHT_DEPTH + index });
            setBlend(shown, blend);
          },
        }),
    );
  }

  show(map: LightMap | undefined): void {
    if (map === this.shown) return;
    this.shown = map;
    this.pools.forEach((pool, index) => {
      pool.clear();
      if (!map) return;
      const { image, area } = map;
      const { tone } = HALVES[index]!;
      // An alpha of 255 stays 255 in both halves.
      const sprite = wholeSprite({ ...image, data: image.data.map(tone) });
      const scale = area.width / image.width;
      pool.show([{ sprite, x: area.x, y: area.y, flip: 0, opacity: 1, scale }], 1);
    });
  }
}
