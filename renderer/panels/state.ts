import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { activeLayer } from '@shared/edit/brush';
import type { Layer } from '@shared/world/floor';
import { currentProject } from '../document/store';
import { usePainter } from '../painter/state';

export type SidebarTab = 'tiles' | 'themes' | 'stamps' | 'entities';

interface PanelsState {
  readonly tab: SidebarTab;
  readonly minimap: boolean;
  readonly stackView: boolean;
}

export const usePanels = create<PanelsState>()(
  persist((): PanelsState => ({ tab: 'tiles', minimap: true, stackView: false }), {
    name: 'panels',
    partialize: ({ minimap }) => ({ minimap }),
  }),
);

export function shownLayer(): Layer | undefined {
  return activeLayer(currentProject(), usePainter.getState());
}
