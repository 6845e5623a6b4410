import { DrawList } from '@shared/draw/drawList';
import { drawFloor } from '@shared/draw/floor';
import { landingCells } from '@shared/edit/landings';
import { floorAt } from '@shared/edit/newFloor';
import { GridWriter } from '@shared/edit/region';
import { footprint } from '@shared/edit/shapes';
import { landingOf, type Stair } from '@shared/edit/stairs';
import { grow, type Rect } from '@shared/math/geometry';
import { floorLabel, isShown, TERRAIN } from '@shared/world/floor';
import { terrainAt, type Scene } from '@shared/world/source';
import { paintToCanvas } from '../../../draw/canvas';
import type { Editor } from '../../../editor/editor';
import { sceneWith } from '../../../editor/map/clipScene';
import { COLORS } from '../../../editor/map/colors';
import type { Pen } from '../../../editor/map/pen';

const INSET_CELLS = 7;
/** In CSS pixels. */
const INSET_CELL_SIZE = 16;
const MARGIN = 5;
const GAP = 20;

/** The landing's floor, with the stair and its landing as a click would leave them. */
function sceneAfter(editor: Editor, landing: Stair, area: Rect, isRefused: boolean): Scene {
  const { world } = editor;
  const terrain = new GridWriter(Uint8Array);
  const around = grow(area, 1);
  for (let y = around.y; y < around.y + around.height; y++) {
    for (let x = around.x; x < around.x + around.width; x++)
      terrain.set(x, y, terrainAt(world, x, y, landing.z));
  }
  for (const cell of isRefused ? [] : [landing, ...landingCells(world, landing)])
    terrain.set(cell.x, cell.y, cell.terrain);
  const floor = floorAt(world, landing.z);
  return sceneWith(editor, floor, (plane) =>
    plane === TERRAIN ? terrain.grid : world.grid(landing.z, plane),
  );
}

/** Beside the stair, on the side that has room, in tiles. */
function insetBox({ frame: { area }, cellSize }: Pen, { x, y }: Stair): Rect {
  const [side, gap] = [(INSET_CELLS * INSET_CELL_SIZE) / cellSize, GAP / cellSize];
  const fitsRight = x + 1 + gap + side < area.x + area.width;
  const fitsAbove = y - side - 2 * gap > area.y;
  return {
    x: fitsRight ? x + 1 + gap : x - gap - side,
    y: fitsAbove ? y - side - gap / 2 : y + 1 + gap,
    width: side,
    height: side,
  };
}

/** A small window on the other floor, which shows where a stair would come out. */
export function drawLandingInset(editor: Editor, pen: Pen, stair: Stair, isRefused: boolean): void {
  const { context, frame } = pen;
  const { world } = editor;
  const landing = landingOf(stair);
  const area = footprint(landing, INSET_CELLS);
  const list = new DrawList(sceneAfter(editor, landing, area, isRefused));
  drawFloor(list, landing.z, area, isShown);

  const box = insetBox(pen, stair);
  const corner = pen.onCanvas(box);
  const { tileSize } = world.settings;
  const scale = (INSET_CELL_SIZE * frame.ratio) / tileSize;
  pen.fill([grow(box, MARGIN / pen.cellSize)], COLORS.shade);
  context.save();
  context.setTransform(scale, 0, 0, scale, Math.round(corner.x), Math.round(corner.y));
  context.beginPath();
  context.rect(0, 0, INSET_CELLS * tileSize, INSET_CELLS * tileSize);
  context.clip();
  paintToCanvas(
    context,
    list.items.map((item) => ({
      ...item,
      x: item.x - area.x * tileSize,
      y: item.y - area.y * tileSize,
    })),
  );
  context.restore();

  const color = isRefused ? COLORS.refusal : COLORS.link;
  const floor = world.floor(landing.z);
  pen.box(box, color);
  pen.box(grow(box, (-box.width / INSET_CELLS) * (INSET_CELLS >> 1)), color);
  pen.label(
    floor ? floorLabel(floor) : `New floor ${landing.z}`,
    { x: box.x + box.width / 2, y: box.y - MARGIN / pen.cellSize },
    color,
  );
}
