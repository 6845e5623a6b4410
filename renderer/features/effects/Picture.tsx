import type { Asset } from '@shared/assets/asset';
import type { ReactNode } from 'react';
import { EffectPicture } from './EffectView';

export default function Picture({
  asset,
  size,
}: {
  readonly asset: Asset;
  readonly size: number;
}): ReactNode {
  return <EffectPicture effect={asset.effect!} size={size} />;
}
