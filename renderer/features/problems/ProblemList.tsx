import { useVirtualizer } from '@tanstack/react-virtual';
import { CircleX, TriangleAlert } from 'lucide-react';
import { useEffect, useId, useMemo, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { placeText, type Problem } from '@shared/check/problem';
import { clamp } from '@shared/math/numbers';
import type { Editor } from '../../editor/editor';
import { useEditor } from '../../editor/store';
import { goToProblem, remedyFor } from './actions';
import { problemKey, useCheck } from './state';

const ROW_HEIGHT = 26;

function open(editor: Editor, problem: Problem): void {
  goToProblem(editor, problem);
  remedyFor(editor, problem)?.run();
}

function ProblemText({ problem }: { readonly problem: Problem }): ReactNode {
  const editor = useEditor();
  const { severity, message } = problem;
  const Icon = severity === 'error' ? CircleX : TriangleAlert;
  const remedy = remedyFor(editor, problem);
  return (
    <>
      <Icon size={14} className={`tone-${severity}`} role="img" aria-label={severity} />
      <span className="grow truncate" title={message}>
        {message}
      </span>
      <span className={remedy ? 'problem-remedy' : 'problem-place muted numeric'}>
        {remedy?.label ?? placeText(problem, editor.world)}
      </span>
    </>
  );
}

/** Arrow keys go from place to place; Enter or a click also takes up the remedy, where there is one. */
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
    else if (index !== undefined) goToProblem(editor, problems[clamp(index, 0, last)]!);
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
            className="list-row"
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
