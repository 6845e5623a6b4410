import { isSprite, usesFile, type ProjectAsset } from '@shared/assets/asset';
import { spriteImage, type Sprite } from '@shared/assets/sprite';
import { PLACEHOLDER } from '@shared/draw/placeholder';
import { createImage, pixelsOf, type Image } from '@shared/image/image';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { imageDataOf } from '../draw/canvas';
import { fitScale } from '../ui/pixelCanvas';
import { useEditor } from './store';
import type { Thumbnails } from './thumbnails';

/** Nothing while the file is loading, or for another kind, whose cell holds its picture. */
function firstSprite(thumbnails: Thumbnails, asset: ProjectAsset | undefined): Sprite | undefined {
  if (!asset || !isSprite(asset)) return undefined;
  const sprite = thumbnails.sprite(asset, 0);
  return sprite ?? (thumbnails.isLoading(asset.frames[0]!) ? undefined : PLACEHOLDER);
}

/** Copies a picture, scaled to fit, into the middle of a square of the strip. */
function place(picture: Image, strip: Image, start: number): void {
  const side = strip.height;
  const scale = fitScale(picture, { width: side, height: side });
  const [width, height] = [Math.floor(picture.width * scale), Math.floor(picture.height * scale)];
  const [from, to] = [pixelsOf(picture), pixelsOf(strip)];
  for (let y = 0; y < height; y++) {
    const source = Math.floor(y / scale) * picture.width;
    const target = (y + ((side - height) >> 1)) * strip.width + start + ((side - width) >> 1);
    for (let x = 0; x < width; x++) to[target + x] = from[source + Math.floor(x / scale)]!;
  }
}

interface RowPicturesProps {
  readonly assets: readonly (ProjectAsset | undefined)[];
  /** A picture's side, and the distance from one to the next, in CSS pixels. */
  readonly size: number;
  readonly pitch: number;
  /** Device pixels for each CSS pixel. */
  readonly ratio: number;
}

/** A row's thumbnails on one canvas. Each canvas is a layer, which every frame of the window pays for. */
export function RowPictures({ assets, size, pitch, ratio }: RowPicturesProps): ReactNode {
  const { sprites, thumbnails } = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = Math.ceil(((assets.length - 1) * pitch + size) * ratio) + 1;
  const height = Math.round(size * ratio);
  const strip = useMemo(() => createImage(width, height), [width, height]);
  useEffect(() => {
    let due = 0;
    const paint = (): void => {
      due = 0;
      pixelsOf(strip).fill(0);
      const shown = sprites.budget.showing(canvas, () =>
        assets.map((asset) => firstSprite(thumbnails, asset)),
      );
      shown.forEach((sprite, column) => {
        if (sprite) place(spriteImage(sprite), strip, Math.round(column * pitch * ratio));
      });
      canvas.current?.getContext('2d')?.putImageData(imageDataOf(strip), 0, 0);
    };
    paint();
    const unsubscribe = thumbnails.changed.subscribe((file) => {
      const shown = assets.some((asset) => asset?.frames[0] && usesFile(asset.frames[0], file));
      if (shown) due ||= window.setTimeout(paint);
    });
    return () => {
      unsubscribe();
      clearTimeout(due);
      sprites.budget.release(canvas);
    };
  }, [sprites, thumbnails, assets, pitch, ratio, strip]);
  const style = { width: width / ratio, height: height / ratio };
  return <canvas ref={canvas} width={width} height={height} style={style} aria-hidden />;
}
