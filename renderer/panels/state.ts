import { create } from 'zustand';
import { persist } from 'zustand/middleware';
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

/** The layer that takes tiles: the chosen one if it is on this floor, or else the top one. */
export function activeLayer(): Layer | undefined {
  const { z, layerId } = usePainter.getState();
  const layers = currentProject().floor(z)?.layers ?? [];
  return layers.find(({ id }) => id === layerId) ?? layers.at(-1);
}
