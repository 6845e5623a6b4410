import { drawMargin } from '@shared/draw/floor';
import type { Clip } from '@shared/edit/clip';
import {
  cellsUnder,
  grow,
  intersection,
  scaled,
  type Point,
  type Rect,
} from '@shared/math/geometry';
import { gridBounds } from '@shared/world/chunk';
import { GroundCache } from '../../draw/groundCache';
import type { Editor } from '../editor';
import type { MapFrame } from './camera';
import { clipScene } from './clipScene';
import { paintEntities } from './entityArt';

const MAX_BYTES = 16 * 2 ** 20;

interface Shown {
  readonly inputs: readonly unknown[];
  readonly ground: GroundCache;
  /** The cells that its art can reach. */
  readonly area?: Rect;
}

/** Draws the clip under the pointer. Its bitmaps are kept for as long as it is the same clip. */
export class ClipArt {
  private shown?: Shown;

  constructor(
    private readonly editor: Editor,
    private readonly redraw: () => void,
  ) {}

  paint(context: CanvasRenderingContext2D, frame: MapFrame, clip: Clip, by: Point): void {
    const shifted = { ...frame, left: frame.left - by.x, top: frame.top - by.y };
    if (clip.terrain.size + clip.layers.length > 0) this.paintGround(context, shifted, clip);
    paintEntities(context, shifted, this.editor, clip.entities);
  }

  dispose(): void {
    this.shown?.ground.dispose();
    this.shown = undefined;
  }

  /** Only where it can show: a brush's bitmaps are nearly all clear, and blending them takes as long. */
  private paintGround(context: CanvasRenderingContext2D, frame: MapFrame, clip: Clip): void {
    const { left, top, cellPixels, width, height } = frame;
    const { ground, area } = this.prepare(clip, frame.z);
    const reach = area && scaled({ ...area, x: area.x - left, y: area.y - top }, cellPixels);
    const box = reach && intersection(cellsUnder(reach), { x: 0, y: 0, width, height });
    if (!box) return;
    const corner = { left: left + box.x / cellPixels, top: top + box.y / cellPixels };
    context.save();
    context.translate(box.x, box.y);
    context.beginPath();
    context.rect(0, 0, box.width, box.height);
    context.clip();
    if (ground.paint(context, { ...frame, ...box, ...corner }).againIn === 0) this.redraw();
    context.restore();
  }

  private prepare(clip: Clip, z: number): Shown {
    const { world } = this.editor;
    const inputs = [clip, world.library, world.settings, world.floor(z)];
    if (this.shown?.inputs.every((input, i) => input === inputs[i])) return this.shown;
    this.dispose();
    const scene = clipScene(this.editor, clip, z);
    const ground = new GroundCache(scene, MAX_BYTES);
    ground.changed.subscribe(this.redraw);
    const bounds = gridBounds(clip.region);
    const area = bounds && grow(bounds, drawMargin(scene.world, z));
    return (this.shown = { inputs, ground, area });
  }
}
