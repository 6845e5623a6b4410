import { terrainTable } from '@shared/world/terrain';
import type { Editor } from '../../editor/editor';
import type { Findable } from '../feature';
import { spokenName } from '../fields/labels';
import { showPainter } from '../overview/hooks';
import { brushCommandId, chooseTerrain, terrainBrushes } from './brushes';
import { TerrainThumb } from './TerrainThumb';

export function findableTerrains(editor: Editor): Findable[] {
  return terrainBrushes(terrainTable(editor.world.settings)).map((brush) => ({
    id: brushCommandId(brush),
    name: spokenName(brush.name),
    detail: 'terrain to paint',
    picture: (size) => <TerrainThumb row={brush.rows[0]!} size={size} />,
    choose() {
      chooseTerrain(editor, brush.rows[0]!);
      showPainter(editor, 'Terrain');
    },
  }));
}
