import type { PointerEvent as ReactPointerEvent } from 'react';
import { layerRuns, placeLayers } from '@shared/edit/layers';
import type { Layer } from '@shared/world/floor';
import type { Editor } from '../../editor/editor';
import { painterStore } from '../../editor/map/state';
import { trackDrag } from '../../ui/drag';
import { shownLayers } from './actions';

/** Where dragged layers would go, and the edge of the row that shows it. */
interface Drop {
  readonly gap: number;
  readonly group: string | undefined;
  readonly row: HTMLElement;
  readonly edge: 'above' | 'below';
}

/** A row names its layer, or its group's top one, in `data-layer`. Groups do not go into groups. */
function dropAt(
  list: Element,
  clientY: number,
  layers: readonly Layer[],
  movesGroup: boolean,
): Drop {
  const rows = [...list.querySelectorAll<HTMLElement>(movesGroup ? ':scope > li' : '.layer-row')];
  const row = rows.find((each) => clientY < each.getBoundingClientRect().bottom) ?? rows.at(-1)!;
  const { top, height } = row.getBoundingClientRect();
  const edge = clientY < top + height / 2 ? 'above' : 'below';
  const index = layers.findIndex(({ id }) => id === row.dataset.layer);
  const layer = layers[index];
  if (!layer) return { gap: 0, group: undefined, row, edge: 'above' };
  const gap = edge === 'above' ? index + 1 : index;
  if (movesGroup) {
    const run = layerRuns(layers).find((each) => each.layers.includes(layer))!;
    return {
      gap: edge === 'above' ? gap : layers.indexOf(run.layers[0]!),
      group: undefined,
      row,
      edge,
    };
  }
  if (!row.matches('.layer-group')) return { gap, group: layer.group, row, edge };
  return { gap: index + 1, group: edge === 'above' ? undefined : layer.group, row, edge };
}

/** Follows the drag of a layer's row, or of a group's with all its layers. */
export function dragRows(
  editor: Editor,
  press: ReactPointerEvent,
  dragged: readonly Layer[],
  group?: string,
): void {
  if (press.button !== 0) return;
  const list = press.currentTarget.closest('.layer-list')!;
  let drop: Drop | undefined;
  trackDrag(press, {
    move({ clientY }) {
      delete drop?.row.dataset.drop;
      drop = dropAt(list, clientY, shownLayers(editor), group !== undefined);
      drop.row.dataset.drop = drop.group === undefined ? drop.edge : `${drop.edge} inside`;
      drop.row.scrollIntoView({ block: 'nearest' });
    },
    end(outcome) {
      delete drop?.row.dataset.drop;
      if (outcome !== 'drop' || !drop) return;
      const [ids, gap, into] = [dragged.map(({ id }) => id), drop.gap, group ?? drop.group];
      editor.edit(group === undefined ? 'Move Layer' : 'Move Group', (tx) =>
        placeLayers(tx, painterStore.get(editor).z, ids, gap, into),
      );
    },
  });
}
