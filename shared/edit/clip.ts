import type { Project } from '../document/project';
import type { Rect } from '../math/geometry';
import { cellAt, gridBounds, type Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import { isShown, TERRAIN, THEME, type Layer } from '../world/floor';
import { entitiesOf } from '../world/source';
import { GridWriter, inside, unite, type Region } from './region';

export interface ClipLayer {
  /** The layer that takes the cells, if the floor has it. Otherwise they go by name. */
  readonly id?: string;
  readonly name: string;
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

export function isEmptyClip({ terrain, theme, layers, entities }: Clip): boolean {
  return terrain.size + theme.size + layers.length + entities.length === 0;
}

export function isEditable(layer: Layer): boolean {
  return isShown(layer) && !layer.locked;
}

/** The planes of a floor that an edit may change. */
export function editablePlanes(project: Project, z: number): string[] {
  return [
    TERRAIN,
    THEME,
    ...(project.floor(z)?.layers ?? []).filter(isEditable).map(({ id }) => id),
  ];
}

export function entitiesIn(project: Project, z: number, region: Region): Entity[] {
  return entitiesOf(project, z).filter(
    (entity) => cellAt(region, Math.floor(entity.x), Math.floor(entity.y)) !== 0,
  );
}

/** The cells that entities stand in. */
export function regionUnder(entities: Iterable<Entity>): Region {
  const writer = new GridWriter(Uint8Array);
  for (const { x, y } of entities) writer.set(Math.floor(x), Math.floor(y), 1);
  return writer.grid;
}

/** Every cell of a floor that holds something which an edit may change. */
export function contentRegion(project: Project, z: number): Region {
  const entities = entitiesOf(project, z);
  return unite([
    ...editablePlanes(project, z).map((plane) => project.grid(z, plane)),
    regionUnder(entities),
  ]);
}

/** All that lies in a region, but for hidden and locked layers. */
export function takeClip(project: Project, z: number, region: Region): Clip {
  const take = (plane: string): Grid => inside(project.grid(z, plane), region);
  const layers = (project.floor(z)?.layers ?? [])
    .filter(isEditable)
    .map(({ id, name }) => ({ id, name, cells: take(id) }));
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
