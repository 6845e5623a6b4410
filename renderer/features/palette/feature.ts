import { keepStampBrushFresh } from '../../editor/map/stampBrush';
import type { Feature } from '../feature';
import { StampBar } from './StampBar';
import { attachStampEditing, stampCommands } from './stampEditing';
import { StampsTab } from './StampsTab';
import { ThemesTab } from './ThemesTab';
import { TilesTab } from './TilesTab';

export const paletteFeature: Feature = {
  panels: [
    { slot: 'sidebar', name: 'Tiles', Content: TilesTab },
    { slot: 'sidebar', name: 'Themes', Content: ThemesTab },
    { slot: 'sidebar', name: 'Stamps', Content: StampsTab },
    { slot: 'map', name: 'The stamp bar', Content: StampBar },
  ],
  commands: stampCommands,
  attach(editor) {
    keepStampBrushFresh(editor);
    attachStampEditing(editor);
  },
};
