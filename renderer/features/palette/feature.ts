import type { Feature } from '../feature';
import { StampsTab } from './StampsTab';
import { ThemesTab } from './ThemesTab';
import { TilesTab } from './TilesTab';

export const paletteFeature: Feature = {
  panels: [
    { slot: 'sidebar', name: 'Tiles', Content: TilesTab },
    { slot: 'sidebar', name: 'Themes', Content: ThemesTab },
    { slot: 'sidebar', name: 'Stamps', Content: StampsTab },
  ],
};
