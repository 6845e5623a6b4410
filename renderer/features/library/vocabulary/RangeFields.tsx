import type { ReactNode } from 'react';
import type { TagDefinition } from '@shared/assets/tags';
import { NumberField } from '../../../ui/NumberField';

type NumericTag = Exclude<TagDefinition, { kind: 'choice' }>;

interface RangeFieldsProps {
  readonly tag: NumericTag;
  readonly onChange: (tag: NumericTag) => void;
}

export function RangeFields({ tag, onChange }: RangeFieldsProps): ReactNode {
  const field = (label: string, key: string, value: number): ReactNode => (
    <>
      <span className="muted">{label}</span>
      <NumberField
        className="short"
        label={tag.name ? `${label} of ${tag.name}` : label}
        value={value}
        onCommit={(typed) => onChange({ ...tag, [key]: typed })}
      />
    </>
  );
  if (tag.kind === 'periodic') return field('Period', 'period', tag.period);
  return (
    <>
      {field('Minimum', 'min', tag.min)}
      {field('Maximum', 'max', tag.max)}
    </>
  );
}
