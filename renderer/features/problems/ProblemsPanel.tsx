import { silencedText } from '@shared/check/policy';
import { plural } from '@shared/words';
import { X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import { useEditor, useProject } from '../../editor/store';
import { viewStore } from '../../editor/view';
import { IconButton } from '../../ui/Button';
import { EmptyState } from '../../ui/Section';
import { Tabs } from '../../ui/Tabs';
import { ProblemList } from './ProblemList';
import './problems.css';
import { ProgressionView } from './ProgressionView';
import { ProofView } from './ProofView';
import { checkStore, TABS, useCheck } from './state';
import { tellingOf } from './verdicts';

function Actions(): ReactNode {
  const editor = useEditor();
  const route = useCheck(({ showSolution, solution }) => showSolution && solution?.route);
  return (
    <div className="problems-actions">
      {route && (
        <span className="problems-route muted numeric truncate">
          {plural(route.length, 'step')} to the exit
        </span>
      )}
      <CommandButton id="problems.markers" />
      <CommandButton id="problems.reach" />
      <CommandButton id="solution.show" />
      <CommandButton id="solution.play" />
      <CommandButton id="problems.checks" />
      <IconButton
        icon={X}
        label="Close problems"
        onClick={() => viewStore.set(editor, { problemsOpen: false })}
      />
    </div>
  );
}

function Problems(): ReactNode {
  const report = useCheck((state) => state.report);
  const settings = useProject((project) => project.settings);
  const listed = useMemo(
    () => (report ? [...report.problems, ...report.notes, ...report.dismissed] : []),
    [report],
  );
  if (!report) return <EmptyState title="Checking…" hint="You can go on painting meanwhile." />;
  if (listed.length > 0) return <ProblemList problems={listed} />;
  const silenced = silencedText(settings, report);
  const { headline, detail } = tellingOf(report);
  return (
    <EmptyState
      title={silenced ? `No problems (${silenced})` : 'No problems'}
      hint={`${headline}. ${detail}`}
    />
  );
}

const VIEWS = { Problems, Proof: ProofView, Progression: ProgressionView };

export function ProblemsPanel(): ReactNode {
  const editor = useEditor();
  const tab = useCheck((state) => state.tab);
  const isStale = useCheck((state) => state.isStale);
  const View = VIEWS[tab];
  return (
    <section className="problems grow" aria-label="Problems" aria-busy={isStale}>
      <Tabs
        label="Check"
        value={tab}
        options={TABS}
        onChange={(chosen) => checkStore.set(editor, { tab: chosen })}
      >
        <View />
      </Tabs>
      <Actions />
    </section>
  );
}
