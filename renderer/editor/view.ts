import type { Editor } from './editor';
import { editorStore } from './store';

export type Mode = 'map' | 'assets';

interface ViewState {
  readonly mode: Mode;
  /** The preview fills the window. */
  readonly previewMaximized: boolean;
  /** The preview lies above the map, and leaves the whole sidebar to the palette. */
  readonly previewLarge: boolean;
  readonly problemsOpen: boolean;
  /** The name of the panel on show in the map's sidebar. */
  readonly sidebar: string;
}

export const viewStore = editorStore<ViewState>(
  {
    mode: 'map',
    previewMaximized: false,
    previewLarge: false,
    problemsOpen: false,
    sidebar: 'Tiles',
  },
  ['problemsOpen', 'previewLarge'],
);
export const useView = viewStore.use;

export function showMode(editor: Editor, mode: Mode): void {
  viewStore.set(editor, { mode, previewMaximized: false });
}
