import type { TagDefinition, TagValue } from '@shared/assets/tags';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { FACING_DOWN } from '@shared/math/angle';
import { isSideTag } from '@shared/tagging/gameNames';
import { parseTagValue } from '@shared/tagging/values';
import type { ReactNode } from 'react';
import { useEditor, useProject } from '../../../editor/store';
import { Chips, Select } from '../../../ui/controls';
import { NumberField } from '../../../ui/NumberField';
import { spokenName } from '../../fields/labels';
import { DirectionPad } from '../facing/DirectionPad';
import { sheetStore, type Brush } from './state';

function firstValue(tag: TagDefinition): TagValue | undefined {
  if (tag.kind === 'choice') return tag.values[0];
  return tag.kind === 'number' ? tag.min : tag.name === 'facing' ? FACING_DOWN : 0;
}

function ValueChoice({
  tag,
  value,
  onChange,
}: {
  readonly tag: TagDefinition;
  readonly value: TagValue | undefined;
  readonly onChange: (value: TagValue) => void;
}): ReactNode {
  if (tag.kind === 'choice')
    return (
      <Chips
        label="Value to paint"
        value={value?.toString()}
        options={tag.values}
        onChange={onChange}
      />
    );
  if (tag.name === 'facing')
    return (
      <DirectionPad
        label="Facing to paint"
        isPressed={(facing) => facing === value}
        onPick={onChange}
      />
    );
  const range =
    tag.kind === 'number' ? { min: tag.min, max: tag.max } : { min: 0, max: tag.period };
  return (
    <NumberField
      label="Value to paint"
      value={Number(value)}
      {...range}
      onCommit={(typed) => onChange(parseTagValue(tag, String(typed)))}
    />
  );
}

export function BrushPanel(): ReactNode {
  const editor = useEditor();
  const { tags, types } = useProject((project) => project.settings);
  const brush = sheetStore.use((state) => state.brush);
  const take = (next: Brush): void => sheetStore.set(editor, { brush: next });
  const brushes = new Map<string, Brush>([
    ['Edges', { paints: 'edges' }],
    ['Type', { paints: 'type', value: types[0] ?? FALLBACK_TYPE }],
    ...tags
      .filter(({ name }) => !isSideTag(name))
      .map((tag): [string, Brush] => [
        `Tag: ${tag.name}`,
        { paints: 'tag', tag: tag.name, value: firstValue(tag) },
      ]),
  ]);
  const tag = brush.paints === 'tag' ? tags.find(({ name }) => name === brush.tag) : undefined;
  return (
    <div className="stack">
      <Select
        label="What to paint"
        value={brush.paints === 'tag' ? `Tag: ${brush.tag}` : spokenName(brush.paints)}
        options={[...brushes.keys()]}
        onChange={(name) => take(brushes.get(name)!)}
      />
      {brush.paints === 'type' && (
        <Select
          label="Type to paint"
          value={brush.value}
          options={types}
          onChange={(value) => take({ ...brush, value })}
        />
      )}
      {brush.paints === 'tag' && tag && (
        <ValueChoice
          tag={tag}
          value={brush.value}
          onChange={(value) => take({ ...brush, value })}
        />
      )}
      {brush.paints === 'edges' && (
        <p className="studio-hint">
          Paint each tile’s middle, and the sides and corners where its terrain goes on. Then select
          the block, and say which terrain it is.
        </p>
      )}
      <p className="studio-hint">To erase, start a stroke on a painted part.</p>
    </div>
  );
}
