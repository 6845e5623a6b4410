import { hangsFrom, skeletonOf } from '@shared/assets/bones';
import type { Part } from '@shared/assets/characters';
import { marksOn } from '@shared/tagging/marks';
import type { ReactNode } from 'react';
import { useProject } from '../../../editor/store';
import { Field, Select } from '../../../ui/controls';

interface HangingProps {
  readonly parts: readonly Part[];
  readonly index: number;
  readonly onChange: (part: Part) => void;
}

/** Which other part a part hangs from, and at which of its points. */
export function Hanging({ parts, index, onChange }: HangingProps): ReactNode {
  const library = useProject((project) => project.library);
  const bones = skeletonOf(parts);
  const { parent, point, ...loose } = parts[index]!;
  const holder = parts[bones[index]!.parent];
  const holders = bones.filter((_, other) => !hangsFrom(bones, other, index));
  const marks = marksOn(holder ? library.ofType(holder.type).flatMap(({ frames }) => frames) : []);
  const points = marks.filter(({ kind }) => kind === 'points');
  return (
    <Field label="Hangs">
      <Select
        label="Hangs from"
        value={parent ?? ''}
        options={[
          { value: '', label: 'from nothing' },
          ...holders.map(({ name }) => ({ value: name, label: `from ${name}` })),
        ]}
        onChange={(name) => onChange(name ? { ...loose, parent: name } : loose)}
      />
      {holder && (
        <Select
          label="Hangs at"
          value={point ?? ''}
          options={[
            { value: '', label: 'at its pivot' },
            ...points.map(({ name }) => ({ value: name, label: `at ${name}` })),
          ]}
          onChange={(name) => onChange({ ...loose, parent, ...(name && { point: name }) })}
        />
      )}
    </Field>
  );
}
