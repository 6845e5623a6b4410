import './checklist.css';
import { ArrowRight, Circle, CircleCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommands } from '../../editor/commands';
import { useEditor } from '../../editor/store';
import { useView } from '../../editor/view';
import { IconButton } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { checklistStore, doneStore, showChecklist } from './progress';
import { STEPS, type Step } from './steps';

function useSteps(): {
  shown: boolean;
  isDone(step: Step): boolean;
  next?: Step;
  start(step: Step): void;
} {
  const editor = useEditor();
  const { run } = useCommands();
  const shown = checklistStore.use((state) => state.shown);
  const { done } = doneStore.use();
  const isDone = ({ name }: Step): boolean => done.includes(name);
  const next = STEPS.find((step) => !isDone(step));
  return { shown, isDone, next, start: (step) => step.start(editor, run) };
}

export function Checklist(): ReactNode {
  const editor = useEditor();
  const { shown, isDone, next, start } = useSteps();
  if (!shown) return null;
  const hide = (
    <IconButton
      icon={X}
      label="Hide the first steps"
      onClick={() => showChecklist(editor, false)}
    />
  );
  return (
    <Section title="First steps" className="checklist" actions={hide} foldable>
      <ol className="scroll">
        {STEPS.map((step) => (
          <li key={step.name}>
            <button
              type="button"
              className="list-row"
              title={step.hint}
              aria-current={step === next && 'step'}
              onClick={() => start(step)}
            >
              {isDone(step) ? (
                <CircleCheck size={14} className="tone-success" role="img" aria-label="Done:" />
              ) : (
                <Circle size={14} />
              )}
              <span className="truncate">{step.label}</span>
            </button>
            {step === next && <p className="muted">{step.hint}</p>}
          </li>
        ))}
        {!next && <li className="tone-success padded">Your game is ready to share.</li>}
      </ol>
    </Section>
  );
}

/** Assets has no room for the list, so the status bar leads on from there. */
export function NextStep(): ReactNode {
  const { shown, next, start } = useSteps();
  const isAssets = useView((view) => view.mode === 'assets');
  if (!shown || !next || !isAssets) return null;
  return (
    <button type="button" className="next-step row" title={next.hint} onClick={() => start(next)}>
      Next step: {next.label}
      <ArrowRight size={13} />
    </button>
  );
}
