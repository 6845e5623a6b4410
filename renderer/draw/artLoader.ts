import type { Asset } from '@shared/assets/asset';
import type { SpriteSource } from '@shared/assets/sprite';

/** Loads the art that a drawing lacks, and says whether to wait for it rather than show a placeholder. */
export class ArtLoader {
  /** When each asset stops being waited for. */
  private readonly deadlines = new Map<Asset, number>();

  /** `patience` is in milliseconds. */
  constructor(
    private readonly sprites: SpriteSource,
    private readonly onSettled: () => void,
    private readonly patience = Infinity,
  ) {}

  shouldWaitFor(assets: ReadonlySet<Asset>): boolean {
    for (const asset of assets) {
      if (this.deadlines.has(asset)) continue;
      this.deadlines.set(asset, performance.now() + this.patience);
      const settle = (): void => {
        this.deadlines.set(asset, 0);
        this.onSettled();
      };
      this.sprites.load(asset).then(settle, settle);
    }
    return [...assets].some((asset) => this.isAwaited(asset));
  }

  isAwaited(asset: Asset): boolean {
    return (this.deadlines.get(asset) ?? 0) > performance.now();
  }

  /** Art that is lacking after this is waited for again. */
  reset(): void {
    this.deadlines.clear();
  }
}
