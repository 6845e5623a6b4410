import type * as Webp from '@cwasm/webp';
import type * as GifPixels from '@cwasm/nsgif';
import type * as GifFrames from 'omggif';
import type * as Meta from 'image-meta';
import type * as Jpeg from 'jpeg-js';

export function meta(): typeof Meta;
export function gifFrames(): typeof GifFrames;
export function gifPixels(): typeof GifPixels;
export function jpeg(): typeof Jpeg;
export function webp(): typeof Webp;
