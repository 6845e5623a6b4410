import type { MediaKind } from '@shared/assets/asset';
import { LOOP_TYPES } from '@shared/edit/sounds';
import { groupByType } from '@shared/tagging/search';
import type { FieldValue } from '@shared/world/fields';
import type { ReactNode } from 'react';
import { useProject } from '../../editor/store';
import { Select } from '../../ui/controls';

interface MediaSelectProps {
  readonly label: string;
  readonly kind: MediaKind;
  /** Assets of this type are listed first, each type under its name. */
  readonly type: string;
  readonly value: FieldValue | undefined;
  readonly onChange: (id: string | null) => void;
}

const NONE = 'none';

/** Chooses an asset that has no picture to choose it by. */
export function MediaSelect({ label, kind, type, value, onChange }: MediaSelectProps): ReactNode {
  const { assets } = useProject((project) => project.library).media(kind);
  const options = groupByType(assets, [
    type,
    ...LOOP_TYPES.filter((each) => type.startsWith(each)),
    'ambience',
    'music',
  ]).flatMap((group) =>
    group.assets.map(({ id, name }) => ({ value: id, label: name, group: group.type })),
  );
  return (
    <Select
      label={label}
      value={value === null ? NONE : typeof value === 'string' ? value : undefined}
      options={[{ value: NONE, label: 'None' }, ...options]}
      onChange={(id) => onChange(id === NONE ? null : id)}
    />
  );
}
