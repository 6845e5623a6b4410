import { frameIndexAt, type Asset } from '../assets/asset';
import type { Sprite } from '../assets/sprite';
import { PLACEHOLDER } from '../draw/placeholder';
import type { OpenPack } from './packWorld';

/** An asset whose pixels load on demand. It stays valid when they are evicted, and loads them again. */
export interface AssetHandle {
  readonly asset: Asset;
  /** Whether every frame is in memory. */
  readonly ready: boolean;
  /** Why the latest load failed, if it did. */
  readonly error: Error | undefined;
  /** A frame's pixels, or the placeholder while they load. */
  sprite(frame?: number): Sprite;
  /** The frame that shows so many milliseconds into its animation. */
  frameAt(time: number): number;
  /** Resolves once `ready`, and rejects if a block cannot be read. */
  load(): Promise<void>;
  /** Loads in the background, after all that is needed now. It never rejects. */
  prefetch(): Promise<void>;
}

export function handleOf(first: Asset, pack: OpenPack): AssetHandle {
  const asset = (): Asset => pack.content.library.get(first.id) ?? first;
  return {
    get asset() {
      return asset();
    },
    get ready() {
      return pack.content.sprites.isLoaded(asset());
    },
    get error() {
      return pack.content.sprites.errorOf(asset());
    },
    sprite: (frame = 0) => pack.sprite(asset(), frame) ?? PLACEHOLDER,
    frameAt: (time) => frameIndexAt(asset(), time),
    load: () => pack.load(asset()),
    prefetch: () => pack.content.sprites.prefetch([asset()]),
  };
}
