import type { TagValue } from '@shared/assets/tags';
import type { Draft } from '@shared/importers/art/drafts';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { isSideTag } from '@shared/tagging/gameNames';
import { checkName, withKey } from '@shared/tagging/names';
import { describeMask, maskOf } from '@shared/tagging/sides';
import { Scissors, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox, Select } from '../../ui/controls';
import { TextField } from '../../ui/TextField';
import { FramesThumb } from './slicer/FramesThumb';
import { FacingSelect, StateSelect } from './slicer/TagSelects';
import type { DraftEdit, ReviewedDraft } from './useReview';

const THUMB_SIZE = 36;

interface DraftRowProps {
  readonly draft: ReviewedDraft;
  readonly types: readonly string[];
  readonly onEdit: (edit: DraftEdit) => void;
  /** Absent where the file has been cut already, by a JSON sheet. */
  readonly onSlice?: () => void;
}

function describe({ frames, once }: Draft): string {
  const { width, height } = frames[0]!;
  return `${width}×${height}${frames.length > 1 ? `, ${frames.length} frames` : ''}${once ? ', once' : ''}`;
}

export function DraftRow({ draft, types, onEdit, onSlice }: DraftRowProps): ReactNode {
  const { name, type, tags, skipped } = draft;
  const setTag = (tag: string, value?: TagValue): void =>
    onEdit({ tags: withKey(tags, tag, value) });
  const others = Object.entries(tags).filter(
    ([tag]) => tag !== 'facing' && tag !== 'state' && !isSideTag(tag),
  );
  const sides = maskOf(tags);
  return (
    <div className={`draft-columns draft-row ${skipped ? 'is-skipped' : ''}`}>
      <Checkbox
        hideLabel
        label={`Import ${name}`}
        checked={!skipped}
        onChange={(on) => onEdit({ skipped: !on })}
      />
      <FramesThumb frames={draft.frames} size={THUMB_SIZE} />
      <TextField
        label={`Name of ${name}`}
        value={name}
        onCommit={(typed) => onEdit({ name: checkName('asset', typed, []) })}
      />
      <Select
        label={`Type of ${name}`}
        value={type}
        options={types}
        onChange={(chosen) => onEdit({ type: chosen })}
      />
      <FacingSelect
        label={`Facing of ${name}`}
        value={tags.facing}
        onChange={(value) => setTag('facing', value)}
      />
      <StateSelect
        label={`State of ${name}`}
        value={tags.state}
        onChange={(value) => setTag('state', value)}
      />
      <div className="draft-notes">
        <span className="muted numeric truncate">{describe(draft)}</span>
        {sides !== undefined && <span className="muted truncate">{describeMask(sides)}</span>}
        {draft.mirrored && others.length === 0 && <span className="muted">and its mirror</span>}
        {draft.doubt && type === FALLBACK_TYPE && others.length === 0 && (
          <span className="tone-warning import-doubt" title={draft.doubt}>
            {draft.doubt}
          </span>
        )}
        {others.length > 0 && (
          <div className="chips">
            {others.map(([tag, value]) => (
              <Button
                key={tag}
                aria-label={`Remove ${tag} ${value} from ${name}`}
                title={`${tag}: ${value}`}
                onClick={() => setTag(tag)}
              >
                {value}
                <X size={11} />
              </Button>
            ))}
          </div>
        )}
      </div>
      {onSlice && <IconButton icon={Scissors} label={`Slice ${name}`} onClick={onSlice} />}
    </div>
  );
}
