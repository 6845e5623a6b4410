import { MOST_AMOUNT } from '@shared/world/condition';
import { variableLabel } from '@shared/world/variables';
import type { ReactNode } from 'react';
import { useEditor } from '../../editor/store';
import { Field } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { gameRunner } from './runner';
import { SidePopover } from './SidePopover';
import { previewStore, usePreview, useReadout } from './state';

function Values(): ReactNode {
  const { game } = gameRunner(useEditor());
  const settings = game.simulation?.world.settings;
  const variables = Object.entries(useReadout((readout) => readout.variables));
  // A recording holds inputs alone, so it could not repeat a change made here.
  const onTape = usePreview(({ tape }) => tape === 'recording' || tape === 'replaying');
  const set = (name: string, value: number): void => {
    game.simulation?.setVariable(name, value);
    game.invalidate();
  };
  if (variables.length === 0)
    return <p className="muted">No variables yet. Add one in Map &gt; Logic &gt; Variables.</p>;
  return (
    <>
      {variables.map(([name, value]) => (
        <Field key={name} label={variableLabel(name, settings)}>
          {onTape ? (
            <span className="numeric">{value}</span>
          ) : (
            <NumberField
              label={name}
              integer
              min={0}
              max={MOST_AMOUNT}
              value={value}
              onCommit={(typed) => set(name, typed)}
            />
          )}
        </Field>
      ))}
      <p className="muted">
        {onTape ? 'They cannot be set during a recorded run.' : 'A change lasts for this run.'}
      </p>
    </>
  );
}

/** The running game's variables, as they are in the hero's map. */
export function Variables(): ReactNode {
  const editor = useEditor();
  const open = usePreview((preview) => preview.watching && !preview.tuning);
  return (
    <SidePopover
      title="Variables in play"
      className="watched"
      open={open}
      closeLabel="Close variables"
      onClose={() => previewStore.set(editor, { watching: false })}
      onOpenAutoFocus={(event) => event.preventDefault()}
    >
      <Values />
    </SidePopover>
  );
}
