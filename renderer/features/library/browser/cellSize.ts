import { clamp } from '@shared/math/numbers';
import { preferences } from '../../../platform/appStore';

/** In CSS pixels. */
export const PICTURE_SIZES = { min: 32, max: 128, step: 16 };

export const useBrowserOptions = preferences('assetBrowser', { pictureSize: 48 });

export function usePictureSize(): number {
  return useBrowserOptions(({ pictureSize }) =>
    clamp(pictureSize, PICTURE_SIZES.min, PICTURE_SIZES.max),
  );
}

/** With the room round the picture and for the name, as in browser.css. */
export function cellWidth(pictureSize: number): number {
  return pictureSize + 25;
}

export function rowHeight(pictureSize: number): number {
  return pictureSize + 38;
}
