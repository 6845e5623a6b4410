import { forEachCell } from '@shared/world/chunk';
import { TERRAIN } from '@shared/world/floor';
import { Commands } from '../renderer/editor/commands';
import { Editor } from '../renderer/editor/editor';
import { painterStore } from '../renderer/editor/map/state';
import { statusStore } from '../renderer/editor/map/status';
import { pointerAt } from '../renderer/editor/map/tool';
import { toolHost } from '../renderer/editor/map/toolHost';
import { COMMANDS, FEATURES } from '../renderer/shell/features';
import { projectOf } from './world';

type Cell = [x: number, y: number];

/** An editor with every tool and command, and no window. */
export function editorOn(project = projectOf(), carried = new Map()) {
  const readImage = () => Promise.reject(new Error('no such file'));
  const editor = new Editor(project, {
    session: 1,
    dir: 'test',
    readImage,
    readThumbnails: readImage,
    readSound: readImage,
    carried,
  });
  const host = toolHost(editor);
  host.add(FEATURES.flatMap(({ tools = [] }) => tools));
  const pointer = ([x, y]: Cell, keys = {}) =>
    pointerAt(
      editor,
      { x: x + 0.5, y: y + 0.5 },
      { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false, ...keys },
    );
  return {
    editor,
    host,
    pointer,
    run: new Commands(editor, COMMANDS).run,
    /** Presses at the first cell, and lets go at the last. */
    drag(cells: Cell[], keys = {}) {
      host.press(pointer(cells[0], keys));
      for (const cell of cells.slice(1)) host.move(pointer(cell, keys));
      host.release(pointer(cells.at(-1)!, keys));
    },
    /** The terrain from (0, 0), as the rows of a text map. */
    rows(z = painterStore.get(editor).z) {
      const rows: string[][] = [];
      forEachCell(editor.world.grid(z, TERRAIN), (x, y, value) => {
        (rows[y] ??= [])[x] = ' .#<>'[value];
      });
      return Array.from(rows, (row = []) => Array.from(row, (symbol = ' ') => symbol).join(''));
    },
    notice: () => statusStore.get(editor).notice,
  };
}
