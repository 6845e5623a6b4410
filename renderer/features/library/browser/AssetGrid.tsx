import { isSprite, type ProjectAsset } from '@shared/assets/asset';
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  memo,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { RowPictures } from '../../../editor/RowPictures';
import { useEditor } from '../../../editor/store';
import { useContextMenu } from '../../../ui/Menu';
import { useDeviceSize } from '../../../ui/pixelCanvas';
import { useLibrary } from '../selection/state';
import { AssetCell, cellId } from './AssetCell';
import { cellWidth, rowHeight, usePictureSize } from './cellSize';
import { selectGroups, type Groups } from './listing';
import { AssetMenuItems } from './menus';
import { pickByKey, pickByPointer } from './picking';
import { isHeading, layOutRows, rowOf, type Row } from './rows';

const HEADING_HEIGHT = 26;

interface AssetGridProps {
  readonly groups: Groups;
  readonly headings: boolean;
}

function Heading({ group }: Pick<Row, 'group'>): ReactNode {
  const editor = useEditor();
  return (
    <span
      className="heading"
      title="Select this type"
      onClick={() => selectGroups(editor, [group])}
    >
      {group.type} <span className="count numeric">{group.assets.length}</span>
    </span>
  );
}

interface AssetRowProps {
  readonly row: Row;
  readonly listed: readonly ProjectAsset[];
  readonly selected: ReadonlySet<string>;
  readonly cursor: string | undefined;
  readonly ratio: number;
}

const AssetRow = memo(function AssetRow(props: AssetRowProps): ReactNode {
  const { row, listed, selected, cursor, ratio } = props;
  const editor = useEditor();
  const { library } = editor.world;
  const pictureSize = usePictureSize();
  const assets = useMemo(() => listed.slice(row.start, row.start + row.count), [listed, row]);
  const press = useCallback(
    (event: PointerEvent, asset: ProjectAsset) => pickByPointer(editor, event, listed, asset),
    [editor, listed],
  );
  return (
    <>
      <RowPictures
        assets={assets}
        size={pictureSize}
        pitch={cellWidth(pictureSize)}
        ratio={ratio}
      />
      {assets.map((asset, column) => (
        <AssetCell
          key={column}
          asset={asset}
          selected={selected.has(asset.id)}
          isCursor={asset.id === cursor}
          aside={!!asset.starter && isSprite(asset) && !library.first(asset.type)?.starter}
          pictureSize={pictureSize}
          onPress={press}
        />
      ))}
    </>
  );
});

/** Only the rows in view exist, however many assets there are. */
export function AssetGrid({ groups, headings }: AssetGridProps): ReactNode {
  const editor = useEditor();
  const scroller = useRef<HTMLDivElement>(null);
  const { width, height, ratio } = useDeviceSize(scroller);
  const size = usePictureSize();
  const columns = Math.max(1, Math.floor(width / ratio / cellWidth(size)));
  const [openMenu, menu] = useContextMenu('Asset commands', <AssetMenuItems />);
  const listed = useMemo(() => groups.flatMap(({ assets }) => assets), [groups]);
  const rows = useMemo(() => layOutRows(groups, columns, headings), [groups, columns, headings]);
  const selection = useLibrary((state) => state.selection);
  const cursor = useLibrary((state) => state.cursor);
  const selected = useMemo(() => new Set(selection), [selection]);
  const virtualizer = useVirtualizer({
    count: width > 0 ? rows.length : 0,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => (isHeading(rows[index]!) ? HEADING_HEIGHT : rowHeight(size)),
    // A new function makes it measure again, which new rows call for.
    getItemKey: useCallback(
      (index: number) => `${rows[index]!.start} ${isHeading(rows[index]!) ? 0 : size}`,
      [rows, size],
    ),
    overscan: 1,
    // New rows are made in a task of their own, not in the frame that scrolls.
    useFlushSync: false,
    paddingStart: 4,
  });

  // The view follows the cursor when that moves, and stays put through edits.
  const followed = useRef('');
  useEffect(() => {
    const place = `${cursor} ${columns}`;
    if (width === 0 || followed.current === place) return;
    const index = listed.findIndex(({ id }) => id === cursor);
    // It may be listed a moment later, when a search that hid it has been cleared.
    if (index < 0) return;
    followed.current = place;
    virtualizer.scrollToIndex(rowOf(rows, index));
  }, [cursor, columns, width, listed, rows, virtualizer]);

  const items = virtualizer.getVirtualItems();
  // Rows that scroll out are reused for those that scroll in, canvases and all.
  const slots = Math.max(items.length, Math.ceil(height / ratio / rowHeight(size)) + 3);
  return (
    <>
      <div
        ref={scroller}
        className="asset-grid grow"
        role="listbox"
        aria-label="Assets"
        aria-multiselectable
        aria-activedescendant={cursor && cellId(cursor)}
        tabIndex={0}
        style={{ '--picture-size': `${size}px` } as CSSProperties}
        onKeyDown={(event) => pickByKey(editor, event, listed, rows)}
        onContextMenu={openMenu}
      >
        <div role="presentation" style={{ height: virtualizer.getTotalSize() }}>
          {items.map(({ index, start, size }) => (
            <div
              key={index % slots}
              className="asset-row"
              role="presentation"
              style={{ top: start, height: size }}
            >
              {isHeading(rows[index]!) ? (
                <Heading group={rows[index]!.group} />
              ) : (
                <AssetRow
                  row={rows[index]!}
                  listed={listed}
                  selected={selected}
                  cursor={cursor}
                  ratio={ratio}
                />
              )}
            </div>
          ))}
        </div>
      </div>
      {menu}
    </>
  );
}
