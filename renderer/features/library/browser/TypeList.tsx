import { isSprite, type ProjectAsset } from '@shared/assets/asset';
import { LayoutGrid, Pencil, Trash2 } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { CommandButton } from '../../../editor/CommandButton';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor, useProject } from '../../../editor/store';
import { takeArrow } from '../../../ui/arrows';
import { IconButton, type ButtonProps } from '../../../ui/Button';
import { CutText } from '../../../ui/CutText';
import { Section } from '../../../ui/Section';
import { MediaPicture } from '../media/kinds';
import { libraryStore, showType, useLibrary } from '../selection/state';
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
  const editor = useEditor();
  const selected = useLibrary((state) => state.typeFilter === type && state.sheet === undefined);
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
      onClick={() => showType(editor, type)}
      onDoubleClick={() => type !== undefined && askToRenameType(editor, type)}
    >
      <span className="type-icon">{children}</span>
      <CutText className={count > 0 ? 'grow' : 'grow muted'} text={type ?? 'All assets'} kept={6} />
      <span className="count numeric">{count}</span>
    </li>
  );
}

/** The inside of a wall may be blank, so a terrain shows a tile with a front. */
function sampleOf(assets: readonly ProjectAsset[]): ProjectAsset | undefined {
  return (
    assets.find(({ tags, starter }) => tags.south === 'open' && starter === assets[0]!.starter) ??
    assets[0]
  );
}

export function TypeList(): ReactNode {
  const editor = useEditor();
  const groups = useProject(allGroups);
  const total = useProject((project) => project.assets.size);
  const current = useLibrary((state) => state.typeFilter);
  const listed = groups.some(({ type }) => type === current);
  useEffect(() => {
    // An undo can take away the type that is listed.
    if (!listed) libraryStore.set(editor, { typeFilter: undefined });
  }, [editor, listed, current]);

  function step(event: KeyboardEvent): void {
    const next = groups.findIndex(({ type }) => type === current) + (takeArrow(event)?.y ?? 0);
    if (event.defaultPrevented && next < groups.length) showType(editor, groups[next]?.type);
  }

  // A character's clips are listed under its name, which need not be a type.
  const isCharacter = useProject(
    ({ settings: { characters, types } }) =>
      characters.some(({ name }) => name === current) && !types.includes(current!),
  );
  const onType = (ask: (type: string) => void): Pick<ButtonProps, 'disabled' | 'onClick'> => ({
    disabled: current === undefined || isCharacter,
    onClick: () => ask(current!),
  });
  const actions = (
    <>
      <CommandButton id="assets.newType" />
      <IconButton
        icon={Pencil}
        label="Rename type…"
        {...onType((type) => askToRenameType(editor, type))}
      />
      <IconButton
        icon={Trash2}
        label="Delete type…"
        {...onType((type) => askToDeleteType(editor, type))}
      />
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
            {assets.some(isSprite) ? (
              <SpriteThumb asset={sampleOf(assets.filter(isSprite))} size={20} />
            ) : (
              assets[0] && <MediaPicture asset={assets[0]} size={20} />
            )}
          </TypeRow>
        ))}
      </ul>
    </Section>
  );
}
