import { assetKind, type MediaKind, type ProjectAsset } from '@shared/assets/asset';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import type { Editor } from '../../../editor/editor';

export interface MediaProps {
  readonly asset: ProjectAsset;
}

export interface MediaPictureProps extends MediaProps {
  /** The side of its square, in CSS pixels. */
  readonly size: number;
}

/** How the library shows a kind of asset. Load each part with `lazy`, so that launch pays for none. */
export interface MediaView {
  readonly Picture: ComponentType<MediaPictureProps>;
  /** Takes the place of the sprites' workbench while such an asset is selected. */
  readonly Workbench: ComponentType<MediaProps>;
  /** Told of a click on one in the grid. */
  picked?(editor: Editor, asset: ProjectAsset): void;
}

const VIEWS: Partial<Record<MediaKind, MediaView>> = {
  clip: {
    Picture: lazy(() => import('../clips/ClipPicture')),
    Workbench: lazy(() => import('../clips/ClipBench')),
  },
  sound: {
    Picture: lazy(() => import('./SoundPicture')),
    Workbench: lazy(() => import('./SoundBench')),
    picked: (editor, asset) =>
      void import('./audition').then(({ audition }) => audition(editor).play(asset)),
  },
  effect: {
    Picture: lazy(() => import('../../effects/Picture')),
    Workbench: lazy(() => import('../../effects/workbench/Workbench')),
  },
};

export function mediaViewOf(asset: ProjectAsset): MediaView | undefined {
  const kind = assetKind(asset);
  return kind === 'sprite' ? undefined : VIEWS[kind];
}

export function MediaPicture({ asset, size }: MediaPictureProps): ReactNode {
  const view = mediaViewOf(asset);
  return <Suspense>{view && <view.Picture asset={asset} size={size} />}</Suspense>;
}

export function MediaWorkbench({ asset }: MediaProps): ReactNode {
  const view = mediaViewOf(asset);
  return <Suspense>{view && <view.Workbench key={asset.id} asset={asset} />}</Suspense>;
}
