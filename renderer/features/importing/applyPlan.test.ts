import { expect, test } from 'vitest';
import { editorOn } from '../../../testing/editor';
import { drawMap, terrainProject } from '../../../testing/terrain';
import { painterStore } from '../../editor/map/state';
import { announceFloors } from './applyPlan';

test('after an import of several maps, the floor on show is where the game starts', () => {
  const project = terrainProject([['..'], ['@.']]);
  drawMap(project, [['..']], 'cave');
  const { editor } = editorOn(project);
  const shownAfter = (...floors: [map: string, z: number][]) => {
    announceFloors(
      editor,
      floors.map(([map, z]) => ({ map, floors: [z], assets: [], leftOut: [] })),
    );
    return [editor.world.map.id, painterStore.get(editor).z];
  };
  expect(shownAfter(['cave', 0])).toEqual(['cave', 0]);
  expect(shownAfter(['cave', 0], ['main', 0], ['main', 1])).toEqual(['main', 1]);
  expect(shownAfter(['cave', 0], ['main', 0])).toEqual(['main', 0]);
});
