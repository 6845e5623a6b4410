// `undercroft/pixi`: see docs/pixi.md.
import {
  Container,
  ImageSource,
  Rectangle,
  Sprite,
  Texture,
  UPDATE_PRIORITY,
  type Application,
  type Ticker,
} from 'pixi.js';
import type { Rect } from '@shared/math/geometry';
import type { GameNames } from '@shared/pack/names';
import type { Pack } from '@shared/pack/pack';
import { LightOverlay } from './lightOverlay';
import { SpritePool, type Engine } from './spritePool';
import { FloorView } from './view';

export type { Character } from './view';

function engineOf(container: Container): Engine<ImageSource, Texture, Sprite> {
  return {
    texture: (resource) => new ImageSource({ resource, scaleMode: 'nearest' }),
    freeTexture: (source) => source.destroy(),
    frame: (source, { x, y, width, height }) =>
      new Texture({ source, frame: new Rectangle(x, y, width, height) }),
    add: () => container.addChild(new Sprite({ anchor: 0.5 })),
    place(sprite, texture, { x, y, scaleX, scaleY, rotation, alpha, depth }) {
      Object.assign(sprite, { texture, x, y, rotation, alpha, zIndex: depth });
      sprite.scale.set(scaleX, scaleY);
    },
    remove: (sprite) => sprite.destroy(),
  };
}

/** Keeps a floor drawn on an application's stage. */
export class DungeonView<G extends GameNames = GameNames> extends FloorView<G> {
  /** In world pixels. Scale it to zoom, and add your own sprites with their y as `zIndex`. */
  readonly container = new Container({ sortableChildren: true });
  private readonly pool = new SpritePool(engineOf(this.container));
  private readonly overlay = new LightOverlay(engineOf(this.container), (sprite, blend) => {
    sprite.blendMode = blend;
  });

  constructor(
    private readonly app: Application,
    pack: Pack<G>,
  ) {
    super(pack);
    app.stage.addChild(this.container);
    // After the game's own updates, and before the frame is rendered.
    app.ticker.add(this.update, undefined, UPDATE_PRIORITY.LOW + 1);
  }

  destroy(): void {
    this.app.ticker.remove(this.update);
    this.pool.clear();
    this.audio.stop();
    this.overlay.show(undefined);
    this.container.destroy();
  }

  private readonly update = ({ deltaMS }: Ticker): void => {
    const items = this.frame(deltaMS / 1000, () => this.aim());
    if (items) this.pool.show(items, this.pack.world.settings.tileSize);
    this.overlay.show(this.light);
  };

  private aim(): Rect {
    const { container, focus } = this;
    const { width, height } = this.app.screen;
    if (focus) {
      container.pivot.copyFrom(focus);
      container.position.set(width >> 1, height >> 1);
    }
    const { x, y } = container.toLocal({ x: 0, y: 0 });
    const far = container.toLocal({ x: width, y: height });
    return { x, y, width: far.x - x, height: far.y - y };
  }
}
