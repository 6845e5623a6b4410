import type { Project } from '@shared/document/project';
import { DrawList } from '@shared/draw/drawList';
import { drawEntities } from '@shared/draw/entities';
import { regionUnder } from '@shared/edit/clip';
import type { Region } from '@shared/edit/region';
import { grow } from '@shared/math/geometry';
import type { Conflict } from '@shared/merge/conflict';
import { groundBounds } from '@shared/world/bounds';
import { gridBounds } from '@shared/world/chunk';
import { mapIdOf } from '@shared/world/map';
import { entitiesOf } from '@shared/world/source';
import { useEffect, useRef, type ReactNode } from 'react';
import { paintToCanvas } from '../../draw/canvas';
import { GroundCache } from '../../draw/groundCache';
import { COLORS } from '../../editor/map/colors';
import { outlineOf } from '../../editor/map/outline';
import { useEditor } from '../../editor/store';
import { fitScale } from '../../ui/pixelCanvas';

/** In CSS pixels. */
const [WIDTH, HEIGHT] = [340, 240];
const LARGEST_CELL = 32;
/** In cells. */
const SURROUNDINGS = 3;

interface Spot {
  readonly world: Project;
  readonly z: number;
  readonly cells: Region;
}

/** Where a conflict lies in one side's result, if it is on the map there. */
export function spotOf(project: Project, conflict: Conflict): Spot | undefined {
  const entity = project.entities.get(conflict.entity ?? '');
  const floor = project.table('floors').get(entity?.floor ?? conflict.floor ?? '');
  if (!floor) return undefined;
  const cells = conflict.cells ?? regionUnder(project.settings, entity ? [entity] : []);
  return { world: project.inMap(mapIdOf(floor)), z: floor.z, cells };
}

/** The map round a conflict, with what differs outlined. */
export function ConflictPicture({ world, z, cells }: Spot): ReactNode {
  const { sprites } = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [WIDTH * devicePixelRatio, HEIGHT * devicePixelRatio];

  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    const scene = { world, sprites };
    const ground = new GroundCache(scene);
    const box = grow(
      gridBounds(cells) ?? groundBounds(world, z) ?? { x: 0, y: 0, width: 1, height: 1 },
      SURROUNDINGS,
    );
    const cellPixels = Math.min(LARGEST_CELL * devicePixelRatio, fitScale(box, { width, height }));
    const left = box.x + (box.width - width / cellPixels) / 2;
    const top = box.y + (box.height - height / cellPixels) / 2;
    const paint = (): void => {
      context.reset();
      ground.paint(
        context,
        { z, left, top, cellPixels, width, height },
        { firstBudgetMs: Infinity },
      );
      const list = new DrawList(scene);
      sprites.budget.showing(canvas, () => drawEntities(list, entitiesOf(world, z)));
      const scale = cellPixels / world.settings.tileSize;
      context.setTransform(scale, 0, 0, scale, -left * cellPixels, -top * cellPixels);
      paintToCanvas(context, list.items);
      context.resetTransform();
      context.fillStyle = COLORS.selection;
      for (const edge of cells.size > 0 ? outlineOf(cells).edges : []) {
        const [x, y] = [(edge.x - left) * cellPixels, (edge.y - top) * cellPixels];
        context.fillRect(x - 1, y - 1, edge.width * cellPixels + 2, edge.height * cellPixels + 2);
      }
    };
    paint();
    const stops = [
      ground.changed.subscribe(paint),
      sprites.changed.subscribe(paint),
      () => ground.dispose(),
      () => sprites.budget.release(canvas),
    ];
    return () => stops.forEach((stop) => stop());
  }, [world, sprites, z, cells, width, height]);

  return (
    <canvas ref={canvas} width={width} height={height} style={{ width: WIDTH, height: HEIGHT }} />
  );
}
