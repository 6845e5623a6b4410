import { painterStore } from '../../editor/map/state';
import { viewStore } from '../../editor/view';
import { onDemand } from '../../ui/onDemand';
import type { Feature } from '../feature';
import { captionCommands } from './captionCommands';
import { CaptionEditor } from './CaptionEditor';
import { fieldTool, linkTool } from './fieldTool';
import { logicCommands } from './LogicBar';
import './mapEntities.css';
import { entityTool, heroTool } from './placeTools';
import { RECIPE_TOOLS } from './recipeTools';
import { selectEntitiesTool } from './selectTool';
import { wireTool } from './wireTool';

const EntityList = onDemand(async () => (await import('./EntityList')).EntityList);
const EntitiesTab = onDemand(async () => (await import('./EntitiesTab')).EntitiesTab);

const LIST_TAB = 'List';

export const entitiesFeature: Feature = {
  tools: [heroTool, entityTool, selectEntitiesTool, fieldTool, linkTool, wireTool, ...RECIPE_TOOLS],
  commands: [...captionCommands, ...logicCommands],
  panels: [
    { slot: 'sidebar', name: 'Entities', Content: EntitiesTab },
    { slot: 'sidebar', name: LIST_TAB, Content: EntityList },
    { slot: 'map', name: 'The text box', Content: CaptionEditor },
  ],
  attach(editor) {
    painterStore.watch(editor, ({ selectedEntities, toolId }, before) => {
      const picked = selectedEntities !== before.selectedEntities && selectedEntities.length > 0;
      const isListing = viewStore.get(editor).sidebar === LIST_TAB;
      if ((picked && !isListing) || (toolId === 'entity' && before.toolId !== 'entity'))
        viewStore.set(editor, { sidebar: 'Entities' });
    });
  },
};
