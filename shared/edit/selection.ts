import { applyDelta, deltaOf } from '../document/delta';
import { emptyPatch, invertPatch, type Patch } from '../document/patch';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { LIMITS } from '../limits';
import { overlaps, type Point, type Rect } from '../math/geometry';
import { cellAt, cellReader, chunkArea, forEachCell } from '../world/chunk';
import type { Entity } from '../world/entity';
import { TERRAIN } from '../world/floor';
import { behaviourOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import { entitiesOf } from '../world/source';
import { isVoid, Terrain, terrainTable } from '../world/terrain';
import { entityCells, isUnlocked, roomAt } from './areas';
import { clipOf, contentRegion, regionUnder, takeClip, type Clip } from './clip';
import { clearReferences } from './entities';
import { flood, type FloodFailure } from './flood';
import { eraseCells, isOffMap, pasteClip, replacedBy } from './paste';
import {
  beside,
  cellsWhere,
  dilate,
  filled,
  GridWriter,
  inside,
  outside,
  rectRegion,
  RegionBuilder,
  unite,
  type Region,
} from './region';

/** Beyond this many cells, a rectangle selects only the chunks that hold something. */
const DENSE_CELLS = 2 ** 22;

/** Cells with all that is on them, or else entities alone. */
export interface Selection {
  readonly z: number;
  readonly region?: Region;
  readonly entities: readonly string[];
  /**
   * For one that was put down by the last edit. Moving it on restores what it covered, so that a run of
   * nudges and turns leaves no trail of holes and landings.
   */
  readonly placed?: {
    readonly clip: Clip;
    readonly takeBack: Patch;
    readonly replaced: readonly Entity[];
  };
}

/** The mark of a placed stamp goes with its cells, and is never selected by itself. */
export function selectableIds(entities: readonly Entity[]): string[] {
  return entities.filter(({ copyOf }) => !copyOf).map(({ id }) => id);
}

export function selectRect(project: Project, z: number, rect: Rect): Region {
  if (rect.width * rect.height <= DENSE_CELLS) return rectRegion(rect);
  const builder = new RegionBuilder();
  for (const key of contentRegion(project, z).keys()) {
    if (overlaps(chunkArea(key), rect)) builder.addRectInChunk(rect, key);
  }
  return builder.region;
}

/** The cells of some ground that hold a door, or lie in a gap of one cell between two walls. */
function doorways(project: Project, z: number, ground: Region): Region {
  const terrainAt = cellReader(project.grid(z, TERRAIN));
  const table = terrainTable(project.settings);
  const isWall = (x: number, y: number): boolean => table.at(terrainAt(x, y)).blocksSight === true;
  const gaps = new GridWriter(Uint8Array);
  forEachCell(inside(ground, dilate(outside(dilate(ground), ground))), (x, y) => {
    if ((isWall(x - 1, y) && isWall(x + 1, y)) || (isWall(x, y - 1) && isWall(x, y + 1)))
      gaps.set(x, y, 1);
  });
  const { settings } = project;
  const doors = entitiesOf(project, z).filter((each) => behaviourOf(settings, each) === 'door');
  return unite([gaps.grid, regionUnder(settings, doors)]);
}

/**
 * The named room at a cell. Elsewhere, the open ground that is joined to it as far as its doorways,
 * or else the terrain that is like it. The walls and doorways round it are taken if they are wanted.
 */
export function selectJoined(
  project: Project,
  z: number,
  cell: Point,
  withWalls: boolean,
  maxCells: number = LIMITS.gestureCells,
): Region | FloodFailure {
  const terrain = project.grid(z, TERRAIN);
  const table = terrainTable(project.settings);
  const isOpen = (value: number): boolean => !table.at(value).blocksSight;
  const room = roomAt(project, z, { x: cell.x + 0.5, y: cell.y + 0.5 });
  if (room) {
    const box = entityCells(project.settings, room);
    if (box.width * box.height > maxCells) return 'too large';
    return withWalls ? rectRegion(box) : cellsWhere(inside(terrain, rectRegion(box)), isOpen);
  }
  const clicked = cellAt(terrain, cell.x, cell.y);
  if (!isOpen(clicked) || table.at(clicked).blocksWalking)
    return flood([terrain], cell, { maxCells });
  const options = { maxCells, classOf: (value: number) => Number(isOpen(value)) };
  const joined = flood([terrain], cell, options);
  if (typeof joined === 'string') return joined;
  const doors = doorways(project, z, joined);
  const ground = flood([terrain, filled(doors, TERRAIN, Terrain.Floor)], cell, options);
  if (typeof ground === 'string' || !withWalls) return ground;
  const walls = beside(terrain, ground, (value) => !isVoid(value) && !isOpen(value));
  return unite([ground, walls, beside(doors, ground, Boolean)]);
}

export function selectedClip(project: Project, { z, region, entities: ids }: Selection): Clip {
  if (region) return takeClip(project, z, region);
  const entities = ids
    .flatMap((id): Entity | [] => project.entities.get(id) ?? [])
    .filter((entity) => entity.z === z && isUnlocked(entity));
  return clipOf(regionUnder(project.settings, entities), { entities });
}

/** Takes a selection off the map. References to its entities stay, for when they come back. */
export function liftSelection(tx: Transaction, selection: Selection): Clip {
  const clip = selectedClip(tx.project, selection);
  if (selection.region) eraseCells(tx, selection.z, selection.region);
  for (const { id } of clip.entities) tx.remove('entities', id);
  return clip;
}

/** Removes a selection for good, and empties the references to its entities. */
export function deleteSelection(tx: Transaction, selection: Selection): void {
  const gone = new Set(liftSelection(tx, selection).entities.map(({ id }) => id));
  if (gone.size > 0) clearReferences(tx, (id) => gone.has(id));
}

/** Puts a clip down as the selection, and notes what it covers. */
export function placeSelection(
  tx: Transaction,
  z: number,
  clip: Clip,
  how: { hasCells: boolean; keepIds: boolean },
): Selection {
  let pasted = emptyPatch();
  tx.flush();
  const { project } = tx;
  const isMoved = how.keepIds && isOffMap(project, clip);
  const replaced = replacedBy(project.settings, clip, entitiesOf(project, z), { isMoved });
  const entities = pasteClip(tx, z, clip, how.keepIds);
  const stop = tx.project.changed.subscribe((patch) => (pasted = patch));
  tx.flush();
  stop();
  return {
    z,
    region: how.hasCells ? clip.region : undefined,
    entities: selectableIds(entities),
    placed: { clip: { ...clip, entities }, takeBack: invertPatch(pasted), replaced },
  };
}

/** Moves, flips or rotates a selection, perhaps onto another floor. Returns it as it is now. */
export function reshapeSelection(
  tx: Transaction,
  selection: Selection,
  change: (clip: Clip, settings: Settings) => Clip,
  z = selection.z,
): Selection {
  const { placed, region } = selection;
  if (placed) applyDelta(tx, deltaOf(tx.project, placed.takeBack));
  const clip = change(placed?.clip ?? liftSelection(tx, selection), tx.project.settings);
  return placeSelection(tx, z, clip, { hasCells: region !== undefined, keepIds: true });
}
