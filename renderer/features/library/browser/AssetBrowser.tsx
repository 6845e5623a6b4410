import { ImagePlus, SearchX } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { plural } from '@shared/words';
import { CommandButton, CommandItem } from '../../../editor/CommandButton';
import { useEditor, useProject } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { Menu } from '../../../ui/Menu';
import { EmptyState } from '../../../ui/Section';
import { SearchField } from '../../../ui/TextField';
import { reportError } from '../../../ui/toasts';
import { Tooltip } from '../../../ui/Tooltip';
import { importFiles } from '../../importing/actions';
import { libraryStore, showType, useLibrary, useSelectedAssets } from '../selection/state';
import { AssetGrid } from './AssetGrid';
import { allGroups, listedGroups, SEARCH_FIELD_ID } from './listing';
import './browser.css';

const MORE_COMMANDS = [
  'import.folder',
  'assets.selectAll',
  'assets.rename',
  'assets.duplicate',
  'assets.mirror',
  'assets.join',
  'assets.split',
];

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
      hint="Search by name, type or tag, as in: hero state=walk -facing=90"
    >
      {type !== undefined && (
        <Button onClick={() => showType(editor, undefined)}>Search all types</Button>
      )}
    </EmptyState>
  );
}

export function AssetBrowser(): ReactNode {
  const editor = useEditor();
  const all = useProject(allGroups);
  const type = useLibrary((state) => state.typeFilter);
  const typed = useLibrary((state) => state.search);
  const search = useDeferredValue(typed);
  const groups = useMemo(() => listedGroups(all, type, search), [all, type, search]);
  const count = groups.reduce((sum, { assets }) => sum + assets.length, 0);
  const selected = useSelectedAssets().length;
  return (
    <>
      <div className="row studio-bar">
        <SearchField
          id={SEARCH_FIELD_ID}
          label="Search by name, type or tag"
          value={typed}
          onChange={(search) => libraryStore.set(editor, { search })}
        />
        <span className="muted numeric truncate" role="status">
          {plural(count, 'asset')}
          {selected > 0 && `, ${selected} selected`}
        </span>
        <ImportButton type={type} />
        <CommandButton id="assets.delete" />
        <Menu label="More asset commands">
          {MORE_COMMANDS.map((id) => (
            <CommandItem key={id} id={id} />
          ))}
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
