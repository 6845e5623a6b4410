import { LayoutGrid, Pencil, Trash2 } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { CommandButton } from '../../commands/CommandButton';
import { useProject } from '../../document/hooks';
import { SpriteThumb } from '../common/SpriteThumb';
import { IconButton, type ButtonProps } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { takeArrow } from '../common/keys';
import { showType, useLibrary } from '../state';
import { askToDeleteType } from '../vocabulary/DeleteTypeDialog';
import { askToRenameType } from '../vocabulary/prompts';
import { allGroups } from './listing';

interface TypeRowProps {
  /** Undefined is the row for all types. */
  readonly type?: string;
  readonly count: number;
  readonly children: ReactNode;
}

function TypeRow({ type, count, children }: TypeRowProps): ReactNode {
  const selected = useLibrary((state) => state.typeFilter === type);
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (selected) row.current?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  return (
    <li
      ref={row}
      className="list-row"
      role="option"
      aria-label={type ?? 'All assets'}
      aria-selected={selected}
      onClick={() => showType(type)}
      onDoubleClick={() => type !== undefined && askToRenameType(type)}
    >
      <span className="type-icon">{children}</span>
      <span className={count > 0 ? 'grow truncate' : 'grow truncate muted'}>
        {type ?? 'All assets'}
      </span>
      <span className="count numeric">{count}</span>
    </li>
  );
}

export function TypeList(): ReactNode {
  const groups = useProject(allGroups);
  const total = useProject((project) => project.assets.size);
  const current = useLibrary((state) => state.typeFilter);
  const listed = groups.some(({ type }) => type === current);
  useEffect(() => {
    // An undo can take away the type that is listed.
    if (!listed) showType(undefined);
  }, [listed, current]);

  function step(event: KeyboardEvent): void {
    const next = groups.findIndex(({ type }) => type === current) + (takeArrow(event)?.y ?? 0);
    if (event.defaultPrevented && next < groups.length) showType(groups[next]?.type);
  }

  const onType = (ask: (type: string) => void): Pick<ButtonProps, 'disabled' | 'onClick'> => ({
    disabled: current === undefined,
    onClick: () => ask(current!),
  });
  const actions = (
    <>
      <CommandButton id="assets.newType" />
      <IconButton icon={Pencil} label="Rename type…" {...onType(askToRenameType)} />
      <IconButton icon={Trash2} label="Delete type…" {...onType(askToDeleteType)} />
    </>
  );
  return (
    <Section title="Types" className="grow" actions={actions}>
      <ul
        className="type-list scroll"
        role="listbox"
        aria-label="Types"
        tabIndex={0}
        onKeyDown={step}
      >
        <TypeRow count={total}>
          <LayoutGrid size={14} />
        </TypeRow>
        {groups.map(({ type, assets }) => (
          <TypeRow key={type} type={type} count={assets.length}>
            {assets[0] && <SpriteThumb asset={assets[0]} size={20} />}
          </TypeRow>
        ))}
      </ul>
    </Section>
  );
}
