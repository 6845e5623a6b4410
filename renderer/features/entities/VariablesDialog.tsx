import {
  removeVariable,
  renameVariable,
  updateVariable,
  variableUses,
} from '@shared/edit/variables';
import type { Entity } from '@shared/world/entity';
import { variableLabel, type Variable } from '@shared/world/variables';
import { Trash2, Variable as VariableIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { wiringOf } from '../../editor/map/wireMarks';
import { useEditor, useProject, useWatched } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { Checkbox, Field } from '../../ui/controls';
import { DefinitionList } from '../../ui/DefinitionList';
import { Dialog } from '../../ui/Dialog';
import { DoneButton } from '../../ui/DialogButtons';
import { PictureButton } from '../../ui/PictureButton';
import { EmptyState } from '../../ui/Section';
import { TextField } from '../../ui/TextField';
import { askFirst } from '../fields/askFirst';
import { AssetPicker } from '../fields/AssetPicker';
import { placeLabel, spokenName } from '../fields/labels';
import { askForVariable } from '../fields/VariableSelect';
import { ItemThumb, PLAIN_ITEM } from './ItemPicker';
import { showEntity } from './WireList';

const MOST_LISTED = 100;

function Places({
  title,
  none,
  entities = [],
}: {
  readonly title: string;
  readonly none: string;
  readonly entities?: readonly Entity[];
}): ReactNode {
  const editor = useEditor();
  return (
    <section aria-label={title}>
      <h3 className="heading">
        {title} ({entities.length})
      </h3>
      {entities.length === 0 && <p className="muted">{none}</p>}
      {entities.slice(0, MOST_LISTED).map((entity) => (
        <button
          key={entity.id}
          type="button"
          className="list-row"
          onClick={() => showEntity(editor, entity)}
        >
          <span className="grow truncate">{entity.name ?? spokenName(entity.kind)}</span>
          <span className="muted">{placeLabel(editor.world, entity)}</span>
        </button>
      ))}
    </section>
  );
}

function VariableEditor({
  variable: { name, item, perMap = false },
  onRenamed,
}: {
  readonly variable: Variable;
  readonly onRenamed: (name: string) => void;
}): ReactNode {
  const editor = useEditor();
  const { settings } = editor.world;
  const circuit = useWatched(() => wiringOf(editor)).circuits.get(name);
  const change = (changes: Omit<Variable, 'name'>): void =>
    editor.edit('Edit Variable', (tx) => updateVariable(tx, name, changes));
  const remove = (): void =>
    askFirst(
      { title: `Delete “${variableLabel(name, settings)}”?`, action: 'Delete' },
      [
        {
          lead: 'These will no longer need it or change it:',
          uses: variableUses(editor.world, name),
        },
      ],
      () => editor.edit('Delete Variable', (tx) => removeVariable(tx, name)),
    );
  return (
    <div className="stack scroll">
      <Field label="Name">
        <TextField
          label="Variable name"
          value={variableLabel(name, settings)}
          onCommit={(typed) =>
            onRenamed(editor.edit('Rename Variable', (tx) => renameVariable(tx, name, typed)))
          }
        />
        <IconButton icon={Trash2} label="Delete variable" onClick={remove} />
      </Field>
      <Checkbox
        label="An item, shown in the game"
        checked={item !== undefined}
        onChange={(on) => change({ item: on ? PLAIN_ITEM : undefined })}
      />
      {item && (
        <Field label="Art">
          <PictureButton
            label="Choose the item’s art"
            text={editor.world.library.get(item.asset ?? '')?.name ?? 'The best match'}
            picker={
              <AssetPicker chosen={item.asset} onPick={(asset) => change({ item: { asset } })} />
            }
          >
            <ItemThumb look={item} size={24} />
          </PictureButton>
        </Field>
      )}
      <Checkbox
        label="Counted apart for each map"
        checked={perMap}
        onChange={(on) => change({ perMap: on || undefined })}
      />
      <Places
        title="Changed by"
        none="No entity gives it, so it stays at 0."
        entities={circuit?.givers}
      />
      <Places title="Needed by" none="No entity needs it." entities={circuit?.users} />
    </div>
  );
}

export function VariablesDialog(): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);
  const { variables = [] } = settings;
  const [chosen, choose] = useState<string>();
  const shown = variables.find(({ name }) => name === chosen) ?? variables[0];
  return (
    <Dialog title="Variables" width={680} footer={<DoneButton />}>
      <DefinitionList
        label="Variables"
        items={variables}
        chosen={shown}
        onChoose={({ name }) => choose(name)}
        addLabel="New variable…"
        onAdd={() => askForVariable(editor, choose)}
        rowOf={({ name, item }) => (
          <>
            {item ? <ItemThumb look={item} size={24} /> : <VariableIcon width={24} height={16} />}
            <span className="truncate">{variableLabel(name, settings)}</span>
          </>
        )}
      >
        {shown ? (
          <VariableEditor key={shown.name} variable={shown} onRenamed={choose} />
        ) : (
          <EmptyState
            icon={VariableIcon}
            title="No variables yet"
            hint="A variable is a number that the game keeps, such as keys held or a lever pulled. Drag a wire from a switch to a gate, and one is made for you."
          />
        )}
      </DefinitionList>
    </Dialog>
  );
}
