import type { Stamp } from '@shared/document/stamp';
import { contains, spanning, type Point } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { chooseBrush, usePainter } from '../../editor/map/state';
import { RowPictures } from '../../editor/RowPictures';
import { useEditor } from '../../editor/store';
import { takeArrow } from '../../ui/arrows';
import { sheetStamp, type Sheet } from './sheets';

/** In CSS pixels. A sheet that is too wide for the large cell takes the small one, and then scrolls. */
export const TILE_CELL = 32;
const SMALL_CELL = 16;
const TITLE_HEIGHT = 24;

interface Line {
  readonly sheet: Sheet;
  /** -1 is the sheet's title. */
  readonly y: number;
}

interface Pick {
  readonly sheet: Sheet;
  readonly from: Point;
  readonly to: Point;
  readonly stamp: Stamp;
}

/** Where an arrow key leads: within a sheet, or past its top or bottom into the next one. */
function stepFrom(
  sheets: readonly Sheet[],
  pick: Pick | undefined,
  step: Point,
  stay: boolean,
): [Sheet, Point] {
  const index = sheets.findIndex(({ key }) => key === pick?.sheet.key);
  if (!pick || index < 0) return [sheets[0]!, { x: 0, y: 0 }];
  const { rows, columns } = pick.sheet;
  const y = pick.to.y + step.y;
  const next = !stay && (y < 0 || y >= rows) && sheets[index + step.y];
  if (next) return [next, { x: 0, y: step.y > 0 ? 0 : next.rows - 1 }];
  return [pick.sheet, { x: clamp(pick.to.x + step.x, 0, columns - 1), y: clamp(y, 0, rows - 1) }];
}

interface CellsProps {
  readonly line: Line;
  /** The columns in sight. */
  readonly first: number;
  readonly length: number;
  readonly size: number;
  readonly isPicked: (line: Line, x: number) => boolean;
  readonly onPoint: (event: PointerEvent, line: Line, x: number) => void;
}

function Cells({ line, first, length, size, isPicked, onPoint }: CellsProps): ReactNode {
  const assets = useMemo(
    () => Array.from({ length }, (_, at) => line.sheet.at(first + at, line.y)),
    [line, first, length],
  );
  return (
    <>
      <RowPictures assets={assets} size={size} pitch={size} ratio={devicePixelRatio} />
      {assets.map((asset, at) => (
        <div
          key={first + at}
          role="gridcell"
          className="sheet-cell"
          style={{ width: size }}
          title={asset?.name}
          aria-selected={isPicked(line, first + at)}
          onPointerDown={(event) => onPoint(event, line, first + at)}
          onPointerEnter={(event) => onPoint(event, line, first + at)}
        />
      ))}
    </>
  );
}

/** Click a tile, or drag over several, to take them as the brush. */
export function SheetList({
  sheets,
  width,
}: {
  readonly sheets: readonly Sheet[];
  readonly width: number;
}): ReactNode {
  const editor = useEditor();
  const scroller = useRef<HTMLDivElement>(null);
  const [pick, setPick] = useState<Pick>();
  const [left, setLeft] = useState(0);
  const inHand = usePainter(({ brush }) => brush.kind === 'stamp' && brush.stamp === pick?.stamp);
  const lines = useMemo(
    () =>
      sheets.flatMap((sheet): Line[] =>
        Array.from({ length: sheet.rows + 1 }, (_, index) => ({ sheet, y: index - 1 })),
      ),
    [sheets],
  );
  const cellOf = (sheet: Sheet): number =>
    sheet.columns * TILE_CELL <= width ? TILE_CELL : SMALL_CELL;
  const heightOf = ({ sheet, y }: Line): number => (y < 0 ? TITLE_HEIGHT : cellOf(sheet));
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => heightOf(lines[index]!),
    getItemKey: (index) =>
      `${lines[index]!.sheet.key} ${lines[index]!.y} ${heightOf(lines[index]!)}`,
  });

  // A sheet that has just come in is the one that is wanted.
  const listed = useRef(sheets);
  useEffect(() => {
    const known = new Set(listed.current.map(({ key }) => key));
    listed.current = sheets;
    const index = lines.findIndex(
      ({ sheet }) => !known.has(sheet.key) && !sheet.key.startsWith('type:'),
    );
    if (index >= 0) list.scrollToIndex(index, { align: 'start' });
  }, [sheets, lines, list]);

  function take(sheet: Sheet, to: Point, extend: boolean): void {
    const from = extend && pick?.sheet.key === sheet.key ? pick.from : to;
    const stamp = sheetStamp(sheet, spanning(from, to));
    setPick({ sheet, from, to, stamp });
    if (stamp.palette.length > 1) chooseBrush(editor, { kind: 'stamp', stamp });
  }

  function point(event: PointerEvent, { sheet, y }: Line, x: number): void {
    if (event.type === 'pointerdown' && event.button === 0) take(sheet, { x, y }, event.shiftKey);
    else if (event.buttons === 1 && pick?.sheet.key === sheet.key) take(sheet, { x, y }, true);
  }

  function steer(event: KeyboardEvent): void {
    const step = takeArrow(event);
    if (!step) return;
    const [sheet, to] = stepFrom(sheets, pick, step, event.shiftKey);
    take(sheet, to, event.shiftKey);
    list.scrollToIndex(lines.findIndex((line) => line.sheet.key === sheet.key && line.y === to.y));
    const size = cellOf(sheet);
    scroller.current!.scrollLeft = clamp(left, (to.x + 1) * size - width, to.x * size);
  }

  const isPicked = ({ sheet, y }: Line, x: number): boolean =>
    inHand && pick?.sheet.key === sheet.key && contains(spanning(pick.from, pick.to), x, y);

  return (
    <div
      ref={scroller}
      className="sheet-list scroll grow"
      role="grid"
      aria-label="Tiles"
      aria-multiselectable
      tabIndex={0}
      onKeyDown={steer}
      onScroll={({ currentTarget }) => setLeft(currentTarget.scrollLeft)}
    >
      <div
        style={{
          height: list.getTotalSize(),
          width: sheets.reduce((most, sheet) => Math.max(most, sheet.columns * cellOf(sheet)), 0),
        }}
      >
        {list.getVirtualItems().map(({ key, index, start, size }) => {
          const line = lines[index]!;
          // A sheet may be hundreds of tiles wide, so only the columns in sight are made.
          const first = Math.floor(left / size);
          const length =
            line.y < 0 ? 0 : Math.min(line.sheet.columns - first, Math.ceil(width / size) + 2);
          const place = { top: start, left: line.y < 0 ? left : first * size, height: size };
          return (
            <div key={key} role="row" className="sheet-line" style={place}>
              {line.y < 0 && (
                <span className="heading" role="rowheader">
                  {line.sheet.title}
                </span>
              )}
              {length > 0 && <Cells {...{ line, first, length, size, isPicked }} onPoint={point} />}
            </div>
          );
        })}
      </div>
    </div>
  );
}
