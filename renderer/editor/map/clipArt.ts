import type { Clip } from '@shared/edit/clip';
import type { Point } from '@shared/math/geometry';
import { GroundCache } from '../../draw/groundCache';
import type { Editor } from '../editor';
import type { MapFrame } from './camera';
import { clipScene } from './clipScene';
import { paintEntities } from './entityArt';

const MAX_BYTES = 16 * 2 ** 20;

/** Draws the clip under the pointer. Its bitmaps are kept for as long as it is the same clip. */
export class ClipArt {
  private shown?: { readonly inputs: readonly unknown[]; readonly ground: GroundCache };

  constructor(
    private readonly editor: Editor,
    private readonly redraw: () => void,
  ) {}

  paint(context: CanvasRenderingContext2D, frame: MapFrame, clip: Clip, by: Point): void {
    const shifted = { ...frame, left: frame.left - by.x, top: frame.top - by.y };
    if (clip.terrain.size + clip.layers.length > 0) {
      const { againIn } = this.groundOf(clip, frame.z).paint(context, shifted);
      if (againIn === 0) this.redraw();
    }
    paintEntities(context, shifted, this.editor, clip.entities);
  }

  dispose(): void {
    this.shown?.ground.dispose();
    this.shown = undefined;
  }

  private groundOf(clip: Clip, z: number): GroundCache {
    const { world } = this.editor;
    const inputs = [clip, world.library, world.settings, world.floor(z)];
    if (this.shown?.inputs.every((input, i) => input === inputs[i])) return this.shown.ground;
    this.dispose();
    const ground = new GroundCache(clipScene(this.editor, clip, z), MAX_BYTES);
    ground.changed.subscribe(this.redraw);
    this.shown = { inputs, ground };
    return ground;
  }
}
