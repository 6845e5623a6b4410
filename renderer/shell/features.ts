import type { AnyCommand } from '../editor/commands';
import { toolCommand } from '../editor/map/tool';
import { checklistFeature } from '../features/checklist/feature';
import { effectsFeature } from '../features/effects/feature';
import { entitiesFeature } from '../features/entities/feature';
import { exportingFeature } from '../features/exporting/feature';
import type { Feature, Panel, Slot } from '../features/feature';
import { floorsFeature } from '../features/floors/feature';
import { generatorFeature } from '../features/generator/feature';
import { helpFeature } from '../features/help/feature';
import { historyFeature } from '../features/history/feature';
import { importingFeature } from '../features/importing/feature';
import { kindsFeature } from '../features/kinds/feature';
import { layersFeature } from '../features/layers/feature';
import { libraryFeature } from '../features/library/feature';
import { mapsFeature } from '../features/maps/feature';
import { overviewFeature } from '../features/overview/feature';
import { painterFeature } from '../features/painter/feature';
import { paletteFeature } from '../features/palette/feature';
import { previewFeature } from '../features/preview/feature';
import { problemsFeature } from '../features/problems/feature';
import { projectFeature } from '../features/project/feature';
import { terrainFeature } from '../features/terrain/feature';
import { appFeature, searchFeature } from './appFeature';

/** Panels that share a slot, and commands that share a menu section, come in this order. */
const PARTS: readonly Feature[] = [
  appFeature,
  helpFeature,
  historyFeature,
  importingFeature,
  exportingFeature,
  painterFeature,
  floorsFeature,
  layersFeature,
  checklistFeature,
  overviewFeature,
  mapsFeature,
  terrainFeature,
  paletteFeature,
  entitiesFeature,
  kindsFeature,
  generatorFeature,
  problemsFeature,
  projectFeature,
  libraryFeature,
  effectsFeature,
  previewFeature,
];

export const FEATURES: readonly Feature[] = [searchFeature(PARTS), ...PARTS];

export const COMMANDS: readonly AnyCommand[] = FEATURES.flatMap(({ commands = [], tools = [] }) => [
  ...tools.filter(({ place }) => place !== undefined).map(toolCommand),
  ...commands,
]);

export function panelsIn(slot: Slot): Panel[] {
  return FEATURES.flatMap(({ panels = [] }) => panels).filter((panel) => panel.slot === slot);
}
