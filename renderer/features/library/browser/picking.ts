import { isSprite, type ProjectAsset } from '@shared/assets/asset';
import { clamp } from '@shared/math/numbers';
import type { KeyboardEvent, PointerEvent } from 'react';
import type { Editor } from '../../../editor/editor';
import { mediaViewOf } from '../media/kinds';
import { carry } from '../selection/carry';
import { idsOf, libraryStore, select } from '../selection/state';
import { stepRows, type Row } from './rows';

const PAGE_ROWS = 3;

function toggle(editor: Editor, id: string): void {
  const { selection } = libraryStore.get(editor);
  const rest = selection.filter((other) => other !== id);
  select(editor, rest.length < selection.length ? rest : [...rest, id], id);
}

function extendTo(editor: Editor, listed: readonly ProjectAsset[], id: string): void {
  const { anchor } = libraryStore.get(editor);
  const to = listed.findIndex((asset) => asset.id === id);
  const found = listed.findIndex((asset) => asset.id === anchor);
  const from = found < 0 ? to : found;
  const range = listed.slice(Math.min(from, to), Math.max(from, to) + 1);
  select(editor, idsOf(range), id, listed[from]!.id);
}

export function pickByPointer(
  editor: Editor,
  event: PointerEvent,
  listed: readonly ProjectAsset[],
  asset: ProjectAsset,
): void {
  if (event.button === 2) {
    // The context menu acts on the selection.
    const { selection } = libraryStore.get(editor);
    return select(editor, selection.includes(asset.id) ? selection : [asset.id], asset.id);
  }
  if (event.button !== 0) return;
  if (event.shiftKey) return extendTo(editor, listed, asset.id);
  if (event.ctrlKey || event.metaKey) return toggle(editor, asset.id);
  if (!isSprite(asset)) {
    select(editor, [asset.id]);
    return mediaViewOf(asset)?.picked?.(editor, asset);
  }
  // A drag out of a selection keeps it, so that fresh imports can go on the wheel one by one.
  const { selection, tab } = libraryStore.get(editor);
  // Coverage follows the selection's type, and must stay on the gap that the sprite is meant for.
  if (tab !== 'coverage')
    select(editor, selection.includes(asset.id) ? selection : [asset.id], asset.id);
  carry(editor, event, asset, () => select(editor, [asset.id]));
}

function indexAfter(key: string, rows: readonly Row[], index: number): number | undefined {
  const rowSteps = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE_ROWS, PageDown: PAGE_ROWS }[key];
  if (rowSteps) return index < 0 ? 0 : stepRows(rows, index, rowSteps);
  return { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: Infinity }[key];
}

/** Arrows select, Shift extends, Ctrl moves without selecting, and Space toggles. */
export function pickByKey(
  editor: Editor,
  event: KeyboardEvent,
  listed: readonly ProjectAsset[],
  rows: readonly Row[],
): void {
  const { cursor, selection } = libraryStore.get(editor);
  const index = listed.findIndex(({ id }) => id === cursor);
  const next = event.key === ' ' ? index : indexAfter(event.key, rows, index);
  if (next === undefined || event.altKey) return;
  event.preventDefault();
  const { id } = listed[clamp(next, 0, listed.length - 1)]!;
  if (event.key === ' ') toggle(editor, id);
  else if (event.shiftKey) extendTo(editor, listed, id);
  else select(editor, event.ctrlKey || event.metaKey ? selection : [id], id);
}
