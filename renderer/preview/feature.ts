import type { Feature } from '../app/feature';
import { useView } from '../app/view';
import { refreshCommands } from '../commands/registry';
import { withEachDocument } from '../document/store';
import { previewCommands } from './commands';
import { useSession } from './current';
import { releaseFocusOnEscape } from './focus';
import { followHero, markHero } from './onMap';
import { drawOverlays } from './overlays';
import { feedReadout } from './readout';
import { PreviewSession } from './session';
import { usePreview } from './state';

export const previewFeature: Feature = {
  commands: previewCommands,
  start() {
    usePreview.subscribe(refreshCommands);
    markHero();
    withEachDocument((document) => {
      const session = new PreviewSession(document);
      feedReadout(session);
      followHero(session);
      drawOverlays(session.game);
      releaseFocusOnEscape(session.game);
      useSession.setState({ session });
      return () => {
        session.dispose();
        useSession.setState({ session: undefined });
        usePreview.setState({ phase: 'loading', tuning: false });
        useView.setState({ previewMaximized: false });
      };
    });
  },
};
