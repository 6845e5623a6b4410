// `undercroft/phaser`: see docs/phaser.md.
import type Phaser from 'phaser';
import type { Rect } from '@shared/math/geometry';
import type { GameNames } from '@shared/pack/names';
import type { Pack } from '@shared/pack/pack';
import { LightOverlay } from './lightOverlay';
import { SpritePool, type Engine } from './spritePool';
import { FloorView } from './view';

export type { Character } from './view';

type Texture = Phaser.Textures.Texture;
type Frame = Phaser.Textures.Frame;
type Shown = Phaser.GameObjects.Image;

let textureCount = 0;

function engineOf({ textures, add }: Phaser.Scene): Engine<Texture, Frame, Shown> {
  return {
    texture: (pixels) =>
      textures.addImage(`undercroft-${++textureCount}`, pixels as unknown as HTMLImageElement)!,
    freeTexture: (texture) => void textures.remove(texture),
    frame: (texture, { x, y, width, height }) =>
      texture.add(String(texture.frameTotal), 0, x, y, width, height)!,
    add: (frame) => add.image(0, 0, frame.texture, frame.name),
    place(image, frame, { x, y, scaleX, scaleY, rotation, alpha, depth }) {
      if (image.frame !== frame) image.setFrame(frame);
      if (image.depth !== depth) image.setDepth(depth);
      image.setPosition(x, y).setScale(scaleX, scaleY).setRotation(rotation).setAlpha(alpha);
    },
    remove: (image) => image.destroy(),
  };
}

/** Keeps a floor drawn in a scene, in world pixels, wherever its main camera looks. */
export class DungeonView<G extends GameNames = GameNames> extends FloorView<G> {
  private readonly pool: SpritePool<Texture, Frame, Shown>;
  private readonly overlay: LightOverlay<Texture, Frame, Shown>;

  constructor(
    private readonly scene: Phaser.Scene,
    pack: Pack<G>,
  ) {
    super(pack);
    this.pool = new SpritePool(engineOf(scene));
    this.overlay = new LightOverlay(engineOf(scene), (image, blend) =>
      image.setBlendMode(blend.toUpperCase()),
    );
    scene.events.on('postupdate', this.update).once('shutdown', this.destroy);
  }

  readonly destroy = (): void => {
    this.scene.events.off('postupdate', this.update).off('shutdown', this.destroy);
    this.pool.clear();
    this.audio.stop();
    this.overlay.show(undefined);
  };

  private readonly update = (_time: number, milliseconds: number): void => {
    const items = this.frame(milliseconds / 1000, () => this.aim());
    if (items) this.pool.show(items, this.pack.world.settings.tileSize);
    this.overlay.show(this.light);
  };

  private aim(): Rect {
    const camera = this.scene.cameras.main;
    const { focus } = this;
    if (focus) camera.centerOn(focus.x, focus.y);
    const { scrollX, scrollY, useBounds, displayWidth: width, displayHeight: height } = camera;
    const x = (useBounds ? camera.clampX(scrollX) : scrollX) + (camera.width - width) / 2;
    const y = (useBounds ? camera.clampY(scrollY) : scrollY) + (camera.height - height) / 2;
    return { x, y, width, height };
  }
}
