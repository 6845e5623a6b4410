import type { Asset } from '@shared/assets/asset';
import type { Sprite } from '@shared/assets/sprite';
import { DrawList } from '@shared/draw/drawList';
import { union, type Point, type Rect } from '@shared/math/geometry';
import {
  useEffect,
  useRef,
  useState,
  type ComponentProps,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { paintReduced, paintToCanvas } from '../../../draw/canvas';
import { useEditor } from '../../../editor/store';
import type { ScreenPointer } from '../../../ui/drag';
import { fitScale, useDeviceSize } from '../../../ui/pixelCanvas';
import { takesSprites, type Landing } from '../selection/carry';
import './stage.css';

const EMPTY_STAGE: Rect = { x: -8, y: -8, width: 16, height: 16 };

/** Where the art lies on a stage, in CSS pixels. */
export interface StageView {
  readonly origin: Point;
  readonly scale: number;
}

interface StageProps extends Omit<ComponentProps<'div'>, 'children' | 'ref'> {
  /** The art's pixels to keep in view. */
  readonly bounds: Rect;
  readonly draw: (list: DrawList) => void;
  /** `locate` gives a pointer's place in the art's pixels. */
  readonly onPress?: (event: PointerEvent, locate: (pointer: ScreenPointer) => Point) => void;
  /** What a sprite from the grid does when it is dropped on a place in the art's pixels. */
  readonly landingAt?: (at: Point, pointer: ScreenPointer) => Landing | undefined;
  /** Guides, laid over the art. */
  readonly children?: (view: StageView) => ReactNode;
}

/** One frame as a still asset, at its own size even where starter art would be scaled. */
export function stillOf(asset: Asset, index: number): Asset {
  return { ...asset, starter: false, frames: asset.frames.slice(index, index + 1) };
}

/** What all the frames of some assets cover when their pivots lie on the origin. */
export function boundsAtPivot(assets: readonly Asset[]): Rect {
  const rects = assets
    .flatMap(({ frames }) => frames)
    .map(({ pivot, width, height }) => ({ x: -pivot.x, y: -pivot.y, width, height }));
  return rects.length > 0 ? rects.reduce((a, b) => union(a, b)) : EMPTY_STAGE;
}

/** Shows a draw list as large as it fits, with square pixels. */
export function Stage({
  bounds,
  draw,
  onPress,
  landingAt,
  children,
  ...rest
}: StageProps): ReactNode {
  const scene = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, ratio } = useDeviceSize(canvas);
  // The view holds still during a drag, or the art would run from the pointer.
  const [held, hold] = useState<Rect>();
  const shown = held ?? bounds;
  const scale = fitScale(shown, { width, height });
  const left = Math.round(width / 2 - (shown.x + shown.width / 2) * scale);
  const top = Math.round(height / 2 - (shown.y + shown.height / 2) * scale);
  const view = { origin: { x: left / ratio, y: top / ratio }, scale: scale / ratio };

  useEffect(() => {
    const { sprites, thumbnails } = scene;
    const paint = (): void => {
      const context = canvas.current?.getContext('2d');
      if (!context) return;
      let isLoading = false;
      // A large picture shows as its thumbnail until its own pixels are here.
      const sprite = (asset: Asset, index: number): Sprite | undefined => {
        const found = sprites.sprite(asset, index) ?? thumbnails.sprite(asset, index);
        isLoading ||= !found && sprites.isOnItsWay(asset);
        return found;
      };
      const list = new DrawList({
        world: scene.world,
        sprites: { sprite, load: (asset) => sprites.load(asset) },
      });
      sprites.budget.showing(canvas, () => draw(list));
      if (isLoading) return;
      context.reset();
      if (scale < 1) return paintReduced(context, list.items, scale, { x: left, y: top });
      context.setTransform(scale, 0, 0, scale, left, top);
      paintToCanvas(context, list.items);
    };
    paint();
    const stop = thumbnails.changed.subscribe(paint);
    return () => {
      stop();
      sprites.budget.release(canvas);
    };
  });

  function locate({ clientX, clientY }: ScreenPointer): Point {
    const { x, y } = canvas.current!.getBoundingClientRect();
    return {
      x: (clientX - x - view.origin.x) / view.scale,
      y: (clientY - y - view.origin.y) / view.scale,
    };
  }

  function press(event: PointerEvent<HTMLElement>): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    hold(bounds);
    onPress?.(event, locate);
  }

  return (
    <div
      ref={takesSprites((pointer) => landingAt?.(locate(pointer), pointer))}
      className="sprite-stage checker"
      onPointerDown={press}
      onLostPointerCapture={() => hold(undefined)}
      {...rest}
    >
      <canvas ref={canvas} width={width} height={height} />
      {width > 0 && children?.(view)}
    </div>
  );
}

export function Crosshair({ view, at }: { readonly view: StageView; at: Point }): ReactNode {
  const [left, top] = [view.origin.x + at.x * view.scale, view.origin.y + at.y * view.scale];
  return <div className="stage-crosshair" style={{ left, top }} />;
}

export function Outline({ view, rect }: { readonly view: StageView; rect: Rect }): ReactNode {
  const { origin, scale } = view;
  const [left, top] = [origin.x + rect.x * scale, origin.y + rect.y * scale];
  const [width, height] = [rect.width * scale, rect.height * scale];
  return <div className="stage-outline" style={{ left, top, width, height }} />;
}
