import type { Entity } from '@shared/world/entity';
import { ArrowUpRight, Cable, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Editor } from '../../editor/editor';
import { selectEntities } from '../../editor/map/selection';
import { goTo } from '../../editor/map/state';
import { wiringOf } from '../../editor/map/wireMarks';
import { useEditor, useWatched } from '../../editor/store';
import { showMode } from '../../editor/view';
import { IconButton } from '../../ui/Button';
import { closeDialogs } from '../../ui/dialogs';
import { placeLabel } from '../fields/labels';
import { cutWire } from './wireTool';

export function showEntity(editor: Editor, entity: Entity): void {
  closeDialogs();
  showMode(editor, 'map');
  goTo(editor, entity);
  selectEntities(editor, [entity.id]);
}

export function WireList({ entity }: { readonly entity: Entity }): ReactNode {
  const editor = useEditor();
  const { wires } = useWatched(() => wiringOf(editor));
  return wires
    .filter(({ from, to }) => from.id === entity.id || to.id === entity.id)
    .map((wire) => {
      const [way, other] = wire.from.id === entity.id ? ['to', wire.to] : ['from', wire.from];
      const name = other.name ?? other.kind;
      return (
        <div key={`${wire.name} ${way} ${other.id}`} className="row">
          <Cable size={14} />
          <div className="reference grow">
            <span className="truncate">
              Wired {way} {name}
            </span>
            <small className="truncate muted">{placeLabel(editor.world, other)}</small>
          </div>
          <div className="row-buttons">
            <IconButton
              icon={ArrowUpRight}
              label={`Go to ${name}`}
              onClick={() => showEntity(editor, other)}
            />
            <IconButton
              icon={X}
              label={`Remove the wire ${way} ${name}`}
              onClick={() => cutWire(editor, wire)}
            />
          </div>
        </div>
      );
    });
}
