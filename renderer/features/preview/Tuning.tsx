import { topSpeed } from '@shared/logic/rules';
import { defaultSettings, type GameSettings } from '@shared/world/settings';
import type { ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Field, Segmented } from '../../ui/controls';
import { NumberSlider } from '../../ui/Slider';
import { SidePopover } from './SidePopover';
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
    'Tune the Game',
    (tx) => tx.updateSettings({ game: { ...tx.project.settings.game, ...changes } }),
    mergeKey,
  );
}

function Knobs(): ReactNode {
  const editor = useEditor();
  const game = useProject((project) => project.settings.game);
  const playsPack = usePreview((preview) => preview.packName !== undefined);
  return (
    <>
      {KNOBS.map(({ key, label, min, max, step }) => (
        <Field key={key} label={label}>
          <NumberSlider
            {...{ label, min, max, step }}
            typed={[min, max * TYPED_RANGE]}
            integer={key === 'health'}
            value={game[key]}
            onChange={(value, mergeKey) => tune(editor, { [key]: value }, mergeKey)}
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

export function Tuning(): ReactNode {
  const editor = useEditor();
  const open = usePreview((preview) => preview.tuning);
  return (
    <SidePopover
      title="Tune the game"
      open={open}
      closeLabel="Close tuning"
      onClose={() => previewStore.set(editor, { tuning: false })}
    >
      <Knobs />
    </SidePopover>
  );
}
