import type { ReactNode } from 'react';
import { InputError } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import type { Settings } from '@shared/world/settings';
import type { Editor } from '../../editor/editor';
import { useEditor, useProject } from '../../editor/store';
import { Field } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { DoneButton } from '../../ui/DialogButtons';
import { NumberField } from '../../ui/NumberField';
import { TextField } from '../../ui/TextField';

const MOST_SCREEN_CELLS = 256;

function change(editor: Editor, changes: Partial<Settings>): void {
  editor.edit(
    'Change Project Settings',
    (tx) => tx.updateSettings(changes),
    Object.keys(changes).join(),
  );
}

function rename(editor: Editor, text: string): void {
  if (text.trim() === '') throw new InputError('A project needs a name.');
  change(editor, { name: text.trim() });
}

export function SettingsDialog(): ReactNode {
  const editor = useEditor();
  const { dir } = editor.setup;
  const { name, goal, tileSize, seed, screen } = useProject((project) => project.settings);
  const screenField = (side: 'width' | 'height'): ReactNode => (
    <NumberField
      label={`Screen ${side}`}
      value={screen[side]}
      integer
      min={1}
      max={MOST_SCREEN_CELLS}
      onCommit={(cells) => change(editor, { screen: { ...screen, [side]: cells } })}
    />
  );
  return (
    <Dialog title="Project settings" footer={<DoneButton />}>
      <div className="stack project-settings">
        <Field label="Name">
          <TextField label="Project name" value={name} onCommit={(text) => rename(editor, text)} />
        </Field>
        <Field label="Goal">
          <TextField
            label="Goal"
            value={goal ?? ''}
            placeholder="What the player must do, for the title screen"
            onCommit={(text) => change(editor, { goal: text.trim() || undefined })}
          />
        </Field>
        <Field label="Tile size">
          <NumberField
            label="Tile size"
            value={tileSize}
            integer
            min={1}
            max={LIMITS.tileSize}
            onCommit={(tileSize) => change(editor, { tileSize })}
          />
          <span className="muted">pixels on a side</span>
        </Field>
        <Field label="Screen">
          {screenField('width')}×{screenField('height')}
          <span className="muted">cells in the game’s view</span>
        </Field>
        <Field label="Seed">
          <NumberField
            label="Seed"
            value={seed}
            integer
            min={0}
            max={2 ** 32 - 1}
            onCommit={(seed) => change(editor, { seed })}
          />
          <span className="muted">picks among tile variants</span>
        </Field>
        <Field label="Folder">
          <span className="muted truncate" title={dir}>
            {dir}
          </span>
        </Field>
      </div>
    </Dialog>
  );
}
