import { EMITTER_TYPE } from '@shared/particles/emitters';
import { assetFilter, inNaturalOrder } from '@shared/tagging/search';
import type { FieldValue } from '@shared/world/fields';
import { useMemo, useState, type ReactNode } from 'react';
import { useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { showDialog, useCloseDialog } from '../../ui/dialogs';
import { PictureButton } from '../../ui/PictureButton';
import { EmptyState } from '../../ui/Section';
import { SearchField } from '../../ui/TextField';
import { EffectPicture } from '../effects/EffectView';
import { NewEffectDialog } from '../effects/NewEffectDialog';
import { PictureGrid } from './PictureGrid';

interface EffectFieldProps {
  readonly label: string;
  readonly value: FieldValue | undefined;
  readonly onChange: (id: string | null) => void;
}

function EffectPicker({ value, onChange }: Omit<EffectFieldProps, 'label'>): ReactNode {
  const close = useCloseDialog();
  const [search, setSearch] = useState('');
  const { assets } = useProject((project) => project.library).media('effect');
  const found = useMemo(() => inNaturalOrder(assets.filter(assetFilter(search))), [assets, search]);
  function makeNew(): void {
    close();
    void showDialog(<NewEffectDialog onMade={onChange} />);
  }
  return (
    <Dialog
      title="Choose an effect"
      width={760}
      footer={<Button onClick={makeNew}>New effect…</Button>}
    >
      <SearchField label="Search by name, type or tag" value={search} onChange={setSearch} />
      {found.length === 0 ? (
        <EmptyState
          title="No effect to choose"
          hint="Press New effect to make one from a preset."
        />
      ) : (
        <PictureGrid
          items={found}
          labelOf={({ name }) => name}
          pictureOf={({ effect }) => <EffectPicture effect={effect!} size={52} />}
          isChosen={({ id }) => id === value}
          onPick={({ id }) => (onChange(id), close())}
        />
      )}
    </Dialog>
  );
}

/** Chooses an effect by its picture. */
export default function EffectField({ label, value, onChange }: EffectFieldProps): ReactNode {
  const asset = useProject(({ library }) =>
    typeof value === 'string' ? library.media('effect').get(value) : undefined,
  );
  const hasMatch = useProject(({ library }) => !!library.media('effect').first(EMITTER_TYPE));
  const missing =
    value === undefined
      ? 'Mixed'
      : value
        ? 'An effect that is gone'
        : hasMatch
          ? 'The best match'
          : 'Choose…';
  return (
    <PictureButton
      label={label}
      text={asset?.name ?? missing}
      picker={<EffectPicker value={value} onChange={onChange} />}
      onClear={value === null ? undefined : () => onChange(null)}
    >
      {asset && <EffectPicture effect={asset.effect!} size={24} />}
    </PictureButton>
  );
}
