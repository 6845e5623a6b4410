import { create } from 'zustand';

export type Mode = 'map' | 'assets';
export type Theme = 'dark' | 'light';

interface ViewState {
  readonly mode: Mode;
  readonly theme: Theme;
  /** The preview fills the window. */
  readonly previewMaximized: boolean;
  readonly problemsOpen: boolean;
}

export const useView = create<ViewState>(() => ({
  mode: 'map',
  theme: 'dark',
  previewMaximized: false,
  problemsOpen: false,
}));
