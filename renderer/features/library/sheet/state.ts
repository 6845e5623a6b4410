import type { TagValue } from '@shared/assets/tags';
import type { Rect } from '@shared/math/geometry';
import type { Slice } from '@shared/tagging/slices';
import { Editor } from '../../../editor/editor';
import { editorStore } from '../../../editor/store';
import { idsOf, libraryStore, select } from '../selection/state';

export type SheetTool = 'select' | 'paint' | 'slices';

export type Brush =
  | { readonly paints: 'edges' }
  | { readonly paints: 'type'; readonly value: string }
  | { readonly paints: 'tag'; readonly tag: string; readonly value: TagValue | undefined };

interface SheetState {
  readonly tool: SheetTool;
  readonly brush: Brush;
  /** Slices are drawn, moved and resized by whole cells. */
  readonly snaps: boolean;
  /** The keys of the slices that were pointed at, which may be only some frames of the selection. */
  readonly picked: ReadonlySet<string>;
  /** What the pointer is on. */
  readonly hovered?: Slice;
  readonly cursor?: string;
  /** The box that is being dragged. */
  readonly box?: Rect;
  /** The last box that was dragged, if it held cells that are not cut. */
  readonly boxed?: Rect;
}

export const sheetStore = editorStore<SheetState>({
  tool: 'select',
  brush: { paints: 'edges' },
  snaps: false,
  picked: new Set(),
});

export function pickSlices(editor: Editor, slices: readonly Slice[]): void {
  sheetStore.set(editor, { picked: new Set(slices.map(({ key }) => key)), boxed: undefined });
  select(editor, [...new Set(slices.flatMap(({ assets }) => idsOf(assets)))]);
}

export function selectedSlices(slices: readonly Slice[], selection: readonly string[]): Slice[] {
  const ids = new Set(selection);
  return slices.filter(({ assets }) => assets.some(({ id }) => ids.has(id)));
}

/** Those that a move or a resize acts on. */
export function pickedSlices(editor: Editor, slices: readonly Slice[]): Slice[] {
  const selected = selectedSlices(slices, libraryStore.get(editor).selection);
  const picked = selected.filter(({ key }) => sheetStore.get(editor).picked.has(key));
  return picked.length > 0 ? picked : selected;
}
