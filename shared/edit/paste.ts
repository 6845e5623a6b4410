import { groupBy } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { newId } from '../ids';
import type { Point } from '../math/geometry';
import { cellAt, CHUNK_CELLS, chunkArea, type Cells, type Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import { isLocked, isShown, TERRAIN, THEME, type Layer } from '../world/floor';
import { findHeroStart, isEditorOnly, isHeroStart } from '../world/kinds';
import type { Settings } from '../world/settings';
import { entitiesOf } from '../world/source';
import { freeRoomName, isRoom, isUnlocked } from './areas';
import { withFreshCircuits } from './circuitCopies';
import { editablePlanes, isEmptyClip, liesIn, type Clip, type ClipLayer } from './clip';
import { clearReferences, linedUp, withReferences } from './entities';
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
  if (layer && isLocked(layer)) return `The layer “${layer.name}” is locked.`;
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

/** A clip that brings no walls of its own has its doors turned to those of floor `z`. */
export function withDoorsLinedUp(project: Project, z: number, clip: Clip): Clip {
  if (clip.terrain.size > 0) return clip;
  return { ...clip, entities: clip.entities.map((entity) => linedUp(project, { ...entity, z })) };
}

/** Whether a clip's entities were lifted or cut, and have not been put down again. */
export function isOffMap(project: Project, { entities }: Clip): boolean {
  return entities.every(({ id }) => !project.entities.has(id));
}

/** Two entities with the same key would stand unseen, one on the other. */
function twinKey({ kind, x, y, copyOf }: Entity, by: Point = { x: 0, y: 0 }): string {
  return `${Math.floor(x) + by.x} ${Math.floor(y) + by.y} ${kind} ${copyOf?.stamp}`;
}

/**
 * Which of a floor's entities a clip replaces. One that brings entities of its own replaces all that
 * its terrain covers, but for notes and the hero start. A copy also replaces each entity's twin.
 */
export function replacedBy(
  settings: Settings,
  clip: Clip,
  present: readonly Entity[],
  { by = { x: 0, y: 0 }, isMoved }: { by?: Point; isMoved?: boolean } = {},
): Entity[] {
  const moved = new Set(isMoved ? clip.entities.map(({ id }) => id) : []);
  const twins = new Set(isMoved ? [] : clip.entities.map((entity) => twinKey(entity, by)));
  const isFurnished = clip.entities.some((entity) => !isEditorOnly(settings, entity));
  const isCovered = (entity: Entity): boolean =>
    (entity.copyOf !== undefined || (isFurnished && !isEditorOnly(settings, entity))) &&
    cellAt(clip.terrain, Math.floor(entity.x) - by.x, Math.floor(entity.y) - by.y) !== 0 &&
    liesIn(settings, entity, clip.region, by);
  return present.filter(
    (entity) =>
      isUnlocked(entity) &&
      !moved.has(entity.id) &&
      !isHeroStart(settings, entity) &&
      (twins.has(twinKey(entity)) || isCovered(entity)),
  );
}

/**
 * Copies get new ids, and their references to each other follow. One that lands on its twin takes
 * the twin's id, so that references to that hold. A map's second hero start is left out.
 */
function pasteEntities(tx: Transaction, z: number, clip: Clip, keepIds: boolean): Entity[] {
  if (clip.entities.length === 0) return [];
  const { project } = tx;
  const { settings } = project;
  const isMoved = keepIds && isOffMap(project, clip);
  const present = entitiesOf(project, z);
  const gone = new Set(replacedBy(settings, clip, present, { isMoved }).map(({ id }) => id));
  for (const id of gone) tx.remove('entities', id);

  const twins = groupBy(isMoved ? [] : present, (entity) => twinKey(entity));
  const twinOf = new Map(clip.entities.map((each) => [each.id, twins.get(twinKey(each))?.pop()]));
  const ids = new Map([...twinOf].map(([id, twin]) => [id, isMoved ? id : (twin?.id ?? newId())]));
  const floor = tx.ensureFloor(z).id;
  const pasted: Entity[] = [];
  for (const entity of isMoved ? clip.entities : withFreshCircuits(tx, clip.entities)) {
    const id = ids.get(entity.id)!;
    // A twin that is hidden or locked is still there, and stays as it is.
    if (project.entities.has(id) || (isHeroStart(settings, entity) && findHeroStart(project)))
      continue;
    const fields = withReferences(settings, entity, entity.fields, (to) => ids.get(to) ?? to);
    const name = isRoom(settings, entity) && (twinOf.get(entity.id)?.name ?? entity.name);
    const copy = {
      ...entity,
      id,
      z,
      floor,
      fields,
      ...(name && { name: freeRoomName(project, name) }),
    };
    tx.put('entities', copy);
    pasted.push(copy);
    gone.delete(id);
  }
  if (gone.size > 0) clearReferences(tx, (id) => gone.has(id));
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
  clip.layers.forEach(({ name, style, cells }, i) =>
    writeGrid(tx, z, (targets[i] ?? addLayer(tx, z, name, style)).id, cells),
  );
  return pasteEntities(tx, z, clip, keepIds);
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
