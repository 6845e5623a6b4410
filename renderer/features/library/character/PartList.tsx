import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Character, MatchedPart, Part } from '@shared/assets/characters';
import { own } from '@shared/collections';
import { withTags } from '@shared/tagging/assets';
import { setParts } from '@shared/tagging/characters';
import { followBones, type KeptPart } from '@shared/tagging/clips';
import { moved } from '@shared/tagging/frames';
import { formatTags } from '@shared/tagging/values';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor, useProject } from '../../../editor/store';
import { IconButton } from '../../../ui/Button';
import { Menu, MenuItem } from '../../../ui/Menu';
import { ChoiceChips, heldChoices } from '../vocabulary/ChoiceChips';
import { Hanging } from './Hanging';

interface PartListProps {
  readonly character: Character;
  readonly matched: readonly MatchedPart[];
  readonly current: number;
  readonly onPick: (index: number) => void;
}

/** The parts in the order that they are drawn, and the tags that the picked one wants. */
export function PartList({ character, matched, current, onPick }: PartListProps): ReactNode {
  const editor = useEditor();
  const { name, parts } = character;
  const types = useProject((project) => project.settings.types);
  const library = useProject((project) => project.library);
  const part = parts[current];

  function change(label: string, changed: readonly Part[], picked = current): void {
    editor.edit(label, (tx) => setParts(tx, name, changed));
    onPick(picked);
  }
  const places = parts.map((each, was) => ({ part: each, was }));
  function rearrange(label: string, kept: readonly KeptPart[], picked = current): void {
    editor.edit(label, (tx) => setParts(tx, name, followBones(tx, character, kept)));
    onPick(picked);
  }
  const move = (to: number): void => rearrange('Move part', moved(places, current, to), to);
  function want(changed: Part, tag: string, value: string): void {
    const { type, tags } = changed;
    const wanted = withTags(tags, { [tag]: own(tags, tag) === value ? undefined : value });
    change(`Change the ${type}`, parts.with(current, { ...changed, tags: wanted }));
  }

  return (
    <>
      <div className="row part-tools">
        <h3 className="heading grow">Parts, back to front</h3>
        <Menu label="Add part" icon={Plus}>
          {types.map((type) => (
            <MenuItem
              key={type}
              label={type}
              onSelect={() => change('Add part', [...parts, { type, tags: {} }], parts.length)}
            />
          ))}
        </Menu>
        <IconButton
          icon={ArrowUp}
          label="Draw part earlier"
          disabled={current <= 0}
          onClick={() => move(current - 1)}
        />
        <IconButton
          icon={ArrowDown}
          label="Draw part later"
          disabled={current >= parts.length - 1}
          onClick={() => move(current + 1)}
        />
        <IconButton
          icon={X}
          label="Remove part"
          disabled={!part}
          onClick={() => rearrange('Remove part', places.toSpliced(current, 1))}
        />
      </div>
      <div role="group" aria-label="Parts">
        {parts.map(({ type, tags }, index) => (
          <button
            key={index}
            type="button"
            className="list-row"
            aria-label={type}
            aria-current={index === current}
            onClick={() => onPick(index)}
          >
            <SpriteThumb asset={matched[index]?.asset} size={24} />
            {type}
            <span className="grow truncate muted part-art">
              {formatTags(tags) || (matched[index]?.asset?.name ?? 'no art')}
            </span>
          </button>
        ))}
        {!part && <p className="studio-hint">Add a part for each type that makes up the figure.</p>}
      </div>
      {part && parts.length > 1 && (
        <Hanging
          parts={parts}
          index={current}
          onChange={(hung) => change(`Hang the ${part.type}`, parts.with(current, hung))}
        />
      )}
      {part && (
        <ChoiceChips
          choices={heldChoices(library, part.type).filter(({ tag }) => tag !== 'state')}
          wanted={part.tags}
          onChange={(tag, value) => want(part, tag, value)}
        />
      )}
    </>
  );
}
