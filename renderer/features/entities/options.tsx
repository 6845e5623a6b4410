import { kindOf } from '@shared/world/kinds';
import type { ReactNode } from 'react';
import { drawField, usePainter } from '../../editor/map/state';
import { switchOption } from '../../editor/map/toolOptions';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { fieldNoun } from '../fields/labels';

/** Keeps entities and their points to the middles of cells. */
export const snapToCells = switchOption('Snap to cells', true);

const VERBS: Record<string, string | undefined> = {
  point: 'Place',
  path: 'Draw',
  reference: 'Link',
};

/** A button for each field of the selected entity that can be set on the map. */
export const fieldButtons = {
  Control(): ReactNode {
    const editor = useEditor();
    const id = usePainter(({ selectedEntities: ids }) => (ids.length === 1 ? ids[0]! : ''));
    const drawing = usePainter((state) => state.field?.name);
    const kind = useProject(({ settings, entities }) =>
      kindOf(settings, entities.get(id)?.kind ?? ''),
    );
    return kind?.fields.map(
      ({ name, type }) =>
        VERBS[type] && (
          <Button key={name} pressed={name === drawing} onClick={() => drawField(editor, id, name)}>
            <span className="truncate">{`${VERBS[type]} ${fieldNoun(name)}`}</span>
          </Button>
        ),
    );
  },
};
