import { isSprite } from '@shared/assets/asset';
import { Transaction } from '@shared/document/transaction';
import { addDrafts } from '@shared/importers/art/addDrafts';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { pieceCutouts, type Piece } from '@shared/importers/art/pieces';
import {
  contains,
  grow,
  intersection,
  union,
  unionOf,
  type Point,
  type Rect,
} from '@shared/math/geometry';
import { clamp, wrap } from '@shared/math/numbers';
import {
  recutSlices,
  shifted,
  sliceAt,
  sliceKey,
  slicesOf,
  type Slice,
} from '@shared/tagging/slices';
import type { KeyboardEvent, PointerEvent } from 'react';
import { Editor } from '../../../editor/editor';
import { takeArrow } from '../../../ui/arrows';
import { dragEdit, trackDrag, type ScreenPointer } from '../../../ui/drag';
import { pixelNear, type Locate } from '../../../ui/SheetCanvas';
import { pressToSelect } from './selecting';
import { pickedSlices, pickSlices, sheetStore } from './state';
import { sheetName, type OpenSheet } from './useSheet';

/** How near to a slice's edge a press takes hold of it, in CSS pixels. */
const REACH = 4;

/** The edge or corner of the slice that is under a place, as a step from its middle. Zero is its inside. */
export function gripAt(picked: readonly Slice[], at: Point, scale: number): Point | undefined {
  const reach = REACH / scale;
  const rect = picked.find((slice) => contains(grow(slice.rect, reach), at.x, at.y))?.rect;
  if (!rect) return undefined;
  if (picked.length > 1) return { x: 0, y: 0 };
  const edge = (offset: number, length: number): number =>
    offset < reach ? -1 : Number(offset > length - reach);
  return { x: edge(at.x - rect.x, rect.width), y: edge(at.y - rect.y, rect.height) };
}

export function cursorFor(grip: Point | undefined): string {
  if (!grip) return 'crosshair';
  const side = ['n', '', 's'][grip.y + 1]! + ['w', '', 'e'][grip.x + 1]!;
  return side ? `${side}-resize` : 'move';
}

/** From one cell to the next, or one pixel where slices do not snap. */
function stepOf(editor: Editor, { grid }: OpenSheet): Point {
  if (!grid || !sheetStore.get(editor).snaps) return { x: 1, y: 1 };
  return { x: grid.width + grid.spacing, y: grid.height + grid.spacing };
}

/** Returns the edit that drags a grip of some slices by a distance, as far as the sheet allows. */
function dragging(
  editor: Editor,
  sheet: OpenSheet,
  slices: readonly Slice[],
  grip: Point,
): (tx: Transaction, by: Point) => void {
  const assets = [...editor.world.assets.values()].filter(isSprite);
  const keys = new Set(slices.map(({ key }) => key));
  const area = unionOf(slices.map(({ rect }) => rect))!;
  const moves = grip.x === 0 && grip.y === 0;
  function along(
    start: number,
    length: number,
    side: number,
    by: number,
    limit: number,
  ): [number, number] {
    if (moves) return [clamp(by, -start, Math.max(0, limit - start - length)), 0];
    if (side >= 0) return [0, side * clamp(by, 1 - length, Math.max(0, limit - start - length))];
    const shift = clamp(by, -start, length - 1);
    return [shift, -shift];
  }
  return (tx, by) => {
    const [x, wider] = along(area.x, area.width, grip.x, by.x, sheet.picture.width);
    const [y, taller] = along(area.y, area.height, grip.y, by.y, sheet.picture.height);
    const moved = (rect: Rect): Rect =>
      shifted({ ...rect, width: rect.width + wider, height: rect.height + taller }, { x, y });
    recutSlices(tx, assets, sheet.file, (rect) =>
      keys.has(sliceKey(rect)) ? moved(rect) : undefined,
    );
    sheetStore.set(editor, { picked: new Set(slices.map(({ rect }) => sliceKey(moved(rect)))) });
  };
}

/** Gives a slice a typed rectangle, as far as it lies on the sheet. */
export function placeSlice(
  editor: Editor,
  { file, picture }: OpenSheet,
  { key }: Slice,
  typed: Rect,
): void {
  const rect = intersection(typed, { x: 0, y: 0, width: picture.width, height: picture.height });
  if (!rect) return;
  editor.edit('Change Slice', (tx) =>
    recutSlices(tx, [...tx.project.assets.values()], file, (each) =>
      sliceKey(each) === key ? rect : undefined,
    ),
  );
  sheetStore.set(editor, { picked: new Set([sliceKey(rect)]) });
}

export function shiftSlices(
  editor: Editor,
  sheet: OpenSheet,
  slices: readonly Slice[],
  by: Point,
): void {
  editor.edit('Move Slices', (tx) => dragging(editor, sheet, slices, { x: 0, y: 0 })(tx, by));
}

/** Makes plain tiles of parts of the sheet, and selects them. */
export function cutPieces(
  editor: Editor,
  { file, pages }: OpenSheet,
  pieces: readonly Piece[],
): void {
  const cutouts = pieceCutouts(sheetName(file), pages, pieces, 'cells');
  const drafts = cutouts.map(({ name, frames }) => ({
    name,
    frames,
    type: FALLBACK_TYPE,
    tags: {},
  }));
  const added = editor.edit('Cut Slices', (tx) => addDrafts(tx, drafts, new Map([[file, file]])));
  pickSlices(editor, slicesOf(added, file));
}

function draw(editor: Editor, sheet: OpenSheet, event: PointerEvent, locate: Locate): void {
  const { picture, grid, slices } = sheet;
  const step = stepOf(editor, sheet);
  const cellAt = (pointer: ScreenPointer): Rect => {
    const { x, y } = pixelNear(locate(pointer), picture);
    if (!grid || step.x === 1) return { x, y, width: 1, height: 1 };
    const start = (at: number, pitch: number): number =>
      Math.max(grid.margin, at - wrap(at - grid.margin, pitch));
    return { x: start(x, step.x), y: start(y, step.y), width: grid.width, height: grid.height };
  };
  const from = cellAt(event);
  const bounds = { x: 0, y: 0, width: picture.width, height: picture.height };
  trackDrag(event, {
    move: (pointer) =>
      sheetStore.set(editor, { box: intersection(union(from, cellAt(pointer)), bounds) }),
    end(outcome) {
      const { box } = sheetStore.get(editor);
      sheetStore.set(editor, { box: undefined });
      const under = sliceAt(slices, locate(event));
      if (outcome === 'click') pickSlices(editor, under ? [under] : []);
      if (outcome === 'drop' && box)
        cutPieces(editor, sheet, [{ ...box, column: 0, row: 0, index: slices.length }]);
    },
  });
}

/** A drag on a selected slice moves it, and on its edge resizes it. Any other draws a new one. */
export function pressToCut(
  editor: Editor,
  sheet: OpenSheet,
  event: PointerEvent,
  locate: Locate,
  scale: number,
): void {
  if (event.shiftKey || event.ctrlKey || event.metaKey)
    return pressToSelect(editor, sheet, event, locate);
  const picked = pickedSlices(editor, sheet.slices);
  const from = locate(event);
  const grip = gripAt(picked, from, scale);
  if (!grip) return draw(editor, sheet, event, locate);
  const [drag, step] = [dragging(editor, sheet, picked, grip), stepOf(editor, sheet)];
  dragEdit(
    editor.history,
    event,
    grip.x || grip.y ? 'Resize slice' : 'Move slices',
    (tx, pointer) => {
      const { x, y } = locate(pointer);
      drag(tx, {
        x: Math.round((x - from.x) / step.x) * step.x,
        y: Math.round((y - from.y) / step.y) * step.y,
      });
    },
  );
  trackDrag(event, {
    move: () => undefined,
    end: (outcome) =>
      outcome === 'click' && pickSlices(editor, [sliceAt(sheet.slices, from) ?? []].flat()),
  });
}

/** Arrows move the selected slices, and with Shift resize them. */
export function keyToCut(editor: Editor, sheet: OpenSheet, event: KeyboardEvent): void {
  const picked = pickedSlices(editor, sheet.slices);
  const arrow = picked.length > 0 && !event.altKey && takeArrow(event);
  if (!arrow) return;
  const [step, side] = [stepOf(editor, sheet), Number(event.shiftKey)];
  const drag = dragging(editor, sheet, picked, { x: side, y: side });
  editor.edit(
    side ? 'Resize slices' : 'Move slices',
    (tx) => drag(tx, { x: arrow.x * step.x, y: arrow.y * step.y }),
    'nudge slices',
  );
}
