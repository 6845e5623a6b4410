import type { ProjectAsset } from '@shared/assets/asset';
import type { SpriteSource } from '@shared/assets/sprite';

import type { PivotRule } from '@shared/tagging/pivots';
import { visibleRect } from '../../../editor/SpriteThumb';

export interface PivotPreset {
  readonly label: string;
  readonly hint: string;
  rule(sprites: SpriteSource): PivotRule;
}

/** Below the lowest pixel of any frame, so that a lifted foot does not make the figure bob. */
function groundOf(sprites: SpriteSource, asset: ProjectAsset): number | undefined {
  const bottoms = asset.frames.flatMap((_, index) => {
    const sprite = sprites.sprite(asset, index);
    const visible = sprite && visibleRect(sprite);
    return visible ? visible.y + visible.height : [];
  });
  return bottoms.length > 0 ? Math.max(...bottoms) : undefined;
}

export const PIVOT_PRESETS: readonly PivotPreset[] = [
  {
    label: 'Feet',
    hint: 'In the middle, under the lowest visible pixel',
    rule: (sprites) => (frame, asset) => ({
      x: frame.width >> 1,
      y: groundOf(sprites, asset) ?? frame.height,
    }),
  },
  {
    label: 'Bottom',
    hint: 'The middle of the bottom edge',
    rule: () => (frame) => ({ x: frame.width >> 1, y: frame.height }),
  },
  {
    label: 'Centre',
    hint: 'The middle of the frame',
    rule: () => (frame) => ({ x: frame.width >> 1, y: frame.height >> 1 }),
  },
];
