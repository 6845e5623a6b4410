import { swapped } from '@shared/collections';
import {
  addOption,
  optionHeirs,
  optionsOf,
  optionUses,
  replaceOption,
  setOptions,
  type OptionSource,
} from '@shared/edit/options';
import type { ReactNode } from 'react';
import { useEditor, useProject } from '../../editor/store';
import { TextField } from '../../ui/TextField';

import { askFirst } from './askFirst';
import { RowButtons } from './RowButtons';

function lossOf(heirs: readonly string[]): string {
  if (heirs.length === 0) return 'These lose it:';
  const named = heirs.map((heir) => (heir ? `"${heir}"` : 'nothing')).join(' or ');
  return `These lose it. A list drops it, and anything else takes its default, which will be ${named}:`;
}

/** Edits the options of a choice or of a shared enum. */
export function OptionList({ source }: { readonly source: OptionSource }): ReactNode {
  const editor = useEditor();
  const options = optionsOf(
    useProject((project) => project.settings),
    source,
  );
  const subject = 'enum' in source ? source.enum : source.field;
  const remove = (option: string): void =>
    askFirst(
      { title: `Remove the option “${option}”?`, action: 'Remove' },
      [
        {
          lead: lossOf(optionHeirs(editor.world.settings, source, option)),
          uses: optionUses(editor.world, source, option),
        },
      ],
      () => editor.edit('Remove Option', (tx) => replaceOption(tx, source, option, undefined)),
    );
  return (
    <div className="value-list grow">
      {options.map((option, index) => (
        <div key={index} className="row">
          <TextField
            label={`Option ${index + 1} of ${subject}`}
            value={option}
            onCommit={(text) =>
              editor.edit('Rename Option', (tx) => replaceOption(tx, source, option, text.trim()))
            }
          />
          <RowButtons
            label={option}
            index={index}
            count={options.length}
            onMove={(to) =>
              editor.edit('Move Option', (tx) =>
                setOptions(tx, source, swapped(options, index, to)),
              )
            }
            onRemove={() => remove(option)}
          />
        </div>
      ))}
      <TextField
        label={`New option of ${subject}`}
        placeholder="New option, then Enter"
        value=""
        onCommit={(text) => editor.edit('Add Option', (tx) => addOption(tx, source, text.trim()))}
      />
    </div>
  );
}
