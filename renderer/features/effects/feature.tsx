import { Sparkles } from 'lucide-react';
import { showDialog } from '../../ui/dialogs';
import type { Feature } from '../feature';

export const effectsFeature: Feature = {
  commands: [
    {
      id: 'assets.newEffect',
      label: 'New Effect…',
      scope: 'project',
      icon: Sparkles,
      menu: { name: 'Assets', section: 22 },
      async run() {
        const { NewEffectDialog } = await import('./NewEffectDialog');
        void showDialog(<NewEffectDialog />);
      },
    },
  ],
};
