import { TICKS_PER_SECOND } from '@shared/logic/rules';
import type { ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import { useEditor } from '../../editor/store';
import { Slider } from '../../ui/Slider';
import { reportError } from '../../ui/toasts';
import { gameRunner } from './runner';
import { usePreview, useReadout } from './state';

function seconds(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;
}

function Scrubber(): ReactNode {
  const editor = useEditor();
  const length = useReadout((readout) => readout.tapeLength);
  const position = useReadout((readout) => readout.tapePosition);
  const seek = (tick: number): void =>
    void gameRunner(editor).recorder.seek(tick).catch(reportError);
  return (
    <>
      <Slider label="Tick of the run" min={0} max={length} value={position} onChange={seek} />
      <span className="muted numeric">{seconds(position)}</span>
    </>
  );
}

function Progress(): ReactNode {
  const time = useReadout((readout) => seconds(readout.tapeLength));
  return <span className="grow tone-error numeric">Recording · {time}</span>;
}

/** The recorded run, while there is one. */
export function Timeline(): ReactNode {
  const tape = usePreview((preview) => preview.tape);
  if (!tape) return null;
  if (tape === 'recording') {
    return (
      <div className="timeline">
        <Progress />
        <CommandButton id="game.record" text="Stop" variant="ghost" className="record" />
      </div>
    );
  }
  return (
    <div className="timeline">
      <CommandButton id="game.replay" />
      <Scrubber />
      <CommandButton id="game.copyRun" />
      <CommandButton id="game.discardRun" />
    </div>
  );
}
