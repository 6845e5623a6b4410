import { applyDelta, deltaOf } from '../document/delta';
import { emptyPatch, invertPatch, type Patch } from '../document/patch';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { overlaps, type Point, type Rect } from '../math/geometry';
import { cellAt, chunkArea } from '../world/chunk';
import type { Entity } from '../world/entity';
import { TERRAIN } from '../world/floor';
import type { Settings } from '../world/settings';
import { blocks, isStairs, Terrain } from '../world/terrain';
import { clipOf, contentRegion, regionUnder, takeClip, type Clip } from './clip';
import { clearReferences } from './entities';
import { flood, type FloodFailure } from './flood';
import { eraseCells, pasteClip } from './paste';
import { beside, rectRegion, RegionBuilder, unite, type Region } from './region';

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
  readonly placed?: { readonly clip: Clip; readonly takeBack: Patch };
}

export function selectRect(project: Project, z: number, rect: Rect): Region {
  if (rect.width * rect.height <= DENSE_CELLS) return rectRegion(rect);
  const builder = new RegionBuilder();
  for (const key of contentRegion(project, z).keys()) {
    if (overlaps(chunkArea(key), rect)) builder.addRectInChunk(rect, key);
  }
  return builder.region;
}

function groundOf(terrain: number): number {
  return isStairs(terrain) ? Terrain.Floor : terrain;
}

/** The ground joined to a cell, stairs included, with the walls round it if they are wanted. */
export function selectJoined(
  project: Project,
  z: number,
  cell: Point,
  withWalls: boolean,
  maxCells?: number,
): Region | FloodFailure {
  const terrain = project.grid(z, TERRAIN);
  const ground = flood([terrain], cell, { maxCells, classOf: groundOf });
  if (typeof ground === 'string' || !withWalls || blocks(cellAt(terrain, cell.x, cell.y)))
    return ground;
  return unite([ground, beside(terrain, ground, (value) => value === Terrain.Wall)]);
}

export function selectedClip(project: Project, { z, region, entities: ids }: Selection): Clip {
  if (region) return takeClip(project, z, region);
  const entities = ids
    .flatMap((id): Entity | [] => project.entities.get(id) ?? [])
    .filter((entity) => entity.z === z);
  return clipOf(regionUnder(entities), { entities });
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
  const entities = pasteClip(tx, z, clip, how.keepIds);
  const stop = tx.project.changed.subscribe((patch) => (pasted = patch));
  tx.flush();
  stop();
  return {
    z,
    region: how.hasCells ? clip.region : undefined,
    entities: entities.map(({ id }) => id),
    placed: { clip: { ...clip, entities }, takeBack: invertPatch(pasted) },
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
