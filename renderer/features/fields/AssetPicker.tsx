import type { Asset } from '@shared/assets/asset';
import { assetFilter, inNaturalOrder } from '@shared/tagging/search';
import { useMemo, useState, type ReactNode } from 'react';
import { SpriteThumb } from '../../editor/SpriteThumb';
import { useProject } from '../../editor/store';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { SearchField } from '../../ui/TextField';
import './fields.css';
import { PictureGrid } from './PictureGrid';

interface AssetChoice {
  readonly chosen?: string;
  readonly onPick: (id: string) => void;
}

/** The assets that a search finds, with starter art last. */
export function useFoundAssets(search: string): readonly Asset[] {
  const library = useProject((project) => project.library);
  const sorted = useMemo(
    () => inNaturalOrder(library.assets).sort((a, b) => Number(!!a.starter) - Number(!!b.starter)),
    [library],
  );
  return useMemo(() => sorted.filter(assetFilter(search)), [sorted, search]);
}

export function AssetPictures({
  assets,
  chosen,
  onPick,
}: AssetChoice & { readonly assets: readonly Asset[] }): ReactNode {
  return (
    <PictureGrid
      items={assets}
      labelOf={({ name }) => name}
      pictureOf={(asset) => <SpriteThumb asset={asset} size={48} />}
      isChosen={({ id }) => id === chosen}
      onPick={({ id }) => onPick(id)}
    />
  );
}

export function AssetPicker({
  chosen,
  onPick,
  title = 'Choose an asset',
  firstSearch = '',
}: AssetChoice & { readonly title?: string; readonly firstSearch?: string }): ReactNode {
  const close = useCloseDialog();
  const [search, setSearch] = useState(firstSearch);
  function pick(id: string): void {
    onPick(id);
    close();
  }
  return (
    <Dialog title={title} width={760}>
      <SearchField label="Search by name, type or tag" value={search} onChange={setSearch} />
      <AssetPictures assets={useFoundAssets(search)} chosen={chosen} onPick={pick} />
    </Dialog>
  );
}
