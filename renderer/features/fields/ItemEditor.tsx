import { own } from '@shared/collections';
import { choicesOf } from '@shared/edit/entities';
import { LIMITS } from '@shared/limits';
import { clamp } from '@shared/math/numbers';
import type { Entity } from '@shared/world/entity';
import {
  isPoint,
  type FieldDefinition,
  type FieldValue,
  type SingleValue,
} from '@shared/world/fields';
import { ArrowUpRight, Crosshair, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { goTo } from '../../editor/map/state';
import { SpriteThumb } from '../../editor/SpriteThumb';
import { useEditor, useProject } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { ColorField } from '../../ui/ColorField';
import { Checkbox, Select } from '../../ui/controls';
import { closeDialogs } from '../../ui/dialogs';
import { NumberField } from '../../ui/NumberField';
import { onDemand } from '../../ui/onDemand';
import { PictureButton } from '../../ui/PictureButton';
import { NumberSlider } from '../../ui/Slider';
import { TextField } from '../../ui/TextField';
import { AssetPicker } from './AssetPicker';
import { fieldNoun, placeLabel, spokenName } from './labels';
import { LogicEditor } from './LogicEditor';
import { MediaSelect } from './MediaSelect';
import { VariableSelect } from './VariableSelect';

export interface ValueProps<V> {
  readonly label: string;
  readonly field: FieldDefinition;
  /** The asset type that draws the entity. A choice that picks art offers only what that type has. */
  readonly look?: string;
  /** Undefined where the selected entities differ. */
  readonly value: FieldValue | undefined;
  readonly onChange: (value: V, mergeKey?: string) => void;
  /** Lets clicks on the map set the field, or add to it if it is a list. */
  readonly onPoint?: () => void;
}

const EffectField = onDemand(async () => (await import('./EffectField')).default);

type ItemProps = ValueProps<SingleValue>;

function NumberEditor({ label, field: { type, min, max }, value, onChange }: ItemProps): ReactNode {
  const number = typeof value === 'number' ? value : undefined;
  const common = { label, value: number, integer: type === 'integer' };
  if (min === undefined || max === undefined || min >= max)
    return <NumberField {...common} placeholder="Mixed" min={min} max={max} onCommit={onChange} />;
  const decimals = type === 'number' ? clamp(-Math.floor(Math.log10((max - min) / 50)), 0, 4) : 0;
  const change = (to: number, drag?: string): void =>
    onChange(drag ? clamp(Number(to.toFixed(decimals)), min, max) : to, drag);
  return <NumberSlider {...common} min={min} max={max} step={10 ** -decimals} onChange={change} />;
}

/** Commits on leaving, since Enter starts a line. */
function MultilineEditor({ label, value, onChange }: ItemProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  const text = typeof value === 'string' ? value : undefined;
  function commit(): void {
    if (draft !== undefined && draft !== text) onChange(draft);
    setDraft(undefined);
  }
  return (
    <textarea
      className="input"
      aria-label={label}
      placeholder={text === undefined ? 'Mixed' : ''}
      value={draft ?? text ?? ''}
      data-commits=""
      data-draft={draft === undefined ? undefined : ''}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Escape' && setDraft(undefined)}
    />
  );
}

function PointEditor({ label, value, onChange, onPoint }: ItemProps): ReactNode {
  const point = isPoint(value) ? value : undefined;
  return (
    <>
      {(['x', 'y'] as const).map((axis) => (
        <NumberField
          key={axis}
          label={`${label} ${axis}`}
          placeholder="Mixed"
          min={-LIMITS.coordinate}
          max={LIMITS.coordinate}
          value={point?.[axis]}
          onCommit={(moved) => onChange({ x: 0, y: 0, ...point, [axis]: moved })}
        />
      ))}
      {onPoint && (
        <IconButton icon={Crosshair} label={`Pick ${label} on the map`} onClick={onPoint} />
      )}
    </>
  );
}

function ReferenceEditor({ label, field, value, onChange, onPoint }: ItemProps): ReactNode {
  const editor = useEditor();
  const target = useProject(({ entities }) =>
    typeof value === 'string' ? entities.get(value) : undefined,
  );
  const place = useProject((project) => target && placeLabel(project, target));
  const subject = fieldNoun(label);
  function go(entity: Entity): void {
    closeDialogs();
    goTo(editor, entity);
  }
  return (
    <>
      <div className="reference grow" role="group" aria-label={label} title={place}>
        {target ? (
          <>
            <span className="truncate">{target.name || spokenName(target.kind)}</span>
            <small className="truncate muted">{place}</small>
          </>
        ) : (
          <span className={value ? 'tone-warning' : 'muted'}>
            {value === undefined ? 'Mixed' : value ? 'An entity that is gone' : 'None'}
          </span>
        )}
      </div>
      <div className="row-buttons">
        {onPoint && (
          <IconButton icon={Crosshair} label={`Pick ${subject} on the map`} onClick={onPoint} />
        )}
        {target && (
          <IconButton icon={ArrowUpRight} label={`Go to ${subject}`} onClick={() => go(target)} />
        )}
        {value !== null && !field.list && (
          <IconButton icon={X} label={`Clear ${subject}`} onClick={() => onChange(null)} />
        )}
      </div>
    </>
  );
}

function AssetEditor({ label, field, value, onChange }: ItemProps): ReactNode {
  const asset = useProject(({ library }) =>
    typeof value === 'string' ? library.get(value) : undefined,
  );
  const missing = value === undefined ? 'Mixed' : value ? 'An asset that is gone' : 'Choose…';
  return (
    <PictureButton
      label={label}
      text={asset?.name ?? missing}
      picker={<AssetPicker chosen={asset?.id} onPick={onChange} />}
      onClear={value !== null && !field.list ? () => onChange(null) : undefined}
    >
      {asset && <SpriteThumb asset={asset} size={24} />}
    </PictureButton>
  );
}

function ChoiceEditor({ label, field, look, value, onChange }: ItemProps): ReactNode {
  const all = choicesOf(
    useProject((project) => project.settings),
    field,
  );
  const art = useProject((project) => project.library).ofType(look ?? '');
  const drawn = all.filter(
    (choice) => choice === value || art.some((asset) => own(asset.tags, field.name) === choice),
  );
  if (all.length === 0) return <span className="muted">No options yet</span>;
  const options = field.options || field.enum || drawn.length < 2 ? all : drawn;
  return (
    <Select
      label={label}
      value={typeof value === 'string' ? value : undefined}
      options={options}
      onChange={onChange}
    />
  );
}

/** Edits one value, alone or in a list. */
export function ItemEditor(props: ItemProps): ReactNode {
  const { label, field, value, onChange } = props;
  const text = typeof value === 'string' ? value : undefined;
  if (field.media === 'effect') return <EffectField {...props} />;
  switch (field.type) {
    case 'number':
    case 'integer':
      return <NumberEditor {...props} />;
    case 'condition':
    case 'effect':
      return <LogicEditor label={label} type={field.type} text={text} onChange={onChange} />;
    case 'variable':
      return <VariableSelect label={label} value={text} blank="None" onChange={onChange} />;
    case 'text':
      return (
        <TextField
          label={label}
          placeholder={text === undefined ? 'Mixed' : ''}
          value={text ?? ''}
          onCommit={onChange}
        />
      );
    case 'multiline':
      return <MultilineEditor {...props} />;
    case 'bool':
      return (
        <Checkbox
          label={label}
          hideLabel
          checked={typeof value === 'boolean' ? value : undefined}
          onChange={onChange}
        />
      );
    case 'color':
      return <ColorField label={label} value={text ?? '#000000'} onChange={onChange} />;
    case 'choice':
      return <ChoiceEditor {...props} />;
    case 'point':
    case 'path':
      return <PointEditor {...props} />;
    case 'reference':
      return <ReferenceEditor {...props} />;
    case 'asset':
      if (field.media)
        return <MediaSelect {...{ label, value, onChange }} kind={field.media} type={field.name} />;
      return <AssetEditor {...props} />;
  }
}
