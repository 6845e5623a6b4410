import { Shapes } from 'lucide-react';
import { painterStore } from '../../editor/map/state';
import { viewStore } from '../../editor/view';
import { showDialog } from '../../ui/dialogs';
import type { Feature } from '../feature';
import { EntitiesTab } from './EntitiesTab';
import { fieldTool } from './fieldTool';
import { KindsDialog } from '../kinds/KindsDialog';
import { entityTool, heroTool } from './placeTools';
import { selectEntitiesTool } from './selectTool';

export const entitiesFeature: Feature = {
  tools: [heroTool, entityTool, selectEntitiesTool, fieldTool],
  commands: [
    {
      id: 'entities.kinds',
      label: 'Your Entity Kinds…',
      icon: Shapes,
      scope: 'map',
      menu: { name: 'Map', section: 60 },
      run: () => showDialog(<KindsDialog />),
    },
  ],
  panels: [{ slot: 'sidebar', name: 'Entities', Content: EntitiesTab }],
  attach(editor) {
    painterStore.watch(editor, ({ selectedEntities, toolId }, before) => {
      const picked = selectedEntities !== before.selectedEntities && selectedEntities.length > 0;
      if (picked || (toolId === 'entity' && before.toolId !== 'entity'))
        viewStore.set(editor, { sidebar: 'Entities' });
    });
  },
};
