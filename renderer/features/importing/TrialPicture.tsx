import { Project } from '@shared/document/project';
import { DrawList } from '@shared/draw/drawList';
import { drawEntities } from '@shared/draw/entities';
import { cellsWhere, forEachRun } from '@shared/edit/region';
import { cellOf, spanning, type Point, type Rect } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { groundBounds } from '@shared/world/bounds';
import { isShown, TERRAIN } from '@shared/world/floor';
import { entitiesOf } from '@shared/world/source';
import { isFloor, isVoid, isWall, terrainRows, type TerrainRow } from '@shared/world/terrain';
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { paintFigures } from '../../draw/figures';
import { NEW_FLOOR_BUDGET_MS } from '../../draw/frameBudget';
import { GroundCache } from '../../draw/groundCache';
import { COLORS } from '../../editor/map/colors';
import { outlineOf } from '../../editor/map/outline';
import { useEditor } from '../../editor/store';
import { fitScale, tokenColor } from '../../ui/pixelCanvas';
import type { Picking } from './mapChoices';

/** In CSS pixels. */
const [WIDTH, HEIGHT] = [520, 340];
const LARGEST_CELL = 48;
const WHEEL_ZOOM = 1.25;
const TINT_OPACITY = 0.5;
/** In CSS pixels. With smaller cells, outlines would hide the map. */
const SMALLEST_OUTLINED_CELL = 4;

/** The colour that stands for a terrain over the picture. Plain ground has none. */
export function tintOf({ value, color }: Pick<TerrainRow, 'value' | 'color'>): string | undefined {
  if (isVoid(value) || isFloor(value)) return undefined;
  return isWall(value) ? COLORS.refusal : color;
}

/** The cell at the top left, and the CSS pixels in a cell. */
interface View extends Point {
  readonly cell: number;
}

function fitted(world: Project, z: number): View {
  const box = groundBounds(world, z) ?? { x: 0, y: 0, width: 1, height: 1 };
  const cell = Math.min(LARGEST_CELL, fitScale(box, { width: WIDTH, height: HEIGHT }));
  return {
    x: box.x + (box.width - WIDTH / cell) / 2,
    y: box.y + (box.height - HEIGHT / cell) / 2,
    cell,
  };
}

/** Dark and light diagonals, of one width on the screen at any zoom. */
function stripes(context: CanvasRenderingContext2D, cell: number): CanvasPattern {
  const side = 6;
  const swatch = new OffscreenCanvas(side, side).getContext('2d')!;
  for (let x = 0; x < side; x++) {
    ['white', 'black'].forEach((color, shift) => {
      swatch.fillStyle = color;
      swatch.fillRect(x, (2 * side - x + shift) % side, 1, 1);
    });
  }
  const pattern = context.createPattern(swatch.canvas, 'repeat')!;
  pattern.setTransform(new DOMMatrix().scale(1 / cell));
  return pattern;
}

/** Art may be of any colour, so each terrain is outlined too, and one that blocks is striped. `cell` is in CSS pixels. */
function paintTerrain(
  context: CanvasRenderingContext2D,
  world: Project,
  z: number,
  cell: number,
): void {
  const terrain = world.grid(z, TERRAIN);
  for (const row of terrainRows(world.settings)) {
    const color = tintOf(row);
    if (!color) continue;
    const cells = cellsWhere(terrain, (value) => value === row.value);
    Object.assign(context, { fillStyle: color, globalAlpha: TINT_OPACITY });
    context.beginPath();
    forEachRun(cells, ({ x, y, width, height }) => context.rect(x, y, width, height));
    context.fill();
    if (row.blocksWalking) {
      context.fillStyle = stripes(context, cell);
      context.fill();
    }
    if (cell < SMALLEST_OUTLINED_CELL) continue;
    Object.assign(context, { fillStyle: COLORS.cursor, globalAlpha: 0.8 });
    for (const { x, y, width, height } of outlineOf(cells).edges)
      context.fillRect(x - 0.5 / cell, y - 0.5 / cell, width + 1 / cell, height + 1 / cell);
  }
  context.globalAlpha = 1;
}

interface TrialPictureProps {
  readonly world: Project;
  readonly z: number;
  /** Given the cell that was clicked, or those that were dragged over with Shift or Ctrl. */
  readonly onPick?: (cells: Rect, how: Picking) => void;
}

/** A floor as it would come in, with its terrain tinted. The wheel zooms, and a drag pans. */
export function TrialPicture({ world, z, onPick }: TrialPictureProps): ReactNode {
  const { sprites } = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState(() => fitted(world, z));
  const [box, setBox] = useState<Rect>();
  const [farthest] = useState(view.cell);
  const press = useRef<{ at: Point; view: View; moved: boolean; how: Picking }>(undefined);
  const [width, height] = [WIDTH * devicePixelRatio, HEIGHT * devicePixelRatio];
  const [ground, setGround] = useState<GroundCache>();

  useEffect(() => {
    const cache = new GroundCache({ world, sprites });
    setGround(cache);
    return () => cache.dispose();
  }, [world, sprites]);

  useEffect(() => {
    if (!ground) return;
    const context = canvas.current!.getContext('2d')!;
    const cellPixels = view.cell * devicePixelRatio;
    const [left, top] = [view.x, view.y];
    let frame = 0;
    const scaleBy = (scale: number): void =>
      context.setTransform(scale, 0, 0, scale, -left * cellPixels, -top * cellPixels);
    const paint = (): void => {
      context.reset();
      context.fillStyle = world.floor(z)?.background ?? tokenColor('void');
      context.fillRect(0, 0, width, height);
      const { againIn, complete } = ground.paint(
        context,
        { z, left, top, cellPixels, width, height },
        { firstBudgetMs: NEW_FLOOR_BUDGET_MS },
      );
      const list = new DrawList({ world, sprites });
      sprites.budget.showing(canvas, () => drawEntities(list, entitiesOf(world, z)));
      scaleBy(cellPixels / world.settings.tileSize);
      paintFigures(context, list.items, {
        scene: list.scene,
        time: 0,
        z,
        shows: isShown,
        origin: { x: 0, y: 0 },
      });
      scaleBy(cellPixels);
      paintTerrain(context, world, z, view.cell);
      Object.assign(context, { strokeStyle: COLORS.selection, lineWidth: 2 / view.cell });
      if (box) context.strokeRect(box.x, box.y, box.width, box.height);
      canvas.current!.ariaBusy = String(!complete);
      if (againIn === 0) repaint();
    };
    const repaint = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(paint);
    };
    repaint();
    const stops = [
      ground.changed.subscribe(repaint),
      sprites.changed.subscribe(repaint),
      () => cancelAnimationFrame(frame),
      () => sprites.budget.release(canvas),
    ];
    return () => stops.forEach((stop) => stop());
  }, [world, ground, sprites, z, view, box, width, height]);

  const pointOf = ({ nativeEvent }: MouseEvent): Point => ({
    x: nativeEvent.offsetX,
    y: nativeEvent.offsetY,
  });

  const cellUnder = ({ x, y }: Point): Point =>
    cellOf({ x: view.x + x / view.cell, y: view.y + y / view.cell });

  return (
    <canvas
      ref={canvas}
      className="trial-picture"
      role="img"
      aria-label="The map with its terrain"
      width={width}
      height={height}
      style={{ width: WIDTH, height: HEIGHT, cursor: onPick ? 'crosshair' : 'grab' }}
      onWheel={(event) => {
        const { x, y } = pointOf(event);
        const cell = clamp(
          view.cell * WHEEL_ZOOM ** -Math.sign(event.deltaY),
          farthest,
          LARGEST_CELL,
        );
        const shift = 1 / view.cell - 1 / cell;
        setView(
          cell === farthest
            ? fitted(world, z)
            : { x: view.x + x * shift, y: view.y + y * shift, cell },
        );
      }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        const at = pointOf(event);
        const how = event.shiftKey ? 'wall' : event.ctrlKey || event.metaKey ? 'floor' : 'toggle';
        press.current = { at, view, moved: false, how };
        if (how !== 'toggle' && onPick) setBox(spanning(cellUnder(at), cellUnder(at)));
      }}
      onPointerMove={(event) => {
        if (!press.current) return;
        const { at, view: from } = press.current;
        if (box) return setBox(spanning(cellUnder(at), cellUnder(pointOf(event))));
        const [dx, dy] = [pointOf(event).x - at.x, pointOf(event).y - at.y];
        if ((press.current.moved ||= Math.hypot(dx, dy) > 4))
          setView({ ...from, x: from.x - dx / from.cell, y: from.y - dy / from.cell });
      }}
      onPointerUp={(event) => {
        const cell = cellUnder(pointOf(event));
        if (press.current?.moved === false && event.button === 0)
          onPick?.(box ?? spanning(cell, cell), press.current.how);
        setBox(undefined);
        press.current = undefined;
      }}
    />
  );
}
