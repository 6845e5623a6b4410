import { Dices } from 'lucide-react';
import type { Feature } from '../feature';
import { showDialog } from '../../ui/dialogs';
import { onDemand } from '../../ui/onDemand';

const GeneratorDialog = onDemand(async () => (await import('./GeneratorDialog')).GeneratorDialog);

export const generatorFeature: Feature = {
  commands: [
    {
      id: 'generator.open',
      label: 'Generate Dungeon…',
      scope: 'project',
      icon: Dices,
      shortcuts: ['Mod+Shift+G'],
      menu: { name: 'Map', section: 70 },
      run: () => showDialog(<GeneratorDialog />),
    },
  ],
};
