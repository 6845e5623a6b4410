import type { Project } from '../document/project';
import { LIMITS } from '../limits';
import type { Point, Rect } from '../math/geometry';
import { cellAt, CHUNK_CELLS, gridBounds, type Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import {
  isLocked,
  isShown,
  styleOf,
  TERRAIN,
  THEME,
  type Layer,
  type LayerStyle,
} from '../world/floor';
import type { Settings } from '../world/settings';
import { entitiesOf } from '../world/source';
import { entityCells, isUnlocked } from './areas';
import {
  GridWriter,
  inside,
  outside,
  rectRegion,
  RegionBuilder,
  unite,
  type Region,
} from './region';

export interface ClipLayer {
  /** The layer that takes the cells, if the floor has it. Otherwise they go by name. */
  readonly id?: string;
  readonly name: string;
  /** For the layer that is made where the floor has neither. */
  readonly style?: LayerStyle;
  readonly cells: Grid;
}

/**
 * Content that is not on the map: what a tool is about to paint, or what a selection holds. Cells use
 * the project's palette, and 0 leaves a cell as it is.
 */
export interface Clip {
  /** Holds every cell and entity, and perhaps empty cells too. */
  readonly region: Region;
  readonly terrain: Grid;
  readonly theme: Grid;
  readonly layers: readonly ClipLayer[];
  readonly entities: readonly Entity[];
}

const NO_CELLS: Grid = new Map();

export function clipOf(region: Region, content: Partial<Clip>): Clip {
  return { region, terrain: NO_CELLS, theme: NO_CELLS, layers: [], entities: [], ...content };
}

export function clipLayer(from: Layer, cells: Grid): ClipLayer {
  return { name: from.name, style: styleOf(from), cells };
}

export function isEmptyClip({ terrain, theme, layers, entities }: Clip): boolean {
  return terrain.size + theme.size + layers.length + entities.length === 0;
}

export function isEditable(layer: Layer): boolean {
  return isShown(layer) && !isLocked(layer);
}

/** The planes of a floor that an edit may change. */
export function editablePlanes(project: Project, z: number): string[] {
  return [
    TERRAIN,
    THEME,
    ...(project.floor(z)?.layers ?? []).filter(isEditable).map(({ id }) => id),
  ];
}

/** Whether all of an entity lies in a region that is shifted by so many cells. */
export function liesIn(
  settings: Settings,
  entity: Entity,
  region: Region,
  by: Point = { x: 0, y: 0 },
): boolean {
  if (cellAt(region, Math.floor(entity.x) - by.x, Math.floor(entity.y) - by.y) === 0) return false;
  const { x, y, width, height } = entityCells(settings, entity);
  if (width * height === 1) return true;
  if (width * height > region.size * CHUNK_CELLS) return false;
  return outside(rectRegion({ x: x - by.x, y: y - by.y, width, height }), region).size === 0;
}

/** Those that an edit of a region takes along. An area goes only when all of it does. */
export function entitiesIn(project: Project, z: number, region: Region): Entity[] {
  return entitiesOf(project, z).filter(
    (entity) => isUnlocked(entity) && liesIn(project.settings, entity, region),
  );
}

/** The cells that entities cover. An area too large for one edit counts as its middle. */
export function regionUnder(settings: Settings, entities: Iterable<Entity>): Region {
  const points = new GridWriter(Uint8Array);
  const areas = new RegionBuilder();
  for (const entity of entities) {
    const cells = entityCells(settings, entity);
    const count = cells.width * cells.height;
    if (count > 1 && count <= LIMITS.gestureCells) areas.addRect(cells);
    else points.set(Math.floor(entity.x), Math.floor(entity.y), 1);
  }
  return unite([areas.region, points.grid]);
}

/** Every cell of a floor that holds something which an edit may change. */
export function contentRegion(project: Project, z: number): Region {
  const entities = entitiesOf(project, z);
  return unite([
    ...editablePlanes(project, z).map((plane) => project.grid(z, plane)),
    regionUnder(project.settings, entities),
  ]);
}

/** All that lies in a region, but for hidden and locked layers and entities. */
export function takeClip(project: Project, z: number, region: Region): Clip {
  const take = (plane: string): Grid => inside(project.grid(z, plane), region);
  const layers = (project.floor(z)?.layers ?? [])
    .filter(isEditable)
    .map((layer) => ({ id: layer.id, ...clipLayer(layer, take(layer.id)) }));
  return {
    region,
    terrain: take(TERRAIN),
    theme: take(THEME),
    layers: layers.filter(({ cells }) => cells.size > 0),
    entities: entitiesIn(project, z, region),
  };
}

export function clipBounds(clip: Clip): Rect {
  return gridBounds(clip.region) ?? { x: 0, y: 0, width: 1, height: 1 };
}
