import { declareVariable } from '@shared/edit/variables';
import { conditionNames } from '@shared/world/condition';
import { variableLabel, type Variable } from '@shared/world/variables';
import type { ReactNode } from 'react';
import { Editor } from '../../editor/editor';
import { useEditor, useProject } from '../../editor/store';
import { Select } from '../../ui/controls';
import { askForText } from '../../ui/prompts';

/** No variable can have this name. */
const NEW = '+';

export function askForVariable(
  editor: Editor,
  onMade: (name: string) => void,
  traits: Omit<Variable, 'name'> = {},
): void {
  void askForText({
    title: traits.item ? 'New item' : 'New variable',
    action: 'Add',
    label: 'Name',
    onSubmit: (name) =>
      onMade(editor.edit('Add Variable', (tx) => declareVariable(tx, { ...traits, name }))),
  });
}

interface VariableSelectProps {
  readonly label: string;
  /** Undefined where the selected entities differ. */
  readonly value: string | undefined;
  /** What stands for no variable, where that is a choice. */
  readonly blank?: string;
  readonly onChange: (name: string) => void;
}

export function VariableSelect({ label, value, blank, onChange }: VariableSelectProps): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);
  const names = conditionNames(settings);
  const options = [
    ...(blank ? [{ value: '', label: blank }] : []),
    ...names.map((name) => ({ value: name, label: variableLabel(name, settings) })),
    { value: NEW, label: 'New variable…' },
  ];
  return (
    <Select
      label={label}
      value={value}
      options={options}
      onChange={(name) => (name === NEW ? askForVariable(editor, onChange) : onChange(name))}
    />
  );
}
