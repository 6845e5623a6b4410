import { LocateFixed, Plus, X } from 'lucide-react';
import { useId, useMemo, type ReactNode } from 'react';
import { compareText, own } from '@shared/collections';
import { choicesOf } from '@shared/edit/entities';
import type { Point } from '@shared/math/geometry';
import type { FieldDefinition, FieldValue } from '@shared/world/fields';
import { goTo } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox, Select } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { TextField } from '../../ui/TextField';
import { entityLabel } from './labels';

interface FieldEditorProps {
  readonly label: string;
  readonly field: FieldDefinition;
  /** The asset type that draws the entity. A choice that picks art offers only what that type has. */
  readonly look?: string;
  /** Undefined where the selected entities differ. */
  readonly value: FieldValue | undefined;
  readonly onChange: (value: FieldValue, mergeKey?: string) => void;
}

function PointFields({
  label,
  point,
  onChange,
}: {
  readonly label: string;
  readonly point?: Point;
  readonly onChange: (point: Point) => void;
}): ReactNode {
  return (['x', 'y'] as const).map((axis) => (
    <NumberField
      key={axis}
      label={`${label} ${axis}`}
      placeholder="Mixed"
      value={point?.[axis]}
      onCommit={(value) => onChange({ x: 0, y: 0, ...point, [axis]: value })}
    />
  ));
}

function PathEditor({ label, value, onChange }: FieldEditorProps): ReactNode {
  const path: readonly Point[] = Array.isArray(value) ? (value as Point[]) : [];
  const last = path.at(-1) ?? { x: 0, y: 0 };
  return (
    <div className="stack grow">
      {path.map((point, index) => (
        <div key={index} className="row">
          <PointFields
            label={`${label} point ${index + 1}`}
            point={point}
            onChange={(moved) => onChange(path.with(index, moved))}
          />
          <IconButton
            icon={X}
            label={`Remove point ${index + 1}`}
            onClick={() => onChange(path.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button icon={Plus} onClick={() => onChange([...path, { x: last.x, y: last.y + 2 }])}>
        Add point
      </Button>
    </div>
  );
}

function ReferenceEditor({ label, value, onChange }: FieldEditorProps): ReactNode {
  const editor = useEditor();
  const entities = useProject((project) => project.entities);
  const options = useMemo(
    () =>
      [...entities.values()]
        .map((entity) => ({ value: entity.id, label: entityLabel(entity) }))
        .sort((a, b) => compareText(a.label, b.label)),
    [entities],
  );
  const id = value === null ? '' : typeof value === 'string' ? value : undefined;
  const target = entities.get(id ?? '');
  const broken = id && !target ? [{ value: id, label: 'An entity that is gone' }] : [];
  return (
    <>
      <Select
        label={label}
        value={id}
        options={[{ value: '', label: 'None' }, ...broken, ...options]}
        onChange={(picked) => onChange(picked || null)}
      />
      <IconButton
        icon={LocateFixed}
        label={`Go to ${label}`}
        disabled={!target}
        onClick={() => target && goTo(editor, target)}
      />
    </>
  );
}

function ChoiceEditor({ label, field, look, value, onChange }: FieldEditorProps): ReactNode {
  const all = choicesOf(
    useProject((project) => project.settings),
    field,
  );
  const art = useProject((project) => project.library).ofType(look ?? '');
  const drawn = all.filter(
    (choice) => choice === value || art.some((asset) => own(asset.tags, field.name) === choice),
  );
  const options = field.options || drawn.length < 2 ? all : drawn;
  return (
    <Select
      label={label}
      value={typeof value === 'string' ? value : undefined}
      options={options}
      onChange={onChange}
    />
  );
}

export function FieldEditor(props: FieldEditorProps): ReactNode {
  const { label, field, value, onChange } = props;
  const pickerKey = useId();
  const text = typeof value === 'string' ? value : undefined;
  switch (field.type) {
    case 'number':
      return (
        <NumberField
          label={label}
          placeholder="Mixed"
          min={field.min}
          max={field.max}
          value={typeof value === 'number' ? value : undefined}
          onCommit={onChange}
        />
      );
    case 'text':
      return (
        <TextField
          label={label}
          placeholder={text === undefined ? 'Mixed' : ''}
          value={text ?? ''}
          onCommit={onChange}
        />
      );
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
      return (
        <input
          type="color"
          className="input"
          aria-label={label}
          value={text ?? '#000000'}
          onChange={(event) => onChange(event.target.value, pickerKey)}
        />
      );
    case 'point':
      return (
        <PointFields
          label={label}
          point={typeof value === 'object' && value && 'x' in value ? value : undefined}
          onChange={onChange}
        />
      );
    case 'choice':
      return <ChoiceEditor {...props} />;
    case 'path':
      return <PathEditor {...props} />;
    case 'reference':
      return <ReferenceEditor {...props} />;
  }
}
