import { DrawList, type DrawItem } from '@shared/draw/drawList';
import { Lighting } from '@shared/light/lighting';
import type { LightMap } from '@shared/light/lightMap';
import { MERCY_TICKS, TICK } from '@shared/logic/rules';
import type { Point, Rect, Size } from '@shared/math/geometry';
import { hashCell } from '@shared/math/random';
import type { Particles } from '@shared/particles/particles';
import { drawActors, positionOf } from '@shared/sim/draw';
import type { Simulation } from '@shared/sim/simulation';
import { isInGame } from '@shared/world/floor';
import type { Scene } from '@shared/world/source';
import { ArtLoader } from '../draw/artLoader';
import { paintFigures } from '../draw/figures';
import { NEW_FLOOR_BUDGET_MS } from '../draw/frameBudget';
import { GroundCache } from '../draw/groundCache';
import { LightPainter } from '../draw/light';
import { markOnce } from '../draw/markOnce';
import { ParticlePainter } from '../draw/particles';
import { Camera } from './camera';
import { Hud } from './hud';
import type { Layout } from './layout';

export const BACKDROP = '#0d0c12';
const GROUND_CACHE_BYTES = 24 * 2 ** 20;
/** Leaves some of the frame's budget to the painter. */
const GROUND_BUDGET_MS = 1;
const ART_PATIENCE_MS = 200;
const FADE_TICKS = 14;
/** In tiles. */
const SHAKE_REACH = 0.25;

/** A moment to draw: `blend` of the way into the last tick, and `seconds` after the last frame. */
export interface Moment {
  readonly simulation: Simulation;
  readonly blend: number;
  readonly seconds: number;
  readonly particles: Particles;
}

/** A dip to black after the stairs, and before the hero comes back from the dead. */
function darknessOf({ simulation, blend }: Moment): number {
  if (simulation.status === 'dead') return 1 - simulation.hero.hurt / MERCY_TICKS;
  return Math.max(0, 1 - (simulation.sinceArrival + blend) / FADE_TICKS);
}

function sameItems(a: readonly DrawItem[], b: readonly DrawItem[]): boolean {
  const same = ({ sprite, x, y, opacity }: DrawItem, other: DrawItem): boolean =>
    sprite === other.sprite && x === other.x && y === other.y && opacity === other.opacity;
  return a.length === b.length && a.every((item, index) => same(item, b[index]!));
}

/** Draws a simulation on a canvas. A frame that would look like the last is not drawn. */
export class View {
  /** The cells in sight, to the fraction. */
  area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private readonly context: CanvasRenderingContext2D;
  private readonly ground: GroundCache;
  private readonly art: ArtLoader;
  private readonly camera = new Camera();
  private readonly hud = new Hud();
  private readonly particles = new ParticlePainter();
  private readonly lighting = new Lighting();
  private readonly lightPainter = new LightPainter();
  private light?: LightMap;
  private drawn = { framing: '', items: [] as DrawItem[], time: 0, until: 0 };
  private last?: { simulation: Simulation; z: number; arrival: number };
  private fitted = '';

  constructor(
    readonly scene: Scene,
    private readonly canvas: HTMLCanvasElement,
    onChange: () => void,
  ) {
    this.context = canvas.getContext('2d', { alpha: false })!;
    this.art = new ArtLoader(scene.sprites, onChange, ART_PATIENCE_MS);
    this.ground = new GroundCache(scene, GROUND_CACHE_BYTES, isInGame);
    this.ground.changed.subscribe(() => {
      this.drawn.framing = '';
      onChange();
    });
  }

  /** `box` is in device pixels. Returns whether it needs another frame even if no tick runs. */
  draw(moment: Moment, layout: Layout, box: Size): boolean {
    const { simulation, blend } = moment;
    const { zoom, canvas } = layout;
    this.fit(layout, box);
    const cellPixels = zoom * this.scene.world.settings.tileSize;
    const corner = this.aim(moment, canvas, cellPixels);
    const [x, y] = [corner.x / cellPixels, corner.y / cellPixels];
    this.area = { x, y, width: canvas.width / cellPixels, height: canvas.height / cellPixels };

    const list = new DrawList(this.scene, Math.max(0, simulation.tick - 1 + blend) * TICK * 1000);
    drawActors(list, simulation, this.area, blend);
    if (this.art.shouldWaitFor(list.waiting)) return true;
    const snap = (at: number): number => Math.round(at * zoom) / zoom;
    const items = list.items.map((item) => ({ ...item, x: snap(item.x), y: snap(item.y) }));
    const { z } = simulation.hero;
    const darkness = darknessOf(moment);
    const background = simulation.world.floor(z)?.background;
    const { pool } = moment.particles;
    const detail = Math.min(1, zoom);
    moment.particles.gather(this.scene, z, this.area, list.time, (cellPixels * detail) / zoom);
    this.art.shouldWaitFor(pool.waiting);
    const framing = [x, y, z, darkness, background, this.fitted, pool.digest].join();
    const { time } = list;
    const { drawn, context } = this;
    const light = this.lighting.playing(simulation, this.area, blend);
    if (light !== this.light) drawn.framing = '';
    this.light = light;
    const sameHud = !this.hud.update(this.scene, simulation, canvas);
    const sameGround = framing === drawn.framing && time >= drawn.time && time < drawn.until;
    if (sameHud && sameGround && sameItems(items, drawn.items)) return this.camera.moving;

    this.cover(1, background);
    const ground = { z, left: x, top: y, cellPixels, ...canvas };
    const { againIn, complete } = this.ground.paint(context, ground, {
      time,
      budgetMs: GROUND_BUDGET_MS,
      firstBudgetMs: NEW_FLOOR_BUDGET_MS,
    });
    context.setTransform(zoom, 0, 0, zoom, -corner.x, -corner.y);
    paintFigures(context, items, {
      scene: this.scene,
      time,
      z,
      shows: isInGame,
      origin: { x: 0, y: 0 },
    });
    context.resetTransform();
    const underLight = light ? moment.particles.firstGlowing : 0;
    this.particles.paint(context, pool, zoom / detail, corner, 0, underLight);
    if (light) this.lightPainter.paint(context, light, corner, zoom);
    this.particles.paint(context, pool, zoom / detail, corner, underLight);
    if (darkness > 0) this.cover(darkness);
    this.hud.paint(context);
    this.drawn = { framing, items, time, until: time + againIn };
    if (complete) markOnce('playable');
    return this.camera.moving || againIn === 0;
  }

  /** The hero and the things in the last frame. */
  get figures(): readonly DrawItem[] {
    return this.drawn.items;
  }

  dispose(): void {
    this.ground.dispose();
  }

  private cover(opacity: number, color = BACKDROP): void {
    Object.assign(this.context, { fillStyle: color, globalAlpha: opacity });
    this.context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    this.context.globalAlpha = 1;
  }

  private fit(layout: Layout, box: Size): void {
    const fitted = JSON.stringify([layout, box, devicePixelRatio]);
    if (fitted === this.fitted) return;
    this.fitted = fitted;
    const { shown } = layout;
    const css = (pixels: number): string => `${Math.floor(pixels) / devicePixelRatio}px`;
    Object.assign(this.canvas, layout.canvas);
    Object.assign(this.canvas.style, {
      left: css((box.width - shown.width) / 2),
      top: css((box.height - shown.height) / 2),
      width: css(shown.width),
      height: css(shown.height),
      imageRendering: layout.whole ? 'pixelated' : 'auto',
    });
    this.cover(1);
  }

  /** The top left of the view, in canvas pixels from the world's origin. */
  private aim({ simulation, blend, seconds }: Moment, canvas: Size, cellPixels: number): Point {
    const { hero, tick, shake } = simulation;
    const arrival = tick - simulation.sinceArrival;
    const { last } = this;
    if (last?.simulation !== simulation || last.z !== hero.z || last.arrival !== arrival) {
      this.camera.cut();
      this.last = { simulation, z: hero.z, arrival };
    }
    const at = positionOf(hero, blend);
    const seen = { width: canvas.width / cellPixels, height: canvas.height / cellPixels };
    const middle = this.camera.move(simulation.world, { ...at, z: hero.z }, seen, seconds);
    // Rounding a following camera's distance from the hero keeps him from trembling as it moves.
    const pixel = (axis: 'x' | 'y'): number =>
      this.camera.follows[axis]
        ? Math.round(at[axis] * cellPixels) + Math.round((middle[axis] - at[axis]) * cellPixels)
        : Math.round(middle[axis] * cellPixels);
    const jolt = (axis: number): number =>
      Math.round((hashCell(axis, tick >> 1, 0) / 2 ** 31 - 1) * shake * SHAKE_REACH * cellPixels);
    return {
      x: pixel('x') - (canvas.width >> 1) + jolt(0),
      y: pixel('y') - (canvas.height >> 1) + jolt(1),
    };
  }
}
