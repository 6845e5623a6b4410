import type { MatchedPart } from '@shared/assets/characters';
import { directionOf, toRadians } from '@shared/math/angle';
import { contains, grow, type Point, type Rect } from '@shared/math/geometry';
import { actorParts, positionOf } from '@shared/sim/draw';
import type { Editor } from '../../editor/editor';
import { BACKDROP, type Moment } from '../../game/view';
import { gameRunner } from './runner';
import { previewStore, type OverlayName } from './state';

const COLORS = {
  wall: '#6ee7ff',
  body: '#8dff8a',
  motion: '#ffd75e',
  sight: '#ff7a9c',
  text: '#fff',
};
/** The velocity arrow reaches to where the hero would be after this many seconds. */
const ARROW_SECONDS = 0.3;
const LINE_HEIGHT = 11;

/** Draws in tiles, with lines and text of a fixed size on the screen. */
class Pen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly origin: Point,
    private readonly scale: number,
  ) {}

  line(color: string, points: readonly Point[]): void {
    this.stroke(color, () => points.forEach((point) => this.context.lineTo(...this.at(point))));
  }

  /** Anticlockwise from facing 0. */
  arc(color: string, centre: Point, radius: number, degrees = 360): void {
    const end = -toRadians(degrees);
    this.stroke(color, () =>
      this.context.arc(...this.at(centre), radius * this.scale, 0, end, true),
    );
  }

  square(color: string, { x, y }: Point, half: number): void {
    this.box(color, grow({ x, y, width: 0, height: 0 }, half));
  }

  box(color: string, area: Rect): void {
    const { scale } = this;
    this.stroke(color, () =>
      this.context.rect(...this.at(area), area.width * scale, area.height * scale),
    );
  }

  text(color: string, top: Point, lines: readonly string[]): void {
    const { context } = this;
    const [x, y] = this.at(top);
    Object.assign(context, { fillStyle: color, strokeStyle: BACKDROP, lineWidth: 3 });
    lines.forEach((line, row) => {
      context.strokeText(line, x, y + row * LINE_HEIGHT);
      context.fillText(line, x, y + row * LINE_HEIGHT);
    });
  }

  private at({ x, y }: Point): [number, number] {
    return [(x - this.origin.x) * this.scale, (y - this.origin.y) * this.scale];
  }

  private stroke(color: string, trace: () => void): void {
    Object.assign(this.context, { strokeStyle: color, lineWidth: 2 });
    this.context.beginPath();
    trace();
    this.context.stroke();
  }
}

type Overlay = (pen: Pen, moment: Moment, shows: (at: Point) => boolean) => void;

const colliders: Overlay = (pen, { simulation, blend }) => {
  for (const { points, before } of simulation.outlines) {
    pen.line(COLORS.wall, before ? points : [...points, points[0]!]);
  }
  for (const actor of simulation.actors) {
    if (actor.solid) pen.box(COLORS.wall, actor.cells);
    else if (actor.behaviour === 'crate')
      pen.square(COLORS.body, positionOf(actor, blend), actor.radius);
    else if (actor.radius > 0) pen.arc(COLORS.body, positionOf(actor, blend), actor.radius);
  }
  pen.arc(COLORS.body, positionOf(simulation.hero, blend), simulation.hero.radius);
};

const velocity: Overlay = (pen, { simulation: { hero }, blend }) => {
  const at = positionOf(hero, blend);
  const tip = { x: at.x + hero.vx * ARROW_SECONDS, y: at.y + hero.vy * ARROW_SECONDS };
  const barb = (turn: number): Point => {
    const { x, y } = directionOf(hero.facing + turn);
    return { x: tip.x + x * 0.3, y: tip.y + y * 0.3 };
  };
  pen.line(COLORS.text, [at, ...hero.path]);
  pen.arc(COLORS.motion, at, 0.6, hero.facing);
  if (hero.speed > 0) pen.line(COLORS.motion, [at, tip, barb(150), tip, barb(-150)]);
  const label = `${Math.round(hero.facing) % 360}° · ${hero.speed.toFixed(1)}`;
  pen.text(COLORS.motion, { x: at.x, y: at.y - 2.2 }, [label]);
};

const sight: Overlay = (pen, { simulation, blend }) => {
  for (const actor of simulation.actors) {
    if (actor.sight > 0) pen.arc(COLORS.sight, positionOf(actor, blend), actor.sight);
  }
};

const parts: Overlay = (pen, { simulation, blend }, shows) => {
  const label = ({ x, y }: Point, matched: readonly MatchedPart[]): void => {
    const names = matched.map(({ type, asset }) => asset?.name ?? `no ${type} art`);
    pen.text(COLORS.text, { x, y: y + 0.4 }, names.reverse());
  };
  for (const actor of simulation.actors.filter(shows)) {
    label(positionOf(actor, blend), actorParts(simulation.world, actor));
  }
  label(positionOf(simulation.hero, blend), simulation.parts);
};

const OVERLAYS: Record<OverlayName, Overlay> = { colliders, velocity, sight, parts };

/** Draws the chosen overlays on a canvas of their own, at the display's resolution. */
export function drawOverlays(editor: Editor): void {
  const { surface, framed } = gameRunner(editor).game;
  const canvas = document.createElement('canvas');
  framed.subscribe(({ area, ...moment }) => {
    const { overlays } = previewStore.get(editor);
    if (overlays.length === 0 || area.width === 0) return canvas.remove();
    if (!canvas.isConnected) surface.canvas.after(canvas);
    const { cssText, width, height } = surface.canvas.style;
    canvas.style.cssText = cssText;
    canvas.width = Math.round(parseFloat(width) * devicePixelRatio);
    canvas.height = Math.round(parseFloat(height) * devicePixelRatio);
    const context = canvas.getContext('2d')!;
    context.scale(devicePixelRatio, devicePixelRatio);
    const font = '500 10px "Inter Variable", sans-serif';
    Object.assign(context, { font, textAlign: 'center', textBaseline: 'top', lineJoin: 'round' });
    const pen = new Pen(context, area, parseFloat(width) / area.width);
    for (const name of overlays) OVERLAYS[name](pen, moment, ({ x, y }) => contains(area, x, y));
  });
}
