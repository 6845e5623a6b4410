import { canSilence, type Dismissed } from '@shared/check/policy';
import { placeText, type Problem } from '@shared/check/problem';
import { clamp } from '@shared/math/numbers';
import { useVirtualizer } from '@tanstack/react-virtual';
import { EyeOff, Undo2 } from 'lucide-react';
import { useEffect, useId, useMemo, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { useEditor } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { goToProblem, remedyFor, toggleDismissal } from './actions';
import { problemKey, useCheck } from './state';
import { SEVERITY_ICONS } from './Status';

const ROW_HEIGHT = 26;

function rowClass(problem: Problem): string {
  if ('reason' in problem) return 'list-row is-quiet is-dismissed';
  return problem.severity === 'note' ? 'list-row is-quiet' : 'list-row';
}

function open(editor: Editor, problem: Problem): void {
  goToProblem(editor, problem);
  remedyFor(editor, problem)?.run();
}

function ProblemText({ problem }: { readonly problem: Problem | Dismissed }): ReactNode {
  const editor = useEditor();
  const { severity, message } = problem;
  const Icon = SEVERITY_ICONS[severity];
  const reason = 'reason' in problem ? problem.reason : undefined;
  const remedy = remedyFor(editor, problem);
  return (
    <>
      <Icon size={14} className={`tone-${severity}`} role="img" aria-label={severity} />
      <span className="grow truncate" title={message}>
        {message}
      </span>
      {reason && (
        <span className="problem-reason truncate" title={reason}>
          {reason}
        </span>
      )}
      {remedy && <span className="problem-remedy">{remedy.label}</span>}
      <span className="problem-place muted numeric">{placeText(problem, editor.world)}</span>
      <IconButton
        icon={reason === undefined ? EyeOff : Undo2}
        label={reason === undefined ? 'Dismiss…' : 'Bring Back'}
        shortcut="Delete"
        tabIndex={-1}
        disabled={!canSilence(problem.code)}
        onClick={(event) => {
          event.stopPropagation();
          void toggleDismissal(editor, problem);
        }}
      />
    </>
  );
}

/** Arrow keys go from place to place; Enter or a click also takes up the remedy, where there is one. Delete dismisses. */
export function ProblemList({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  const editor = useEditor();
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const current = useCheck((state) => state.current);
  const at = useMemo(
    () => (current ? problems.findIndex((problem) => problemKey(problem) === current) : -1),
    [problems, current],
  );
  const rows = useVirtualizer({
    count: problems.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
  });
  useEffect(() => {
    if (at >= 0) rows.scrollToIndex(at);
  }, [at, rows]);

  function onKeyDown(event: KeyboardEvent): void {
    const last = problems.length - 1;
    const index = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: last }[event.key];
    if (event.key === 'Enter') open(editor, problems[Math.max(0, at)]!);
    else if (event.key === 'Delete') {
      if (problems[at] && canSilence(problems[at].code)) void toggleDismissal(editor, problems[at]);
    } else if (index !== undefined) goToProblem(editor, problems[clamp(index, 0, last)]!);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div
      ref={scroller}
      className="problem-list scroll grow"
      role="listbox"
      tabIndex={0}
      aria-label="Problem list"
      aria-activedescendant={at >= 0 ? `${id}-${at}` : undefined}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            id={`${id}-${index}`}
            className={rowClass(problems[index]!)}
            role="option"
            aria-selected={index === at}
            aria-posinset={index + 1}
            aria-setsize={problems.length}
            style={{ top: start, height: ROW_HEIGHT }}
            onClick={() => open(editor, problems[index]!)}
          >
            <ProblemText problem={problems[index]!} />
          </div>
        ))}
      </div>
    </div>
  );
}
