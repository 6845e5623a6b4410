import { Layers, PictureInPicture2, Shapes } from 'lucide-react';
import type { Feature } from '../app/feature';
import type { Command } from '../commands/command';
import { refreshCommands } from '../commands/registry';
import { withEachDocument } from '../document/store';
import { usePainter } from '../painter/state';
import { showDialog } from '../ui/dialogs';
import { KindsDialog } from './entities/KindsDialog';
import { floorCommands } from './floorCommands';
import { layerCommands } from './layerCommands';
import { usePanels } from './state';

function toggle(
  key: 'minimap' | 'stackView',
  details: Pick<Command, 'label' | 'icon' | 'shortcuts'>,
): Command {
  return {
    ...details,
    id: `view.${key}`,
    scope: 'map',
    menu: { name: 'View', section: 40 },
    checked: () => usePanels.getState()[key],
    run: () => usePanels.setState((state) => ({ [key]: !state[key] })),
  };
}

function start(): void {
  usePanels.subscribe(refreshCommands);
  withEachDocument(() => void usePanels.setState({ stackView: false, tab: 'tiles' }));
  usePainter.subscribe((now, before) => {
    if (now.z !== before.z || now.layerId !== before.layerId) refreshCommands();
    const picked =
      now.selectedEntities !== before.selectedEntities && now.selectedEntities.length > 0;
    if (picked || (now.toolId === 'entity' && before.toolId !== 'entity'))
      usePanels.setState({ tab: 'entities' });
  });
}

export const panelsFeature: Feature = {
  commands: [
    ...floorCommands,
    ...layerCommands,
    toggle('stackView', { label: 'Stack View', icon: Layers, shortcuts: ['Mod+3'] }),
    toggle('minimap', { label: 'Minimap', icon: PictureInPicture2 }),
    {
      id: 'entities.kinds',
      label: 'Your Entity Kinds…',
      icon: Shapes,
      scope: 'map',
      menu: { name: 'Map', section: 60 },
      run: () => showDialog(<KindsDialog />),
    },
  ],
  start,
};
