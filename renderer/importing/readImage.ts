import type { ImageReader } from '@shared/assets/fileSprites';

export const readImage: ImageReader = () => Promise.reject(new Error('not read'));
