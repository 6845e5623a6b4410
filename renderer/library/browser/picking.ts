import type { KeyboardEvent, PointerEvent } from 'react';
import type { ProjectAsset } from '@shared/assets/asset';
import { clamp } from '@shared/math/numbers';
import { carry } from '../common/carry';
import { idsOf, select, useLibrary } from '../state';
import { stepRows, type Row } from './rows';

const PAGE_ROWS = 3;

function toggle(id: string): void {
  const { selection } = useLibrary.getState();
  const rest = selection.filter((other) => other !== id);
  select(rest.length < selection.length ? rest : [...rest, id], id);
}

function extendTo(listed: readonly ProjectAsset[], id: string): void {
  const { anchor } = useLibrary.getState();
  const to = listed.findIndex((asset) => asset.id === id);
  const found = listed.findIndex((asset) => asset.id === anchor);
  const from = found < 0 ? to : found;
  const range = listed.slice(Math.min(from, to), Math.max(from, to) + 1);
  select(idsOf(range), id, listed[from]!.id);
}

export function pickByPointer(
  event: PointerEvent,
  listed: readonly ProjectAsset[],
  asset: ProjectAsset,
): void {
  if (event.button !== 0) return;
  if (event.shiftKey) return extendTo(listed, asset.id);
  if (event.ctrlKey || event.metaKey) return toggle(asset.id);
  // A drag out of a selection keeps it, so that fresh imports can go on the wheel one by one.
  const { selection } = useLibrary.getState();
  select(selection.includes(asset.id) ? selection : [asset.id], asset.id);
  carry(event, asset, () => select([asset.id]));
}

function indexAfter(key: string, rows: readonly Row[], index: number): number | undefined {
  const rowSteps = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE_ROWS, PageDown: PAGE_ROWS }[key];
  if (rowSteps) return index < 0 ? 0 : stepRows(rows, index, rowSteps);
  return { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: Infinity }[key];
}

/** Arrows select, Shift extends, Ctrl moves without selecting, and Space toggles. */
export function pickByKey(
  event: KeyboardEvent,
  listed: readonly ProjectAsset[],
  rows: readonly Row[],
): void {
  const { cursor, selection } = useLibrary.getState();
  const index = listed.findIndex(({ id }) => id === cursor);
  const next = event.key === ' ' ? index : indexAfter(event.key, rows, index);
  if (next === undefined || event.altKey) return;
  event.preventDefault();
  const { id } = listed[clamp(next, 0, listed.length - 1)]!;
  if (event.key === ' ') toggle(id);
  else if (event.shiftKey) extendTo(listed, id);
  else select(event.ctrlKey || event.metaKey ? selection : [id], id);
}
