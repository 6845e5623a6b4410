import type { Asset } from '@shared/assets/asset';
import type { SpriteSource } from '@shared/assets/sprite';

/** In milliseconds. */
const PATIENCE = 200;

/** Loads the art that frames ask for. A frame is briefly held back rather than show a placeholder. */
export class ArtLoader {
  private readonly deadlines = new WeakMap<Asset, number>();

  constructor(
    private readonly sprites: SpriteSource,
    private readonly onSettled: () => void,
  ) {}

  shouldWaitFor(assets: ReadonlySet<Asset>): boolean {
    const now = performance.now();
    for (const asset of assets) {
      if (this.deadlines.has(asset)) continue;
      this.deadlines.set(asset, now + PATIENCE);
      const settle = (): void => {
        this.deadlines.set(asset, 0);
        this.onSettled();
      };
      this.sprites.load(asset).then(settle, settle);
    }
    return [...assets].some((asset) => this.deadlines.get(asset)! > now);
  }
}
