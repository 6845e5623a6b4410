import { Shapes } from 'lucide-react';
import { kindOf } from '@shared/world/kinds';
import { painterStore } from '../../editor/map/state';
import { showDialog } from '../../ui/dialogs';
import type { Feature } from '../feature';
import { KindsDialog } from './KindsDialog';

export const kindsFeature: Feature = {
  commands: [
    {
      id: 'entities.kinds',
      label: 'Kinds and Fields…',
      icon: Shapes,
      scope: 'map',
      menu: { name: 'Map', section: 60 },
      run: (editor) => showDialog(<KindsDialog name={painterStore.get(editor).entityKind} />),
    },
  ],
  attach(editor) {
    // The kind in hand follows a rename, and is put down when it is deleted or undone.
    editor.world.changed.subscribe(({ settings }) => {
      const { entityKind } = painterStore.get(editor);
      if (!settings || kindOf(settings.after, entityKind)) return;
      const renamed = settings.after.kinds.find(({ name }) => !kindOf(settings.before, name));
      painterStore.set(editor, { entityKind: renamed?.name ?? 'prop' });
    });
  },
};
