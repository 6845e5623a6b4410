import { compareText, uniqueNamer } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { kindPlaying, withArea } from '../edit/areas';
import { seededIds, type IdSource } from '../ids';
import { FACING_DOWN } from '../math/angle';
import { grow, type Rect } from '../math/geometry';
import { wrap } from '../math/numbers';
import { hashText, seededRandom } from '../math/random';
import { cellIndex, CHUNK_SIZE, chunkArea, chunkKeysIn } from '../world/chunk';
import { createFloor, TERRAIN } from '../world/floor';
import { entitiesOf } from '../world/source';
import { Terrain, terrainTable } from '../world/terrain';
import type { Plan } from './plan';
import { findReplaced, removeReplaced, type Replaced } from './replace';

/** The themes that some floor or wall art is tagged with. */
function themesWithArt({ library, settings }: Project): string[] {
  const { at } = terrainTable(settings);
  const themes = [at(Terrain.Floor), at(Terrain.Wall)].flatMap(({ type = '' }) =>
    library.ofType(type).map(({ tags }) => tags.theme),
  );
  return [...new Set(themes)].filter((theme) => typeof theme === 'string').sort(compareText);
}

/** An earlier dungeon from the same seed may have been moved to other floors, ids and all. */
function freshIds(project: Project, seed: number): IdSource {
  const next = seededIds(seededRandom(hashText(`ids ${seed}`)));
  return () => {
    for (;;) {
      const id = next();
      if (!project.entities.has(id) && !project.table('floors').has(id)) return id;
    }
  };
}

function fill(tx: Transaction, z: number, area: Rect, terrain: Terrain): void {
  for (const key of chunkKeysIn(area)) {
    const cells = tx.editChunk(z, TERRAIN, key);
    const chunk = chunkArea(key);
    const left = Math.max(area.x, chunk.x);
    const width = Math.min(area.x + area.width, chunk.x + CHUNK_SIZE) - left;
    const bottom = Math.min(area.y + area.height, chunk.y + CHUNK_SIZE);
    for (let y = Math.max(area.y, chunk.y); y < bottom; y++)
      cells.fill(terrain, cellIndex(left, y), cellIndex(left, y) + width);
  }
}

function nameRooms(tx: Transaction, { layout, spaces }: Plan, newId: IdSource): void {
  const kind = kindPlaying(tx, 'room');
  const unique = uniqueNamer(entitiesOf(tx.project).flatMap(({ name }) => name ?? []));
  spaces.slice(0, layout.rooms.length).forEach((space, index) => {
    const room = { id: newId(), kind, name: unique(`Room ${index + 1}`), z: space.z };
    tx.put('entities', withArea({ ...room, facing: FACING_DOWN, fields: {} }, grow(space, 1)));
  });
}

/** Writes a planned dungeon as ordinary content, and returns what made way for it. */
export function buildDungeon(tx: Transaction, plan: Plan, clear = false): Replaced {
  const { seed, floors } = plan.options;
  const replaced = findReplaced(tx.project, floors, clear);
  removeReplaced(tx, replaced);

  const newId = freshIds(tx.project, seed);
  const themes = themesWithArt(tx.project);
  for (let z = 0; z < floors; z++) {
    const theme = themes[wrap(seed + z, themes.length || 1)];
    tx.put('floors', { ...createFloor(z, newId()), ...(theme !== undefined && { theme }) });
  }
  for (const space of plan.spaces) fill(tx, space.z, grow(space, 1), Terrain.Wall);
  for (const space of plan.spaces) fill(tx, space.z, space, Terrain.Floor);
  for (const { x, y, z } of plan.stairs) {
    tx.setCell(z, TERRAIN, x, y, Terrain.StairsUp);
    tx.setCell(z + 1, TERRAIN, x, y, Terrain.StairsDown);
  }
  for (const entity of plan.entities) tx.put('entities', { id: newId(), ...entity });
  nameRooms(tx, plan, newId);
  return replaced;
}
