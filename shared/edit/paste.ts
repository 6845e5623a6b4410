import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import type { Point } from '../math/geometry';
import { CHUNK_CELLS, chunkArea, type Cells, type Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import { isShown, TERRAIN, THEME, type Layer } from '../world/floor';
import { findHeroStart, isHeroStart } from '../world/kinds';
import { editablePlanes, isEmptyClip, type Clip, type ClipLayer } from './clip';
import { duplicateEntities } from './entities';
import { addLayer } from './layers';
import { prepareFloor } from './newFloor';
import { WHOLE_CHUNK, type Region } from './region';
import {
  placeAllStairs,
  releasePartner,
  stairRefusal,
  stairsInChunk,
  stairsInGrid,
} from './stairs';

/** Why a layer takes no edits, if it does not. */
export function layerRefusal(layer: Layer | undefined): string | undefined {
  if (layer?.locked) return `The layer “${layer.name}” is locked.`;
  return layer && !isShown(layer) ? `The layer “${layer.name}” is hidden.` : undefined;
}

/** The floor's layer for each of a clip's, where it has one. None is used twice. */
function targetLayers(
  project: Project,
  z: number,
  layers: readonly ClipLayer[],
): (Layer | undefined)[] {
  const free = new Set(project.floor(z)?.layers);
  const claim = (fits: (layer: Layer) => boolean): Layer | undefined => {
    const layer = [...free].find(fits);
    if (layer) free.delete(layer);
    return layer;
  };
  const byId = layers.map(({ id }) => claim((layer) => layer.id === id));
  return layers.map(({ name }, i) => byId[i] ?? claim((layer) => layer.name === name));
}

/** Why a clip cannot be put down, shifted by so many cells, if it cannot. */
export function pasteRefusal(
  project: Project,
  z: number,
  clip: Clip,
  by: Point = { x: 0, y: 0 },
): string | undefined {
  const stairs = stairsInGrid(clip.terrain, z).map((stair) => ({
    ...stair,
    x: stair.x + by.x,
    y: stair.y + by.y,
  }));
  return [
    ...targetLayers(project, z, clip.layers).map(layerRefusal),
    ...stairs.map((stair) => stairRefusal(project, stair)),
  ].find((refusal) => refusal !== undefined);
}

/** Takes away the partner of each stair in a chunk that is about to change. */
function releaseStairs(
  tx: Transaction,
  z: number,
  key: number,
  changes: (i: number, held: number) => boolean,
): void {
  const cells = tx.project.grid(z, TERRAIN).get(key);
  if (!cells) return;
  const { x, y } = chunkArea(key);
  for (const i of stairsInChunk(cells)) {
    if (changes(i, cells[i]!)) releasePartner(tx, { x: x + (i & 15), y: y + (i >> 4), z });
  }
}

function writeChunk(tx: Transaction, z: number, plane: string, key: number, cells: Cells): void {
  if (!cells.includes(0)) return tx.setChunk(z, plane, key, cells);
  const target = tx.editChunk(z, plane, key);
  for (let i = 0; i < CHUNK_CELLS; i++) if (cells[i] !== 0) target[i] = cells[i]!;
}

function writeGrid(tx: Transaction, z: number, plane: string, grid: Grid): void {
  for (const [key, cells] of grid) {
    if (plane === TERRAIN)
      releaseStairs(tx, z, key, (i, held) => cells[i] !== 0 && cells[i] !== held);
    writeChunk(tx, z, plane, key, cells);
  }
}

/** Copies get new ids, and their references to each other follow. A second hero start is left out. */
function pasteEntities(
  tx: Transaction,
  z: number,
  entities: readonly Entity[],
  keepIds: boolean,
): Entity[] {
  if (entities.length === 0) return [];
  const { project } = tx;
  const isStart = (entity: Entity): boolean => isHeroStart(project.settings, entity);
  const hero = findHeroStart(project) ?? entities.find(isStart);
  const allowed = entities.filter(
    (entity) => !isStart(entity) || (entity === hero && !project.entities.has(entity.id)),
  );
  const areFree = keepIds && allowed.every(({ id }) => !project.entities.has(id));
  const pasted = (areFree ? allowed : duplicateEntities(project.settings, allowed)).map(
    (entity) => ({ ...entity, z, floor: tx.ensureFloor(z).id }),
  );
  for (const entity of pasted) tx.put('entities', entity);
  return pasted;
}

/**
 * Puts a clip on a floor, making the layers that it lacks and a partner for each stair. `keepIds` is
 * for content that was moved or cut, not copied. Returns the entities as they are now.
 */
export function pasteClip(tx: Transaction, z: number, clip: Clip, keepIds = false): Entity[] {
  const refusal = pasteRefusal(tx.project, z, clip);
  if (refusal) throw new InputError(refusal);
  if (!isEmptyClip(clip)) prepareFloor(tx, z);
  writeGrid(tx, z, TERRAIN, clip.terrain);
  placeAllStairs(tx, stairsInGrid(clip.terrain, z));
  writeGrid(tx, z, THEME, clip.theme);
  const targets = targetLayers(tx.project, z, clip.layers);
  clip.layers.forEach(({ name, cells }, i) =>
    writeGrid(tx, z, (targets[i] ?? addLayer(tx, z, name)).id, cells),
  );
  return pasteEntities(tx, z, clip.entities, keepIds);
}

/** Empties a region on some planes. A stair takes its partner with it. */
export function eraseCells(
  tx: Transaction,
  z: number,
  region: Region,
  planes = editablePlanes(tx.project, z),
): void {
  for (const plane of planes) {
    for (const [key, mask] of region) {
      if (!tx.project.grid(z, plane).has(key)) continue;
      if (plane === TERRAIN) releaseStairs(tx, z, key, (i) => mask[i] !== 0);
      if (mask === WHOLE_CHUNK) tx.setChunk(z, plane, key, undefined);
      else {
        const cells = tx.editChunk(z, plane, key);
        for (let i = 0; i < CHUNK_CELLS; i++) if (mask[i] !== 0) cells[i] = 0;
      }
    }
  }
}
