import type { Asset } from '@shared/assets/asset';
import { FileSprites } from '@shared/assets/fileSprites';
import type { SpriteSource } from '@shared/assets/sprite';
import type { Scene } from '@shared/world/source';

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
      if (this.deadlines.has(asset) && !this.wasDropped(asset)) continue;
      this.deadlines.set(asset, performance.now() + this.patience);
      const settle = (): void => {
        this.deadlines.set(asset, 0);
        this.onSettled();
      };
      this.sprites.load(asset).then(settle, settle);
    }
    return [...assets].some((asset) => this.isAwaited(asset));
  }

  private isAwaited(asset: Asset): boolean {
    return (this.deadlines.get(asset) ?? 0) > performance.now();
  }

  /** Art that is lacking after this is waited for again. */
  reset(): void {
    this.deadlines.clear();
  }

  /** Art that had arrived, and has since made room for other art, is waited for again. */
  private wasDropped(asset: Asset): boolean {
    const { sprites, deadlines } = this;
    return (
      deadlines.get(asset) === 0 && sprites instanceof FileSprites && sprites.isOnItsWay(asset)
    );
  }
}

/** Draws a view whose art stays in a project's budget until its next frame. A pack has its own. */
export function keepingArt<T>({ sprites }: Scene, view: object, draw: () => T): T {
  return sprites instanceof FileSprites ? sprites.budget.showing(view, draw) : draw();
}
