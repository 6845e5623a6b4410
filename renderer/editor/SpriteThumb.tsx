import { useCallback, type ReactNode } from 'react';
import type { Asset } from '@shared/assets/asset';
import type { MatchedPart } from '@shared/assets/characters';
import { spriteImage, type Sprite } from '@shared/assets/sprite';
import { getOrCreate } from '@shared/collections';
import type { DrawItem, DrawList } from '@shared/draw/drawList';
import { drawParts } from '@shared/draw/entities';
import { visibleBounds } from '@shared/image/image';
import type { Rect } from '@shared/math/geometry';
import { Thumb } from './Thumb';

const visibleRects = new WeakMap<Sprite, Rect | null>();

/** The part of a frame that has pixels, or null where it has none. */
export function visibleRect(sprite: Sprite): Rect | null {
  return getOrCreate(visibleRects, sprite, () => visibleBounds(spriteImage(sprite)) ?? null);
}

function cropped(item: DrawItem): DrawItem {
  const { sprite, scale } = item;
  const rect = visibleRect(sprite);
  if (!rect) return item;
  const { x, y, width, height } = rect;
  const source = { x: sprite.x + x - sprite.left, y: sprite.y + y - sprite.top, width, height };
  const frame = { left: 0, top: 0, frameWidth: width, frameHeight: height };
  const place = { x: item.x + x * scale, y: item.y + y * scale };
  return { ...item, ...place, sprite: { image: sprite.image, ...source, ...frame } };
}

interface FigureThumbProps {
  /** Keep the list stable. */
  readonly parts: readonly MatchedPart[];
  readonly size: number;
}

/** Loose art, to be drawn in this order, each at its pivot. */
export function asParts(assets: readonly (Asset | undefined)[]): MatchedPart[] {
  return assets.map((asset) => ({ type: asset?.type ?? '', asset }));
}

function drawCropped(list: DrawList, parts: readonly MatchedPart[]): void {
  drawParts(list, parts, { x: 0, y: 0 });
  list.items.splice(0, Infinity, ...list.items.map(cropped));
}

export function FigureThumb({ parts, size }: FigureThumbProps): ReactNode {
  const draw = useCallback((list: DrawList) => drawCropped(list, parts), [parts]);
  return <Thumb size={size} draw={draw} />;
}

/** A thumbnail of the visible pixels alone: a character's part is small within its frame. */
export function SpriteThumb({
  asset,
  size,
}: {
  asset: Asset | undefined;
  size: number;
}): ReactNode {
  const draw = useCallback(
    (list: DrawList) => drawCropped(list, asParts([asset && { ...asset, starter: false }])),
    [asset],
  );
  return <Thumb size={size} draw={draw} />;
}
