import { hasSource, usesFile, type Asset, type SourceFrame } from '@shared/assets/asset';
import type { Sprite } from '@shared/assets/sprite';
import { DrawList, frameRect } from '@shared/draw/drawList';
import { unionOf, type Point } from '@shared/math/geometry';
import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import { paintToCanvas } from '../draw/canvas';
import { fitScale } from '../ui/pixelCanvas';
import { paintKindMark, type KindMark } from './kindMark';
import { useEditor, useProject } from './store';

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

/** Stands for an entity that has no art. Its place is in tiles. */
export interface ThumbMark extends Point {
  readonly mark: KindMark;
}

function paintFitted(
  canvas: HTMLCanvasElement,
  list: DrawList,
  marks: readonly ThumbMark[] = [],
): void {
  const { tileSize } = list.scene.world.settings;
  const boxes = marks.map(({ x, y }) => ({
    x: (x - 0.5) * tileSize,
    y: (y - 0.5) * tileSize,
    width: tileSize,
    height: tileSize,
  }));
  const context = canvas.getContext('2d')!;
  context.reset();
  const bounds = unionOf([...list.items.map(frameRect), ...boxes]);
  if (!bounds) return;
  const scale = fitScale(bounds, canvas);
  const left = Math.round((canvas.width - bounds.width * scale) / 2 - bounds.x * scale);
  const top = Math.round((canvas.height - bounds.height * scale) / 2 - bounds.y * scale);
  context.setTransform(scale, 0, 0, scale, left, top);
  paintToCanvas(context, list.items);
  for (const { mark, x, y } of marks)
    paintKindMark(context, mark, { x: x * tileSize, y: y * tileSize }, tileSize);
}

interface ThumbProps {
  /** In CSS pixels. */
  readonly size: number;
  /** Keep it stable with `useCallback`: the thumbnail is drawn again when it changes. */
  readonly draw: (list: DrawList) => void;
  readonly marks?: readonly ThumbMark[];
}

/** Any draw list, fitted to a square. It follows its art as that loads or changes on disk. */
export function Thumb({ size, draw, marks }: ThumbProps): ReactNode {
  const scene = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const terrains = useProject((project) => project.settings.terrains);
  useEffect(() => {
    const { thumbnails, sprites } = scene;
    const frames = new Set<SourceFrame>();
    const sprite = (asset: Asset, index: number): Sprite | undefined => {
      const frame = asset.frames[index];
      if (hasSource(frame)) frames.add(frame);
      return thumbnails.sprite(asset, index);
    };
    const paint = (): void => {
      const list = new DrawList({
        world: scene.world,
        sprites: { sprite, load: (asset) => thumbnails.load(asset) },
      });
      frames.clear();
      sprites.budget.showing(canvas, () => draw(list));
      const isLoading = [...frames].some((frame) => thumbnails.isLoading(frame));
      if (canvas.current && !isLoading) paintFitted(canvas.current, list, marks);
    };
    paint();
    const stop = thumbnails.changed.subscribe((file) => {
      for (const frame of frames) if (usesFile(frame, file)) return paint();
    });
    return () => {
      stop();
      sprites.budget.release(canvas);
    };
  }, [scene, draw, marks, size, terrains]);
  const pixels = Math.round(size * devicePixelRatio);
  return (
    <canvas
      ref={canvas}
      className="thumb"
      width={pixels}
      height={pixels}
      style={{ width: size, height: size }}
      aria-hidden
    />
  );
}
