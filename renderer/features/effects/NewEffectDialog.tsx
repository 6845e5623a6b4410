import { addEffect } from '@shared/edit/effects';
import { PRESET_NAMES, PRESETS, type PresetName } from '@shared/particles/presets';
import type { ReactNode } from 'react';
import { useEditor } from '../../editor/store';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { EffectPicture } from './EffectView';

export function NewEffectDialog({ onMade }: { readonly onMade: (id: string) => void }): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  function start(preset: PresetName): void {
    const id = editor.edit('New Effect', (tx) => addEffect(tx, preset));
    close();
    onMade(id);
  }
  return (
    <Dialog title="New effect" width={520}>
      <p className="muted">Start from the one that is nearest to what you want.</p>
      <div className="effect-presets">
        {PRESET_NAMES.map((name) => (
          <button key={name} type="button" className="studio-card" onClick={() => start(name)}>
            <EffectPicture effect={PRESETS[name]} size={96} />
            {name}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
