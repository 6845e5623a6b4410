import { useCallback, type ReactNode } from 'react';
import type { Asset } from '@shared/assets/asset';
import type { DrawList } from '@shared/draw/drawList';
import { Thumb } from './Thumb';

interface AssetThumbProps {
  readonly asset: Asset | undefined;
  readonly size: number;
  readonly frame?: number;
}

export function AssetThumb({ asset, size, frame = 0 }: AssetThumbProps): ReactNode {
  const draw = useCallback(
    (list: DrawList) =>
      list.addTile(
        asset && { ...asset, starter: false, frames: asset.frames.slice(frame, frame + 1) },
        0,
        0,
      ),
    [asset, frame],
  );
  return <Thumb size={size} draw={draw} />;
}
