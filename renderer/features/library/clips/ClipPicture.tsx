import type { ProjectAsset } from '@shared/assets/asset';
import type { DrawList } from '@shared/draw/drawList';
import { drawRig } from '@shared/draw/rig';
import { rigOfClip } from '@shared/tagging/clips';
import { useCallback, useMemo, type ReactNode } from 'react';
import { useProject } from '../../../editor/store';
import { Thumb } from '../../../editor/Thumb';

/** The character, half way through. */
export default function ClipPicture({
  asset,
  size,
}: {
  readonly asset: ProjectAsset;
  readonly size: number;
}): ReactNode {
  const library = useProject((project) => project.library);
  const settings = useProject((project) => project.settings);
  const rig = useMemo(() => rigOfClip({ library, settings }, asset), [library, settings, asset]);
  const draw = useCallback(
    (list: DrawList) => void drawRig(list, rig, { x: 0, y: 0 }, 1, rig.clip!.clip!.duration / 2),
    [rig],
  );
  return <Thumb size={size} draw={draw} />;
}
