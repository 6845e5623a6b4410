import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { SourceFrame } from '@shared/assets/asset';
import { AssetThumb } from '../../../editor/Thumb';

const SHORTEST_FRAME_MS = 50;

interface FramesThumbProps {
  readonly frames: readonly SourceFrame[];
  readonly size: number;
}

/** Plays frames that are not an asset yet. */
export function FramesThumb({ frames, size }: FramesThumbProps): ReactNode {
  const asset = useMemo(() => ({ id: '', name: '', type: '', tags: {}, frames }), [frames]);
  const [step, setStep] = useState(0);
  const frame = step % frames.length;
  const wait = frames.length > 1 ? Math.max(SHORTEST_FRAME_MS, frames[frame]!.duration) : undefined;
  useEffect(() => {
    if (wait === undefined || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const timer = setTimeout(() => setStep(step + 1), wait);
    return () => clearTimeout(timer);
  }, [step, wait]);
  return (
    <div className="checker frames-thumb">
      <AssetThumb asset={asset} frame={frame} size={size} />
    </div>
  );
}
