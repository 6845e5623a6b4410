import type { Editor } from '../../editor/editor';
import { chooseTool, painterStore, showFloor } from '../../editor/map/state';
import { editorStore } from '../../editor/store';

/** `finish` is given the id that was clicked, or nothing if the user gave up. */
export const pickStore = editorStore<{ readonly finish?: (id?: string) => void }>({});

/** Waits for a click on an entity of any map, and then comes back to what is on show now. */
export function pickEntity(editor: Editor, onPick: (id?: string) => void): void {
  const map = editor.world.map.id;
  const { z, camera, toolId, selectedEntities } = painterStore.get(editor);
  pickStore.set(editor, {
    finish(id) {
      editor.showMap(map);
      showFloor(editor, z);
      chooseTool(editor, toolId === 'link' ? 'selectEntities' : toolId);
      painterStore.set(editor, { camera, selectedEntities });
      onPick(id);
    },
  });
  chooseTool(editor, 'link');
}
