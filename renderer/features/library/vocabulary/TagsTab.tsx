import { Pencil, Plus, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TagDefinition } from '@shared/assets/tags';
import { messageOf } from '@shared/errors';
import { isSideTag } from '@shared/tagging/gameNames';
import { redefineTag } from '@shared/tagging/tags';
import { CommandButton } from '../../../editor/CommandButton';
import type { Editor } from '../../../editor/editor';
import { useEditor, useProject } from '../../../editor/store';
import { IconButton } from '../../../ui/Button';
import { notify } from '../../../ui/toasts';
import {
  askForChoice,
  askToDeleteChoice,
  askToDeleteTag,
  askToRenameChoice,
  askToRenameTag,
} from './prompts';
import { RangeFields } from './RangeFields';
import './vocabulary.css';

function Choices({ tag, values }: { tag: string; values: readonly string[] }): ReactNode {
  const editor = useEditor();
  return (
    <>
      {values.map((value) => (
        <span key={value} className="value-chip">
          <button
            type="button"
            title="Rename…"
            aria-label={`Rename ${value}…`}
            onClick={() => askToRenameChoice(editor, tag, value)}
          >
            {value}
          </button>
          <button
            type="button"
            title="Delete…"
            aria-label={`Delete ${value}…`}
            onClick={() => askToDeleteChoice(editor, tag, value)}
          >
            <X size={12} />
          </button>
        </span>
      ))}
      <IconButton icon={Plus} label={`New ${tag}…`} onClick={() => askForChoice(editor, tag)} />
    </>
  );
}

function redefine(editor: Editor, tag: Parameters<typeof redefineTag>[1]): void {
  try {
    editor.edit('Change Range', (tx) => redefineTag(tx, tag));
  } catch (error) {
    notify(messageOf(error), 'warning');
  }
}

function Values({ tag }: { readonly tag: TagDefinition }): ReactNode {
  const editor = useEditor();
  if (tag.kind === 'choice') return <Choices tag={tag.name} values={tag.values} />;
  if (tag.name === 'facing' && tag.kind === 'periodic' && tag.period === 360) {
    return <span className="muted">Degrees: 0 is right, 90 up, 180 left and 270 down</span>;
  }
  return <RangeFields tag={tag} onChange={(changed) => redefine(editor, changed)} />;
}

export function TagsTab(): ReactNode {
  const editor = useEditor();
  const tags = useProject((project) => project.settings.tags);
  const sidesLast = tags.toSorted((a, b) => Number(isSideTag(a.name)) - Number(isSideTag(b.name)));
  return (
    <>
      <div className="row studio-bar">
        <p className="grow studio-hint">
          Click a value to rename it. Everything that uses it follows.
        </p>
        <CommandButton id="assets.newTag" text="New tag…" />
      </div>
      <ul className="tag-table scroll grow" aria-label="Declared tags">
        {sidesLast.map((tag) => (
          <li key={tag.name} aria-label={tag.name}>
            <strong className="truncate" title={tag.name}>
              {tag.name}
            </strong>
            <span className="muted">{tag.kind}</span>
            <div className="row wrap">
              <Values tag={tag} />
            </div>
            <IconButton
              icon={Pencil}
              label={`Rename the tag ${tag.name}…`}
              onClick={() => askToRenameTag(editor, tag.name)}
            />
            <IconButton
              icon={Trash2}
              label={`Delete the tag ${tag.name}…`}
              onClick={() => askToDeleteTag(editor, tag.name)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
