import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Mode = 'map' | 'assets';
export type Theme = 'dark' | 'light';

interface ViewState {
  readonly mode: Mode;
  readonly theme: Theme;
  /** The preview fills the window. */
  readonly previewMaximized: boolean;
  readonly problemsOpen: boolean;
}

export const useView = create<ViewState>()(
  persist(
    (): ViewState => ({ mode: 'map', theme: 'dark', previewMaximized: false, problemsOpen: false }),
    {
      name: 'view',
      partialize: ({ theme }) => ({ theme }),
    },
  ),
);
