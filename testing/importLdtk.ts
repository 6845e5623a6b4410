import type { Project } from '@shared/document/project';
import type { Choices } from '@shared/importing/importer';
import { terrainAt } from '@shared/world/source';
import { terrainTable } from '@shared/world/terrain';
import {
  entity,
  entityDefinition,
  fieldDefinition,
  fieldInstances,
  importLdtk,
  ldtk,
  level,
  tile,
} from './ldtk';
import { SHEET, writeFiles } from './tiled';
import { newTarget } from './importTiled';

export function imported(
  text: string,
  choices: Choices = {},
  target = newTarget(),
  sheet: Uint8Array = SHEET,
) {
  const applied = importLdtk(
    target,
    writeFiles({ 'game.ldtk': text, 'sheet.png': sheet }),
    choices,
  );
  const entities = [...target.project.entities.values()];
  const find = (kind: string, nth = 0) => entities.filter((each) => each.kind === kind)[nth];
  return { ...target, ...applied, entities, find };
}

export function terrainRow(project: Project, [x, y, z]: number[], length: number): string[] {
  const { at } = terrainTable(project.settings);
  return Array.from({ length }, (_, step) => at(terrainAt(project, x + step, y, z)).name);
}

export const DEFINITIONS = {
  enums: [{ identifier: 'Loot', values: [{ id: 'Gold' }, { id: 'Heavy_sword' }] }],
  levelFields: [fieldDefinition('music', 'String')],
  entities: [
    entityDefinition(
      1,
      'Bat',
      [
        fieldDefinition('life', 'Int', {
          min: 1,
          max: 9,
          defaultOverride: { id: 'V_Int', params: [3] },
        }),
        fieldDefinition('glow', 'Color', { defaultOverride: { id: 'V_Int', params: [255] } }),
        fieldDefinition('loot', 'Array<LocalEnum.Loot>'),
        fieldDefinition('route', 'Array<Point>'),
        fieldDefinition('friends', 'Array<EntityRef>'),
        fieldDefinition('icon', 'Tile'),
        fieldDefinition('says', 'String', { type: 'F_Text' }),
      ],
      {
        tags: ['enemy'],
        resizableX: true,
        tileRenderMode: 'FitInside',
        tileRect: { tilesetUid: 9, x: 0, y: 0, w: 16, h: 16 },
      },
    ),
    entityDefinition(2, 'Player'),
    entityDefinition(3, 'Door', [fieldDefinition('color', 'LocalEnum.Loot')]),
  ],
};
const BAT = {
  life: null,
  glow: '#FF0000',
  loot: ['Gold', 'Heavy sword'],
  route: [{ cx: 3, cy: 0 }],
  friends: [{ entityIid: 'p' }, { entityIid: 'gone' }],
  icon: { tilesetUid: 9, x: 16, y: 0, w: 16, h: 32 },
  says: 'a\nb',
};
export const FULL = ldtk(
  [
    level('A', '0001/0231', {
      worldX: 160,
      fieldInstances: fieldInstances({ music: 'calm' }),
      tiles: [tile(0, 0, 0), tile(1, 0, 0, { f: 3, a: 0.5 }), tile(2, 21, 3)],
      entities: [
        entity('b', 1, [16, 32], BAT, {
          __pivot: [0.5, 1],
          width: 32,
          height: 32,
          __tile: DEFINITIONS.entities[0].tileRect,
        }),
        entity('p', 2, [32, 0]),
        entity('d', 3, [0, 0], { color: 'Gold' }),
      ],
    }),
  ],
  DEFINITIONS,
);
