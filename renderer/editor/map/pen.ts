import type { Clip } from '@shared/edit/clip';
import type { Region } from '@shared/edit/region';
import type { Point, Rect } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import type { MapFrame } from './camera';
import type { ClipArt } from './clipArt';
import { COLORS } from './colors';
import { edgesOf, outlineOf } from './outline';

const STILL: Point = { x: 0, y: 0 };
const TINT_OPACITY = 0.14;
const CLIP_OPACITY = 0.8;
/** Shapes are cut this many pixels outside the canvas, where their coordinates are still exact. */
const BLEED = 8;

/** Draws marks over the map. Places are in tiles; widths and radii are in CSS pixels. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly frame: MapFrame,
    private readonly clipArt: ClipArt,
  ) {}

  /** The side of a cell, in CSS pixels. */
  get cellSize(): number {
    return this.frame.cellPixels / this.frame.ratio;
  }

  /** In device pixels. */
  onCanvas({ x, y }: Point): Point {
    const { left, top, cellPixels } = this.frame;
    return { x: (x - left) * cellPixels, y: (y - top) * cellPixels };
  }

  fill(rects: Iterable<Rect>, color: string, opacity = 1, by = STILL): void {
    this.context.globalAlpha = opacity;
    this.fillRects(rects, color, 0, by);
    this.context.globalAlpha = 1;
  }

  /** Level and upright lines on whole pixels: rectangles with no width or no height. */
  rules(edges: Iterable<Rect>, color: string, width = 1, by = STILL): void {
    this.fillRects(edges, color, width * Math.max(1, Math.floor(this.frame.ratio)), by);
  }

  box(rect: Rect, color: string): void {
    this.edges(edgesOf(rect), color, STILL);
  }

  /** Tints and outlines a set of cells. */
  region(region: Region, color: string, by = STILL, tint = TINT_OPACITY): void {
    const { runs, edges } = outlineOf(region);
    if (tint > 0) this.fill(runs, color, tint, by);
    this.edges(edges, color, by);
  }

  /** Shows content that is not on the map yet, with its art. */
  clip(clip: Clip, color: string, by = STILL): void {
    const hasArt = clip.terrain.size + clip.layers.length + clip.entities.length > 0;
    this.context.globalAlpha = CLIP_OPACITY;
    this.clipArt.paint(this.context, this.frame, clip, by);
    this.context.globalAlpha = 1;
    this.region(clip.region, color, by, hasArt && color !== COLORS.refusal ? 0 : 2 * TINT_OPACITY);
  }

  path(points: readonly Point[], color: string, dashed = false): void {
    this.context.beginPath();
    for (const { x, y } of points.map((point) => this.onCanvas(point))) this.context.lineTo(x, y);
    this.stroke(color, dashed);
  }

  /** `radius` is in tiles. */
  circle(centre: Point, radius: number, color: string): void {
    this.arc(centre, radius * this.frame.cellPixels);
    this.stroke(color, true);
  }

  dot(centre: Point, radius: number, color: string): void {
    this.arc(centre, radius * this.frame.ratio);
    this.stroke(color, false);
    this.context.fillStyle = color;
    this.context.fill();
  }

  /** A caption on a dark tag, whose bottom middle is at a place. It is never faded. */
  label(text: string, at: Point, color: string): void {
    const { context, frame } = this;
    const { x, y } = this.onCanvas(at);
    context.save();
    context.globalAlpha = 1;
    context.font = `600 ${11 * frame.ratio}px "Inter Variable", sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    const [width, height] = [context.measureText(text).width + 8 * frame.ratio, 16 * frame.ratio];
    context.beginPath();
    context.roundRect(
      Math.round(x - width / 2),
      Math.round(y - height),
      width,
      height,
      4 * frame.ratio,
    );
    context.fillStyle = `${COLORS.shade}d8`;
    context.fill();
    context.fillStyle = color;
    context.fillText(text, Math.round(x), Math.round(y - height / 2 + frame.ratio / 2));
    context.restore();
  }

  /** A dark rim keeps a line in sight over art of any colour. */
  private edges(edges: readonly Rect[], color: string, by: Point): void {
    this.rules(edges, `${COLORS.shade}a0`, 3, by);
    this.rules(edges, color, 1, by);
  }

  private arc(centre: Point, radius: number): void {
    const { x, y } = this.onCanvas(centre);
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  private stroke(color: string, dashed: boolean): void {
    const { context, frame } = this;
    context.lineJoin = 'round';
    context.setLineDash(dashed ? [5 * frame.ratio, 4 * frame.ratio] : []);
    for (const [style, width] of [
      [`${COLORS.shade}a0`, 3.5],
      [color, 1.5],
    ] as const) {
      context.strokeStyle = style;
      context.lineWidth = width * frame.ratio;
      context.stroke();
    }
    context.setLineDash([]);
  }

  /** Each rectangle is made `extra` device pixels wider and taller, about its middle. */
  private fillRects(rects: Iterable<Rect>, color: string, extra: number, by: Point): void {
    const { left, top, cellPixels, width, height } = this.frame;
    const across = (x: number): number =>
      clamp(Math.round((x + by.x - left) * cellPixels), -BLEED, width + BLEED);
    const down = (y: number): number =>
      clamp(Math.round((y + by.y - top) * cellPixels), -BLEED, height + BLEED);
    this.context.fillStyle = color;
    for (const rect of rects) {
      const [x, y, right, bottom] = [
        across(rect.x),
        down(rect.y),
        across(rect.x + rect.width),
        down(rect.y + rect.height),
      ];
      if (right < 0 || bottom < 0 || x > width || y > height) continue;
      this.context.fillRect(
        x - (extra >> 1),
        y - (extra >> 1),
        right - x + extra,
        bottom - y + extra,
      );
    }
  }
}
