import type { ProjectAsset } from '@shared/assets/asset';
import { SIDES } from '@shared/assets/neighbours';
import { own } from '@shared/collections';
import { Transaction } from '@shared/document/transaction';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import type { Point, Rect } from '@shared/math/geometry';
import { assetsOf, setTags, setType } from '@shared/tagging/assets';
import { retag } from '@shared/tagging/retag';
import { maskOf, sideTags, withPaintedSide } from '@shared/tagging/sides';
import { sliceAt } from '@shared/tagging/slices';
import type { PointerEvent } from 'react';
import { Editor } from '../../../editor/editor';
import { dragEdit, type ScreenPointer } from '../../../ui/drag';
import type { Locate } from '../../../ui/SheetCanvas';
import { idsOf } from '../selection/state';
import { sheetStore, type Brush } from './state';
import type { OpenSheet } from './useSheet';

const ALL_OPEN = 0xff;

/** Which of a slice's eight sides a place is on. Its middle is -1. */
function sideAt({ x, y, width, height }: Rect, at: Point): number {
  const third = (share: number): number => Math.floor(share * 3) - 1;
  return SIDES.findIndex(
    ({ dx, dy }) => dx === third((at.x - x) / width) && dy === third((at.y - y) / height),
  );
}

/** Whether the asset has what the brush gives, on one side if it paints edges. */
export function isPainted(brush: Brush, { type, tags }: ProjectAsset, side = -1): boolean {
  if (brush.paints === 'type') return type === brush.value;
  if (brush.paints === 'tag')
    return brush.value !== undefined && own(tags, brush.tag) === brush.value;
  const mask = maskOf(tags);
  return mask !== undefined && (side < 0 || !(mask & (1 << side)));
}

function paint(
  tx: Transaction,
  brush: Brush,
  ids: readonly string[],
  side: number,
  erases: boolean,
): void {
  const assets = assetsOf(tx.project, ids).filter(
    (asset) => isPainted(brush, asset, side) === erases,
  );
  if (assets.length === 0) return;
  if (brush.paints === 'type')
    return setType(tx, idsOf(assets), erases ? FALLBACK_TYPE : brush.value);
  if (brush.paints === 'tag')
    return retag(tx, assets, () => ({ [brush.tag]: erases ? undefined : brush.value }));
  for (const { id, tags } of assets) {
    const mask = maskOf(tags) ?? ALL_OPEN;
    setTags(
      tx,
      [id],
      sideTags(side >= 0 ? withPaintedSide(mask, side, !erases) : erases ? undefined : mask),
    );
  }
}

/** A stroke that starts on what is painted already rubs out. */
export function pressToPaint(
  editor: Editor,
  { slices }: OpenSheet,
  event: PointerEvent,
  locate: Locate,
): void {
  const { brush } = sheetStore.get(editor);
  let last = locate(event);
  const first = sliceAt(slices, last);
  const erases =
    first !== undefined && isPainted(brush, first.assets[0]!, sideAt(first.rect, last));
  const stroke = (tx: Transaction, pointer: ScreenPointer): void => {
    const [from, to] = [last, (last = locate(pointer))];
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 2) || 1;
    for (let step = 0; step <= steps; step++) {
      const at = {
        x: from.x + ((to.x - from.x) * step) / steps,
        y: from.y + ((to.y - from.y) * step) / steps,
      };
      const slice = sliceAt(slices, at);
      if (slice) paint(tx, brush, idsOf(slice.assets), sideAt(slice.rect, at), erases);
    }
  };
  dragEdit(
    editor.history,
    event,
    `Paint ${brush.paints === 'tag' ? brush.tag : brush.paints}`,
    stroke,
    { atOnce: true },
  );
}
