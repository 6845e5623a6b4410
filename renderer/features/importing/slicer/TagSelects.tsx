import type { ReactNode } from 'react';
import type { TagValue } from '@shared/assets/tags';
import { COMPASS, facingName } from '@shared/tagging/compass';
import { choicesOf, findTag } from '@shared/tagging/values';
import { useProject } from '../../../editor/store';
import { Select } from '../../../ui/controls';

interface TagSelectProps {
  readonly label: string;
  readonly value: TagValue | undefined;
  readonly onChange: (value: TagValue | undefined) => void;
}

export function FacingSelect({ label, value, onChange }: TagSelectProps): ReactNode {
  const facings = new Set([...COMPASS, ...(value === undefined ? [] : [Number(value)])]);
  const options = Array.from(facings, (facing) => ({
    value: String(facing),
    label: facingName(facing),
  }));
  return (
    <Select
      label={label}
      value={String(value ?? '')}
      options={[{ value: '', label: 'none' }, ...options]}
      onChange={(text) => onChange(text === '' ? undefined : Number(text))}
    />
  );
}

export function StateSelect({ label, value, onChange }: TagSelectProps): ReactNode {
  const declared = choicesOf(useProject(({ settings }) => findTag(settings, 'state')));
  const states = new Set([...declared, ...(value === undefined ? [] : [String(value)])]);
  return (
    <Select
      label={label}
      value={String(value ?? '')}
      options={[{ value: '', label: 'none' }, ...states]}
      onChange={(text) => onChange(text || undefined)}
    />
  );
}
