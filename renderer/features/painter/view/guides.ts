import type { Project } from '@shared/document/project';
import { pitsOn, type Pits } from '@shared/edit/pits';
import { cellsWhere, forEachRun } from '@shared/edit/region';
import { stairsInGrid } from '@shared/edit/stairs';
import type { Rect, Size } from '@shared/math/geometry';
import {
  cellAt,
  CHUNK_SIZE,
  chunkKeysIn,
  forEachCell,
  type Cells,
  type Grid,
} from '@shared/world/chunk';
import { TERRAIN, THEME } from '@shared/world/floor';
import { stairDestination } from '@shared/world/source';
import { isBaseTerrain, isVoid, stairStep, terrainRows } from '@shared/world/terrain';
import type { Editor } from '../../../editor/editor';
import { COLORS } from '../../../editor/map/colors';
import type { Pen } from '../../../editor/map/pen';
import { painterStore } from '../../../editor/map/state';
import { preferences } from '../../../platform/appStore';

/** Lines closer than this, in CSS pixels, would hide the art. */
const CLOSEST_LINES = 10;
/** Marks on single cells show from this many CSS pixels a cell. */
const SMALLEST_MARKED_CELL = 8;
const SMALLEST_LABELLED_CELL = 24;

/** What the map shows besides the floor itself. */
export const useGuides = preferences('painter.guides', {
  grid: true,
  screens: false,
  floorBelow: true,
  floorAbove: false,
  animation: true,
  light: true,
});

function drawGrid(pen: Pen, { width, height }: Size, color: string): boolean {
  if (Math.min(width, height) * pen.cellSize < CLOSEST_LINES) return false;
  const { area } = pen.frame;
  const lines: Rect[] = [];
  for (let x = Math.ceil(area.x / width) * width; x < area.x + area.width; x += width)
    lines.push({ ...area, x, width: 0 });
  for (let y = Math.ceil(area.y / height) * height; y < area.y + area.height; y += height)
    lines.push({ ...area, y, height: 0 });
  pen.rules(lines, color);
  return true;
}

function chunksInView({ frame }: Pen, project: Project, plane: string, z = frame.z): Grid {
  const grid = project.grid(z, plane);
  const visible = new Map<number, Cells>();
  for (const key of chunkKeysIn(frame.area)) if (grid.has(key)) visible.set(key, grid.get(key)!);
  return visible;
}

function tint(pen: Pen, cells: Grid, color: string, opacity: number): void {
  const runs: Rect[] = [];
  forEachRun(cells, (run) => runs.push(run));
  pen.fill(runs, color, opacity);
}

/** Marks what has no art to show it: painted themes, hidden or invisible terrain, and a bare facing. */
function drawUnseenCells(editor: Editor, pen: Pen, project: Project): void {
  const { brush } = painterStore.get(editor);
  if (brush.kind === 'theme') tint(pen, chunksInView(pen, project, THEME), COLORS.theme, 0.16);
  const isHidden = project.floor(pen.frame.z)?.hideTerrain;
  if (isHidden && brush.kind !== 'terrain') return;
  const terrain = chunksInView(pen, project, TERRAIN);
  for (const row of terrainRows(project.settings)) {
    const hasArt = !isHidden && !row.invisible && project.library.first(row.type ?? '');
    const needsArrow = row.facing !== undefined && !hasArt;
    if (isVoid(row.value) || !(isHidden || row.invisible || needsArrow)) continue;
    const cells = cellsWhere(terrain, (value) => value === row.value);
    if (row.invisible) pen.region(cells, row.color, undefined, 0.3);
    else if (isHidden && !isBaseTerrain(row.value)) tint(pen, cells, row.color, 0.45);
    else if (isHidden && row.blocksWalking) tint(pen, cells, COLORS.refusal, 0.3);
    else if (isHidden) tint(pen, cells, COLORS.path, 0.08);
    if (needsArrow && pen.cellSize >= SMALLEST_LABELLED_CELL)
      forEachCell(cells, (x, y) =>
        pen.label('→↑←↓'[row.facing! / 90]!, { x: x + 0.5, y: y + 0.75 }, COLORS.cursor),
      );
  }
}

/** Says where each stair leads. */
function drawStairMarks(pen: Pen, project: Project): void {
  for (const { x, y, z, terrain } of stairsInGrid(
    chunksInView(pen, project, TERRAIN),
    pen.frame.z,
  )) {
    const destination = stairDestination(project, x, y, z);
    if (destination === undefined) pen.box({ x, y, width: 1, height: 1 }, COLORS.refusal);
    else if (pen.cellSize >= SMALLEST_LABELLED_CELL) {
      pen.label(
        `${stairStep(terrain) > 0 ? '↑' : '↓'} ${destination}`,
        { x: x + 0.5, y },
        COLORS.link,
      );
    }
  }
}

/** Outlines where the pits above end, and the pits that end nowhere. The one under the pointer is explained. */
function drawPitMarks(editor: Editor, pen: Pen, project: Project): void {
  const { z } = pen.frame;
  const { hover } = painterStore.get(editor);
  const pitsAt = (floor: number): Pits =>
    pitsOn(project, floor, chunksInView(pen, project, TERRAIN, floor));
  const { leading, bottomless } = pitsAt(z);
  const landings = pitsAt(z + 1).leading;
  pen.region(landings, COLORS.link);
  pen.region(bottomless, COLORS.refusal, undefined, 0);
  for (const [cells, text, color] of [
    [bottomless, 'No landing below: it hurts, and puts the hero back', COLORS.refusal],
    [leading, `↓ ${z - 1}`, COLORS.link],
    [landings, `A pit of floor ${z + 1} ends here`, COLORS.link],
  ] as const) {
    if (hover && cellAt(cells, hover.x, hover.y))
      return pen.label(text, { x: hover.x + 0.5, y: hover.y }, color);
  }
}

export function drawGuides(editor: Editor, pen: Pen, project: Project): void {
  const { grid, screens } = useGuides.getState();
  if (grid && !drawGrid(pen, { width: 1, height: 1 }, COLORS.grid)) {
    drawGrid(pen, { width: CHUNK_SIZE, height: CHUNK_SIZE }, COLORS.grid);
  }
  if (screens) drawGrid(pen, project.settings.screen, COLORS.screenGrid);
  if (pen.cellSize < SMALLEST_MARKED_CELL) return;
  drawUnseenCells(editor, pen, project);
  drawStairMarks(pen, project);
  drawPitMarks(editor, pen, project);
}
