import { assetKind, type MediaKind, type ProjectAsset } from '@shared/assets/asset';
import type { ComponentType, ReactNode } from 'react';
import type { Editor } from '../../../editor/editor';
import { onDemand } from '../../../ui/onDemand';

export interface MediaProps {
  readonly asset: ProjectAsset;
}

export interface MediaPictureProps extends MediaProps {
  /** The side of its square, in CSS pixels. */
  readonly size: number;
}

/** How the library shows a kind of asset. Load each part with `onDemand`, so that launch pays for none. */
export interface MediaView {
  readonly Picture: ComponentType<MediaPictureProps>;
  /** Takes the place of the sprites' workbench while such an asset is selected. */
  readonly Workbench: ComponentType<MediaProps>;
  /** Told of a click on one in the grid. */
  picked?(editor: Editor, asset: ProjectAsset): void;
}

const VIEWS: Partial<Record<MediaKind, MediaView>> = {
  clip: {
    Picture: onDemand(async () => (await import('../clips/ClipPicture')).default),
    Workbench: onDemand(async () => (await import('../clips/ClipBench')).default),
  },
  sound: {
    Picture: onDemand(async () => (await import('./SoundPicture')).default),
    Workbench: onDemand(async () => (await import('./SoundBench')).default),
    picked: (editor, asset) =>
      void import('./audition').then(({ audition }) => audition(editor).play(asset)),
  },
  effect: {
    Picture: onDemand(async () => (await import('../../effects/Picture')).default),
    Workbench: onDemand(async () => (await import('../../effects/workbench/Workbench')).default),
  },
};

export function mediaViewOf(asset: ProjectAsset): MediaView | undefined {
  const kind = assetKind(asset);
  return kind === 'sprite' ? undefined : VIEWS[kind];
}

export function MediaPicture({ asset, size }: MediaPictureProps): ReactNode {
  const view = mediaViewOf(asset);
  return view && <view.Picture asset={asset} size={size} />;
}

export function MediaWorkbench({ asset }: MediaProps): ReactNode {
  const view = mediaViewOf(asset);
  return view && <view.Workbench key={asset.id} asset={asset} />;
}
