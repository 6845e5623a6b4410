import type { EntityKind } from '@shared/world/entity';
import { Copy, Pencil, Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { chooseEntityKind, usePainter } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { Segmented } from '../../ui/controls';
import { showDialog } from '../../ui/dialogs';
import { Tooltip } from '../../ui/Tooltip';
import { spokenName } from '../fields/labels';
import { BEHAVIOUR_NOTES, groupOf, KIND_GROUPS, type KindGroup } from './behaviourNotes';
import { KindsDialog, listedKinds, makeKind } from './KindsDialog';
import { KindThumb } from './KindThumb';

function KindButton({ kind }: { readonly kind: EntityKind }): ReactNode {
  const editor = useEditor();
  const button = useRef<HTMLButtonElement>(null);
  const chosen = usePainter(
    ({ toolId, entityKind }) => toolId === 'entity' && entityKind === kind.name,
  );
  useEffect(() => void (chosen && button.current?.scrollIntoView({ block: 'nearest' })), [chosen]);
  const label = spokenName(kind.name);
  return (
    <Tooltip label={kind.plays ? `${label}. ${BEHAVIOUR_NOTES[kind.plays].does}` : label}>
      <button
        ref={button}
        type="button"
        className="card kind"
        aria-label={label}
        aria-pressed={chosen}
        onClick={() => chooseEntityKind(editor, kind.name)}
        onDoubleClick={() => void showDialog(<KindsDialog name={kind.name} />)}
      >
        <KindThumb kind={kind} size={36} />
      </button>
    </Tooltip>
  );
}

/** The kinds to place, over a heading with the buttons that edit and duplicate one. */
export function KindPalette({
  title,
  name,
}: {
  readonly title: string;
  readonly name?: string;
}): ReactNode {
  const editor = useEditor();
  const kinds = listedKinds(useProject((project) => project.settings));
  const [group, setGroup] = useState<KindGroup | 'All'>('All');
  const known = kinds.some((kind) => kind.name === name);
  const make = (original?: string): void =>
    void showDialog(<KindsDialog name={makeKind(editor, original)} isNew />);
  return (
    <div className="kind-palette padded">
      <Segmented
        label="Kinds to show"
        value={group}
        options={['All', ...KIND_GROUPS]}
        onChange={setGroup}
      />
      <div className="cards scroll" role="group" aria-label="Entity kinds">
        {kinds
          .filter((kind) => group === 'All' || groupOf(kind) === group)
          .map((kind) => (
            <KindButton key={kind.name} kind={kind} />
          ))}
      </div>
      <div className="row">
        <h3 className="heading grow truncate">{title}</h3>
        <div className="row-buttons">
          <IconButton
            icon={Pencil}
            label="Edit kind"
            disabled={!known}
            onClick={() => void showDialog(<KindsDialog name={name} />)}
          />
          <IconButton
            icon={Copy}
            label="Duplicate kind"
            disabled={!known}
            onClick={() => make(name)}
          />
          <IconButton icon={Plus} label="New kind" onClick={() => make()} />
        </div>
      </div>
    </div>
  );
}
