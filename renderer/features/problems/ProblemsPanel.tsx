import { summaryOf } from '@shared/check/problem';
import type { Analysis } from '@shared/check/problems';
import { plural } from '@shared/words';
import { CircleCheck, CircleX, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import { useCommands } from '../../editor/commands';
import { useEditor } from '../../editor/store';
import { useView, viewStore } from '../../editor/view';
import { IconButton } from '../../ui/Button';
import { EmptyState, Section } from '../../ui/Section';
import { Tooltip } from '../../ui/Tooltip';
import { ProblemList } from './ProblemList';
import './problems.css';
import { useCheck } from './state';

export function ProblemsSummary(): ReactNode {
  const commands = useCommands();
  const summary = useCheck(({ analysis }) => analysis && summaryOf(analysis.problems));
  const worst = useCheck(({ analysis }) => analysis?.problems[0]?.severity);
  const isOpen = useView((view) => view.problemsOpen && view.mode === 'map');
  const Icon = worst === undefined ? CircleCheck : worst === 'error' ? CircleX : TriangleAlert;
  return (
    <Tooltip label="Problems" shortcut={commands.find('problems.show')?.shortcuts?.[0]}>
      <button
        type="button"
        className="problems-summary numeric"
        aria-expanded={isOpen}
        onClick={() => commands.run('problems.show')}
      >
        {summary && <Icon size={13} className={`tone-${worst ?? 'success'}`} />}
        {summary ?? 'Checking…'}
      </button>
    </Tooltip>
  );
}

function allClearHint({ game: { chart, proof } }: Analysis): string {
  if (!proof && chart.size > 0) return 'Place a hero start in this map to check what he can reach.';
  if (!proof) return 'Paint a floor or generate a dungeon. It is checked as you work.';
  return proof.verdict === 'safe'
    ? 'The hero can reach every area and the exit, and no player can get stuck.'
    : 'The hero can reach every area. Place an exit to give the dungeon a goal.';
}

function Actions(): ReactNode {
  const editor = useEditor();
  const route = useCheck(({ showSolution, solution }) => showSolution && solution?.route);
  return (
    <>
      {route && (
        <span className="problems-route muted numeric truncate">
          {plural(route.length, 'step')} to the exit
        </span>
      )}
      <CommandButton id="problems.markers" />
      <CommandButton id="problems.reach" />
      <CommandButton id="solution.show" />
      <CommandButton id="solution.play" />
      <IconButton
        icon={X}
        label="Close Problems"
        onClick={() => viewStore.set(editor, { problemsOpen: false })}
      />
    </>
  );
}

export function ProblemsPanel(): ReactNode {
  const analysis = useCheck((state) => state.analysis);
  return (
    <Section title="Problems" className="problems grow" actions={<Actions />}>
      {!analysis ? (
        <EmptyState title="Checking…" hint="You can go on painting meanwhile." />
      ) : analysis.problems.length === 0 ? (
        <EmptyState title="No problems" hint={allClearHint(analysis)} />
      ) : (
        <ProblemList problems={analysis.problems} />
      )}
    </Section>
  );
}
