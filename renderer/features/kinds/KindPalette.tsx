import { BEHAVIOURS, type EntityKind } from '@shared/world/entity';
import { Copy, ImagePlus, Pencil, Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { chooseEntityKind, usePainter } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { Segmented } from '../../ui/controls';
import { showDialog } from '../../ui/dialogs';
import { Tooltip } from '../../ui/Tooltip';
import { AssetPicker } from '../fields/AssetPicker';
import { spokenName } from '../fields/labels';
import { applyUse } from './applyUse';
import { BEHAVIOUR_NOTES, groupOf, KIND_GROUPS, type KindGroup } from './behaviourNotes';
import { KindsDialog, listedKinds, makeKind } from './KindsDialog';
import { KindThumb } from './KindThumb';
import { otherVariants } from './variants';

function KindButton({
  kind,
  variant,
  isNamed,
}: {
  readonly kind: EntityKind;
  readonly variant?: string;
  readonly isNamed?: boolean;
}): ReactNode {
  const editor = useEditor();
  const button = useRef<HTMLButtonElement>(null);
  const chosen = usePainter(
    ({ toolId, entityKind, entityFields }) =>
      toolId === 'entity' && entityKind === kind.name && entityFields.variant === variant,
  );
  useEffect(() => void (chosen && button.current?.scrollIntoView({ block: 'nearest' })), [chosen]);
  const spoken = spokenName(variant ?? kind.name);
  // An imported `Item` would read just as the built-in `item` does.
  const hasTwin =
    !variant && BEHAVIOURS.some((name) => name !== kind.name && spokenName(name) === spoken);
  const label = hasTwin ? `${spoken} (your own)` : spoken;
  return (
    <Tooltip label={kind.plays ? `${label}. ${BEHAVIOUR_NOTES[kind.plays].does}` : label}>
      <button
        ref={button}
        type="button"
        className={isNamed ? 'card kind is-named' : 'card kind'}
        aria-label={label}
        aria-pressed={chosen}
        onClick={() =>
          chooseEntityKind(editor, kind.name, variant === undefined ? {} : { variant })
        }
        onDoubleClick={() => void showDialog(<KindsDialog name={kind.name} />)}
      >
        <KindThumb kind={kind} variant={variant} size={36} />
        {isNamed && <span className="truncate">{spoken}</span>}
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
  const library = useProject((project) => project.library);
  const characters = useProject((project) => project.settings.characters);
  const shows = (kind: EntityKind): boolean => group === 'All' || groupOf(kind) === group;
  const addProp = (id: string): void => void applyUse(editor, [id], { as: 'props' });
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
        {kinds.filter(shows).map((kind) => (
          <KindButton key={kind.name} kind={kind} isNamed={group === 'Effects'} />
        ))}
        {kinds
          .filter(shows)
          .flatMap((kind) =>
            otherVariants(library, characters, kind).map((variant) => (
              <KindButton key={`${kind.name} ${variant}`} kind={kind} variant={variant} />
            )),
          )}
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
          <IconButton
            icon={ImagePlus}
            label="Place any picture as a prop"
            onClick={() =>
              void showDialog(<AssetPicker title="Choose the picture of a prop" onPick={addProp} />)
            }
          />
          <IconButton icon={Plus} label="New kind" onClick={() => make()} />
        </div>
      </div>
    </div>
  );
}
