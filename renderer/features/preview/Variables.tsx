import { MOST_AMOUNT } from '@shared/world/condition';
import { variableLabel } from '@shared/world/variables';
import { X } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { useEditor } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { Field } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { gameRunner } from './runner';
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
  if (variables.length === 0) return <p className="muted">This game has no variables.</p>;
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

/** The running game's variables, as they are in the hero's map. It stays open beside the game. */
export function Variables(): ReactNode {
  const editor = useEditor();
  const open = usePreview((preview) => preview.watching && !preview.tuning);
  return (
    <Popover.Root open={open}>
      <Popover.Anchor className="tuning-anchor" />
      <Popover.Portal>
        <Popover.Content
          className="menu stack tuning watched"
          aria-label="Variables in play"
          side="left"
          align="start"
          sideOffset={8}
          onOpenAutoFocus={(event) => event.preventDefault()}
        >
          <strong>Variables in play</strong>
          <Values />
          <IconButton
            className="tuning-close"
            icon={X}
            label="Close variables"
            onClick={() => previewStore.set(editor, { watching: false })}
          />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
