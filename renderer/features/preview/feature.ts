import type { Feature } from '../feature';
import { previewCommands } from './commands';
import { releaseFocusOnEscape } from './focus';
import { followHero, markHero } from './onMap';
import { drawOverlays } from './overlays';
import { Preview } from './Preview';
import { feedReadout } from './readout';
import { soundWhileFocused } from './sound';

export const previewFeature: Feature = {
  commands: previewCommands,
  panels: [{ slot: 'preview', name: 'The preview', Content: Preview }],
  attach(editor) {
    for (const add of [markHero, feedReadout, followHero, drawOverlays, releaseFocusOnEscape])
      add(editor);
    soundWhileFocused(editor);
  },
};
