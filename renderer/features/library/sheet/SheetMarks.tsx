import type { ProjectAsset } from '@shared/assets/asset';
import { SIDES } from '@shared/assets/neighbours';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { directionOf } from '@shared/math/angle';
import type { Rect } from '@shared/math/geometry';
import { maskOf } from '@shared/tagging/sides';
import type { Slice } from '@shared/tagging/slices';
import { useMemo, type ReactNode } from 'react';
import { useEditor } from '../../../editor/store';
import { Dimmed, outlines } from '../../../ui/SheetCanvas';
import { useLibrary } from '../selection/state';
import { isPainted } from './painting';
import { pickedSlices, selectedSlices, sheetStore, type Brush } from './state';
import type { OpenSheet } from './useSheet';

const rectsOf = (slices: readonly Slice[]): string => outlines(slices.map(({ rect }) => rect));

function arrow({ x, y, width, height }: Rect, facing: number): string {
  const size = Math.min(width, height) / 6;
  const point = (turn: number, reach: number): string => {
    const step = directionOf(facing + turn);
    return `${x + width - size * 1.2 + step.x * reach} ${y + height - size * 1.2 + step.y * reach}`;
  };
  return `M${point(0, size)}L${point(135, size)}L${point(180, size / 4)}L${point(225, size)}z`;
}

/** The middle ninth of a tile, and the ninth on each side where its terrain goes on. */
function closedNinths({ x, y, width, height }: Rect, mask: number): Rect[] {
  return [{ dx: 0, dy: 0 }, ...SIDES.filter((_, side) => !(mask & (1 << side)))].map(
    ({ dx, dy }) => ({
      x: x + ((dx + 1) * width) / 3,
      y: y + ((dy + 1) * height) / 3,
      width: width / 3,
      height: height / 3,
    }),
  );
}

/** What is cut, what the game uses, and the facings. With a brush, what has been painted with it. */
function TagMarks({
  sheet,
  brush,
}: {
  readonly sheet: OpenSheet;
  readonly brush?: Brush;
}): ReactNode {
  const { slices, picture } = sheet;
  const all = rectsOf(slices);
  const having = (test: (asset: ProjectAsset) => boolean): Slice[] =>
    slices.filter(({ assets }) => assets.some(test));
  const arrows = slices.flatMap(({ rect, assets }) => {
    const facing = assets.find(({ frames }) => !frames[0]!.mirror)?.tags.facing;
    return typeof facing === 'number' ? arrow(rect, facing) : [];
  });
  const painted = brush ? having((asset) => isPainted(brush, asset)) : [];
  const ninths = ({ rect, assets }: Slice): Rect[] =>
    closedNinths(rect, maskOf(assets.find((asset) => isPainted(brush!, asset))!.tags)!);
  return (
    <>
      {slices.length > 0 && <Dimmed sheet={picture} but={all} />}
      <path className="sheet-piece" d={all} />
      <path className="sheet-used" d={rectsOf(having(({ type }) => type !== FALLBACK_TYPE))} />
      <path
        className="sheet-painted"
        d={brush?.paints === 'edges' ? outlines(painted.flatMap(ninths)) : rectsOf(painted)}
      />
      <path className="sheet-arrow" d={arrows.join('')} />
    </>
  );
}

/** Strokes of no length, whose caps keep their size at any zoom. */
function Handles({ rect: { x, y, width, height } }: { readonly rect: Rect }): ReactNode {
  const dots = SIDES.map(
    ({ dx, dy }) => `M${x + ((dx + 1) * width) / 2} ${y + ((dy + 1) * height) / 2}h0.001`,
  ).join('');
  return (
    <g strokeLinecap="square">
      <path d={dots} stroke="black" strokeWidth={7} />
      <path d={dots} stroke="white" strokeWidth={5} />
    </g>
  );
}

function PointerMarks(): ReactNode {
  const hovered = sheetStore.use((state) => state.hovered);
  const box = sheetStore.use((state) => state.box ?? state.boxed);
  const rect = box ?? hovered?.rect;
  return rect && <path className={box ? 'sheet-box' : 'sheet-hovered'} d={outlines([rect])} />;
}

export function SheetMarks({ sheet }: { readonly sheet: OpenSheet }): ReactNode {
  const editor = useEditor();
  const tool = sheetStore.use((state) => state.tool);
  const brush = sheetStore.use((state) => (state.tool === 'paint' ? state.brush : undefined));
  const selection = useLibrary((state) => state.selection);
  const marks = useMemo(() => <TagMarks sheet={sheet} brush={brush} />, [sheet, brush]);
  sheetStore.use((state) => state.picked);
  const selected =
    tool === 'slices'
      ? pickedSlices(editor, sheet.slices)
      : selectedSlices(sheet.slices, selection);
  return (
    <>
      {marks}
      {tool !== 'paint' && selected.length > 0 && (
        <g opacity={0.55}>
          <Dimmed sheet={sheet.picture} but={rectsOf(selected)} />
        </g>
      )}
      {tool !== 'paint' && <path className="sheet-selected" d={rectsOf(selected)} />}
      {tool === 'slices' && selected.length === 1 && <Handles rect={selected[0]!.rect} />}
      <PointerMarks />
    </>
  );
}
