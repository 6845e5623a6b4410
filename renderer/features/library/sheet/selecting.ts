import { overlaps, spanning, union, unionOf } from '@shared/math/geometry';
import { sliceAt, type Slice } from '@shared/tagging/slices';
import type { KeyboardEvent, PointerEvent } from 'react';
import { Editor } from '../../../editor/editor';
import { takeArrow } from '../../../ui/arrows';
import { trackDrag } from '../../../ui/drag';
import { pixelNear, type Locate } from '../../../ui/SheetCanvas';
import { carry } from '../selection/carry';
import { pickedSlices, pickSlices, sheetStore } from './state';
import type { OpenSheet } from './useSheet';

/** A drag takes a box of slices, and a click one. Shift or Ctrl adds to the selection, and Alt carries a sprite out. */
export function pressToSelect(
  editor: Editor,
  { slices, picture, uncut }: OpenSheet,
  event: PointerEvent,
  locate: Locate,
): void {
  const under = sliceAt(slices, locate(event));

  const kept = event.shiftKey || event.ctrlKey || event.metaKey ? pickedSlices(editor, slices) : [];
  const click = (): void =>
    pickSlices(
      editor,
      under && !kept.includes(under) ? [...kept, under] : kept.filter((slice) => slice !== under),
    );
  if (event.altKey && under) return carry(editor, event, under.assets[0]!, click);
  const from = pixelNear(locate(event), picture);
  let box = spanning(from, from);
  const inside = (): Slice[] => slices.filter(({ rect }) => overlaps(rect, box));
  trackDrag(event, {
    move(pointer) {
      box = spanning(from, pixelNear(locate(pointer), picture));
      sheetStore.set(editor, { box: unionOf([box, ...inside().map(({ rect }) => rect)]) });
    },
    end(outcome) {
      sheetStore.set(editor, { box: undefined });
      if (outcome === 'cancel') return;
      if (outcome === 'click') click();
      else pickSlices(editor, [...kept, ...inside()]);
      sheetStore.set(editor, { boxed: unionOf(uncut.filter((cell) => overlaps(cell, box))) });
    },
  });
}

/** Arrows select the next slice that way, and with Shift add the next row or column. */
export function keyToSelect(editor: Editor, { slices }: OpenSheet, event: KeyboardEvent): void {
  const step = event.altKey ? undefined : takeArrow(event);
  if (!step) return;
  const picked = pickedSlices(editor, slices);
  const area = unionOf(picked.map(({ rect }) => rect));
  if (!area) return pickSlices(editor, slices.slice(0, 1));
  const ahead = ({ rect }: Slice): number =>
    (rect.x - area.x) * step.x + (rect.y - area.y) * step.y;
  const aside = ({ rect }: Slice): number =>
    Math.abs((rect.x - area.x) * step.y + (rect.y - area.y) * step.x);
  const [next] = slices
    .filter((slice) => ahead(slice) > 0 && !overlaps(slice.rect, area))
    .sort((a, b) => aside(a) - aside(b) || ahead(a) - ahead(b));
  if (!next) return;
  const box = union(area, next.rect);
  pickSlices(editor, event.shiftKey ? slices.filter(({ rect }) => overlaps(rect, box)) : [next]);
}
