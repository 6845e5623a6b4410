import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import type { Stamp } from '@shared/document/stamp';
import { contains, spanning, type Point } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { chooseBrush, usePainter } from '../../editor/map/state';
import { useEditor } from '../../editor/store';
import { AssetThumb } from '../../editor/Thumb';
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
  const next = !stay && !rows[y] && sheets[index + step.y];
  if (next) return [next, { x: 0, y: step.y > 0 ? 0 : next.rows.length - 1 }];
  return [
    pick.sheet,
    { x: clamp(pick.to.x + step.x, 0, columns - 1), y: clamp(y, 0, rows.length - 1) },
  ];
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
  const inHand = usePainter(({ brush }) => brush.kind === 'stamp' && brush.stamp === pick?.stamp);
  const lines = useMemo(
    () => sheets.flatMap((sheet): Line[] => [-1, ...sheet.rows.keys()].map((y) => ({ sheet, y }))),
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
    >
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ key, index, start, size }) => {
          const line = lines[index]!;
          return (
            <div key={key} role="row" className="sheet-line" style={{ top: start, height: size }}>
              {line.y < 0 && (
                <span className="heading" role="rowheader">
                  {line.sheet.title}
                </span>
              )}
              {line.sheet.rows[line.y]?.map((asset, x) => (
                <div
                  key={x}
                  role="gridcell"
                  className="sheet-cell"
                  style={{ width: size }}
                  title={asset?.name}
                  aria-selected={isPicked(line, x)}
                  onPointerDown={(event) => point(event, line, x)}
                  onPointerEnter={(event) => point(event, line, x)}
                >
                  {asset && <AssetThumb asset={asset} size={size} />}
                </div>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}
