import { compareText, groupBy } from '@shared/collections';
import { fileWord, IN_FILE, searchWords, UNUSED } from '@shared/tagging/search';
import { FileImage, FolderOpen, ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandItem } from '../../../editor/CommandButton';
import { useEditor, useProject } from '../../../editor/store';
import { invoke } from '../../../platform/ipc';
import { Menu, MenuItem, MenuSeparator } from '../../../ui/Menu';
import { libraryStore, useLibrary, usePrimaryOfAnyKind } from '../selection/state';
import { toggleFilter } from './listing';

const MOST_SOURCES = 40;

/** What can be done with the selection. */
export function AssetMenuItems(): ReactNode {
  const editor = useEditor();
  const asset = usePrimaryOfAnyKind();
  const file = (asset?.sound ?? asset?.frames[0])?.file;
  const items = (...names: string[]): ReactNode =>
    names.map((name) => <CommandItem key={name} id={`assets.${name}`} />);
  return (
    <>
      {items('useAs', 'swapPalette', 'rename', 'duplicate', 'mirror', 'join', 'split')}
      <MenuSeparator />
      {items('selectAll')}
      <MenuItem
        label="List All from This File"
        icon={FileImage}
        disabled={file === undefined}
        onSelect={() =>
          libraryStore.set(editor, { search: fileWord(file!), typeFilter: undefined })
        }
      />
      <MenuItem
        label="Show in Folder"
        icon={FolderOpen}
        disabled={file === undefined}
        onSelect={() => void invoke('images.reveal', file!)}
      />
      <MenuSeparator />
      {items('delete')}
    </>
  );
}

/** The sheets that most of the listed type comes from, with starter art last. A loose picture counts for its folder. */
function Sources({ words }: { readonly words: readonly string[] }): ReactNode {
  const editor = useEditor();
  const type = useLibrary((state) => state.typeFilter);
  const { assets } = useProject((project) => project.library);
  const paths = assets
    .filter((asset) => (type ?? asset.type) === asset.type)
    .map(({ frames }) => frames[0]!)
    .map(({ file, rect }) => (rect ? file : file.replace(/(?<=\/)[^/]*$/, '')));
  const starters = new Set(
    assets.flatMap(({ starter, frames }) => (starter ? frames[0]!.file : [])),
  );
  return [...groupBy(paths, (path) => path)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_SOURCES)
    .map(([path]) => path)
    .sort((a, b) => Number(starters.has(a)) - Number(starters.has(b)) || compareText(a, b))
    .map((path) => (
      <MenuItem
        key={path}
        label={path}
        checked={words.includes(fileWord(path))}
        onSelect={() => toggleFilter(editor, fileWord(path), IN_FILE)}
      />
    ));
}

export function FilterMenu(): ReactNode {
  const editor = useEditor();
  const words = searchWords(useLibrary((state) => state.search));
  return (
    <Menu label="Filter" icon={ListFilter} text>
      <MenuItem
        label="Unused only"
        checked={words.includes(UNUSED)}
        onSelect={() => toggleFilter(editor, UNUSED)}
      />
      <MenuSeparator />
      <Sources words={words} />
    </Menu>
  );
}
