import { Sparkles } from 'lucide-react';
import { viewStore } from '../../editor/view';
import { showDialog } from '../../ui/dialogs';
import type { Feature } from '../feature';
import { reveal } from '../library/selection/state';

export const effectsFeature: Feature = {
  commands: [
    {
      id: 'assets.newEffect',
      label: 'New Effect…',
      scope: 'project',
      icon: Sparkles,
      menu: { name: 'Assets', section: 22 },
      async run(editor) {
        const { NewEffectDialog } = await import('./NewEffectDialog');
        function open(id: string): void {
          viewStore.set(editor, { mode: 'assets' });
          reveal(editor, [id]);
        }
        void showDialog(<NewEffectDialog onMade={open} />);
      },
    },
  ],
};
