import type { Asset } from '../assets/asset';
import type { Sprite } from '../assets/sprite';
import { PLACEHOLDER } from '../draw/placeholder';
import type { PackSprites } from './packSprites';

/** An asset whose pixels load on demand. It stays valid when they are evicted, and loads them again. */
export interface AssetHandle {
  readonly asset: Asset;
  /** Whether every frame is in memory. */
  readonly ready: boolean;
  /** Why the latest load failed, if it did. */
  readonly error: Error | undefined;
  /** A frame's pixels, or the placeholder while they load. */
  sprite(frame?: number): Sprite;
  /** Resolves once `ready`, and rejects if a block cannot be read. */
  load(): Promise<void>;
  /** Loads in the background, after all that is needed now. It never rejects. */
  prefetch(): Promise<void>;
}

export function handleOf(asset: Asset, sprites: PackSprites): AssetHandle {
  return {
    asset,
    get ready() {
      return sprites.isLoaded(asset);
    },
    get error() {
      return sprites.errorOf(asset);
    },
    sprite: (frame = 0) => sprites.sprite(asset, frame) ?? PLACEHOLDER,
    load: () => sprites.load(asset),
    prefetch: () => sprites.prefetch([asset]),
  };
}
