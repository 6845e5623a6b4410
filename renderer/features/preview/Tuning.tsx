import { topSpeed } from '@shared/logic/rules';
import { defaultSettings, type GameSettings } from '@shared/world/settings';
import { X } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { useEditor, useProject } from '../../editor/store';
import { Button, IconButton } from '../../ui/Button';
import { Field, Segmented } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { Slider } from '../../ui/Slider';
import { previewStore, usePreview } from './state';

/** The sliders cover the useful values; a typed one may be up to `TYPED_RANGE` times as large. */
const KNOBS = [
  { key: 'force', label: 'Force', min: 1, max: 300, step: 1 },
  { key: 'mass', label: 'Mass', min: 0.1, max: 10, step: 0.1 },
  { key: 'drag', label: 'Drag', min: 0.5, max: 30, step: 0.5 },
  { key: 'knockback', label: 'Knockback', min: 0, max: 40, step: 1 },
  { key: 'health', label: 'Health', min: 1, max: 20, step: 1 },
] as const;
const TYPED_RANGE = 50;

const CAMERAS = [
  { value: 'follow', label: 'Follow' },
  { value: 'screen', label: 'Screen by screen' },
] as const;

function tune(editor: Editor, changes: Partial<GameSettings>, mergeKey?: string): void {
  editor.edit(
    'Tune the game',
    (tx) => tx.updateSettings({ game: { ...tx.project.settings.game, ...changes } }),
    mergeKey,
  );
}

function close(editor: Editor): void {
  previewStore.set(editor, { tuning: false });
}

/** Escape in the game, or in a field with uncommitted text, has another job. */
function closeFromWithin(editor: Editor, { target }: KeyboardEvent): void {
  if (target instanceof Element && target.matches('.tuning, .tuning :not([data-draft])'))
    close(editor);
}

function Knobs(): ReactNode {
  const editor = useEditor();
  const game = useProject((project) => project.settings.game);
  const playsPack = usePreview((preview) => preview.packName !== undefined);
  return (
    <>
      {KNOBS.map(({ key, label, min, max, step }) => (
        <Field key={key} label={label}>
          <Slider
            {...{ label, min, max, step }}
            value={game[key]}
            onChange={(value, mergeKey) => tune(editor, { [key]: value }, mergeKey)}
          />
          <NumberField
            {...{ min, step }}
            label={`${label} value`}
            max={max * TYPED_RANGE}
            integer={key === 'health'}
            value={game[key]}
            onCommit={(value) => tune(editor, { [key]: value })}
          />
        </Field>
      ))}
      <Field label="Camera">
        <Segmented
          label="Camera"
          options={CAMERAS}
          value={game.camera}
          onChange={(camera) => tune(editor, { camera })}
        />
      </Field>
      <div className="row">
        <span className="grow muted numeric">Top speed: {topSpeed(game).toFixed(1)} tiles/s</span>
        <Button onClick={() => tune(editor, defaultSettings('').game)}>Reset</Button>
      </div>
      {playsPack && (
        <p className="tone-warning">These tune the project, not the pack that is playing.</p>
      )}
    </>
  );
}

/** It stays open beside the game, so that each change can be tried at once. */
export function Tuning(): ReactNode {
  const editor = useEditor();
  const open = usePreview((preview) => preview.tuning);
  return (
    <Popover.Root open={open}>
      <Popover.Anchor className="tuning-anchor" />
      <Popover.Portal>
        <Popover.Content
          className="menu stack tuning"
          aria-label="Tune the game"
          side="left"
          align="start"
          sideOffset={8}
          onEscapeKeyDown={(event) => closeFromWithin(editor, event)}
        >
          <strong>Tune the game</strong>
          <Knobs />
          <IconButton
            className="tuning-close"
            icon={X}
            label="Close tuning"
            onClick={() => close(editor)}
          />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
