import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { summaryOf } from '@shared/check/problem';
import { useCommands } from '../../editor/commands';
import { useView } from '../../editor/view';
import { Tooltip } from '../../ui/Tooltip';
import { useCheck } from './state';
import './problems.css';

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
