import { keepStampBrushFresh } from '../../editor/map/stampBrush';
import { onDemand } from '../../ui/onDemand';
import type { Feature } from '../feature';
import { StampBar } from './StampBar';
import { attachStampEditing, stampCommands } from './stampEditing';

const StampsTab = onDemand(async () => (await import('./StampsTab')).StampsTab);
const ThemesTab = onDemand(async () => (await import('./ThemesTab')).ThemesTab);
const TilesTab = onDemand(async () => (await import('./TilesTab')).TilesTab);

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
