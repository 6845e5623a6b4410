import { Crosshair, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { swapped } from '@shared/collections';
import { asList, blankItem } from '@shared/edit/fields';
import { isList, isPoint, type FieldValue, type SingleValue } from '@shared/world/fields';
import { useEditor } from '../../editor/store';
import { Button } from '../../ui/Button';
import { showDialog } from '../../ui/dialogs';
import { AssetPicker } from './AssetPicker';
import { ItemEditor, type ValueProps } from './ItemEditor';
import { RowButtons } from './RowButtons';
import './fields.css';

function ListEditor({
  label,
  field,
  look,
  value,
  onChange,
  onPoint,
}: ValueProps<FieldValue>): ReactNode {
  const editor = useEditor();
  const items = isList(value) ? value : [];
  const noun = field.type === 'path' && !field.list ? `${label} point` : label;
  const itemField = asList(field);
  const append = (item: SingleValue): void => onChange([...items, item]);
  function add(): void {
    const last = items.at(-1);
    if (field.type === 'asset' && !field.media) void showDialog(<AssetPicker onPick={append} />);
    else
      append(
        isPoint(last) ? { x: last.x, y: last.y + 2 } : blankItem(editor.world.settings, itemField),
      );
  }
  return (
    <div className="value-list grow">
      {value === undefined && <span className="muted">Mixed</span>}
      {items.map((item, index) => {
        const name = `${noun} ${index + 1}`;
        const set = (changed: FieldValue, mergeKey?: string): void =>
          onChange(items.with(index, changed as SingleValue), mergeKey);
        return (
          <div key={index} className="row">
            <div className="row grow">
              {itemField.type === 'path' ? (
                <ListEditor
                  label={name}
                  field={{ ...field, list: false }}
                  value={item}
                  onChange={set}
                />
              ) : (
                <ItemEditor
                  label={name}
                  field={itemField}
                  look={look}
                  value={item}
                  onChange={set}
                />
              )}
            </div>
            <RowButtons
              label={name}
              index={index}
              count={items.length}
              onMove={(to) => onChange(swapped(items, index, to))}
              onRemove={() => onChange(items.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <div className="row">
        {field.type !== 'reference' && (
          <Button icon={Plus} aria-label={`Add to ${label}`} onClick={add}>
            Add
          </Button>
        )}
        {onPoint && (
          <Button icon={Crosshair} aria-label={`Pick ${label} on the map`} onClick={onPoint}>
            Pick on the map
          </Button>
        )}
      </div>
    </div>
  );
}

export function FieldEditor(props: ValueProps<FieldValue>): ReactNode {
  return asList(props.field).list ? <ListEditor {...props} /> : <ItemEditor {...props} />;
}
