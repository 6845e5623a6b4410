import { plural } from '@shared/words';
import { ImagePlus, SearchX } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { CommandButton, CommandItem } from '../../../editor/CommandButton';
import { useEditor, useProject } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { Menu, MenuSeparator } from '../../../ui/Menu';
import { EmptyState } from '../../../ui/Section';
import { Slider } from '../../../ui/Slider';
import { SearchField } from '../../../ui/TextField';
import { reportError } from '../../../ui/toasts';
import { Tooltip } from '../../../ui/Tooltip';
import { importFiles } from '../../importing/actions';
import { libraryStore, showType, useLibrary, useSelectedOfAnyKind } from '../selection/state';
import { AssetGrid } from './AssetGrid';
import './browser.css';
import { PICTURE_SIZES, useBrowserOptions, usePictureSize } from './cellSize';
import { allGroups, listedGroups, SEARCH_FIELD_ID } from './listing';
import { AssetMenuItems, FilterMenu } from './menus';

/** Imports into the type that is listed. */
function ImportButton({ type }: { readonly type: string | undefined }): ReactNode {
  const editor = useEditor();
  if (type === undefined) return <CommandButton id="import.files" text="Import…" />;
  return (
    <Tooltip label={`Import images as ${type}`}>
      <Button icon={ImagePlus} onClick={() => void importFiles(editor, type).catch(reportError)}>
        Import…
      </Button>
    </Tooltip>
  );
}

function NothingListed({ type, search }: { type?: string; search: string }): ReactNode {
  const editor = useEditor();
  if (search.trim() === '') {
    const hint = 'Drop images or sheets on the window, or press Import.';
    return <EmptyState icon={ImagePlus} title={`No ${type ?? ''} art yet`} hint={hint} />;
  }
  return (
    <EmptyState
      icon={SearchX}
      title="Nothing matches"
      hint="Search by name, type or tag, such as torso state=walk. A minus before a word leaves it out."
    >
      {type !== undefined && (
        <Button onClick={() => showType(editor, undefined)}>Search all types</Button>
      )}
    </EmptyState>
  );
}

export function AssetBrowser(): ReactNode {
  const editor = useEditor();
  const { world } = editor;
  const all = useProject(allGroups);
  const pictureSize = usePictureSize();
  const type = useLibrary((state) => state.typeFilter);
  const typed = useLibrary((state) => state.search);
  const search = useDeferredValue(typed);
  const groups = useMemo(() => listedGroups(world, all, type, search), [world, all, type, search]);
  const count = groups.reduce((sum, { assets }) => sum + assets.length, 0);
  const selected = useSelectedOfAnyKind().length;
  return (
    <>
      <div className="row studio-bar">
        <SearchField
          id={SEARCH_FIELD_ID}
          label="Search by name, type or tag"
          value={typed}
          onChange={(search) => libraryStore.set(editor, { search })}
        />
        <FilterMenu />
        <span className="muted numeric truncate" role="status">
          {plural(count, 'asset')}
          {selected > 0 && `, ${selected} selected`}
        </span>
        <Tooltip label="Thumbnail size">
          <span className="row">
            <Slider
              label="Thumbnail size"
              {...PICTURE_SIZES}
              value={pictureSize}
              onChange={(size) => useBrowserOptions.setState({ pictureSize: size })}
            />
          </span>
        </Tooltip>
        <ImportButton type={type} />
        <CommandButton id="assets.delete" />
        <Menu label="More asset commands">
          <CommandItem id="import.folder" />
          <CommandItem id="assets.newEffect" />
          <MenuSeparator />
          <AssetMenuItems />
        </Menu>
      </div>
      {count === 0 ? (
        <NothingListed type={type} search={search} />
      ) : (
        <AssetGrid key={type} groups={groups} headings={type === undefined} />
      )}
    </>
  );
}
