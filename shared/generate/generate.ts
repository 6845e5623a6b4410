import { BEDROCK_TAG } from '../assets/sets';
import { compareText, getOrCreate, groupBy, uniqueNamer } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { lookParts } from '../draw/entities';
import { terrainTies } from '../draw/terrainArt';
import { isRoom, kindPlaying, withArea } from '../edit/areas';
import { renamedEntities } from '../edit/circuitCopies';
import { droppingVariables } from '../edit/variables';
import { seededIds, type IdSource } from '../ids';
import { FACING_DOWN } from '../math/angle';
import { grow } from '../math/geometry';
import { wrap } from '../math/numbers';
import { hashCell, hashText, seededRandom } from '../math/random';
import { cellIndex, CHUNK_SIZE, chunkArea, chunkKeysIn } from '../world/chunk';
import type { Behaviour, EntityKind } from '../world/entity';
import { withDefaults } from '../world/fields';
import { createFloor, TERRAIN, THEME } from '../world/floor';
import { allKinds, kindOf } from '../world/kinds';
import { entitiesOf, terrainAt } from '../world/source';
import { isVoid, Terrain, terrainTable } from '../world/terrain';
import { Flip, tileCell } from '../world/tiles';
import { placeStamp } from './placeStamp';
import type { Blueprint } from './plan';
import { cellsIn, type Plot } from './plot';
import { BOSS_NAME } from './puzzles';
import { findReplaced, removeReplaced, type Replaced } from './replace';
import { declareAll } from './variables';

const CAVE = 'cave';

/** The themes that some floor or wall art is tagged with. */
export function themesWithArt({ library, settings }: Project): string[] {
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

function writeTerrain(tx: Transaction, { area, place, cells }: Plot): void {
  for (const key of chunkKeysIn(area)) {
    const chunk = chunkArea(key);
    const left = Math.max(area.x, chunk.x);
    const width = Math.min(area.x + area.width, chunk.x + CHUNK_SIZE) - left;
    const bottom = Math.min(area.y + area.height, chunk.y + CHUNK_SIZE);
    for (let y = Math.max(area.y, chunk.y); y < bottom; y++) {
      const start = (y - area.y) * area.width + left - area.x;
      const row = cells.subarray(start, start + width);
      if (row.some(Boolean)) tx.editChunk(place.z, TERRAIN, key).set(row, cellIndex(left, y));
    }
  }
}

/** Floors take turns among the themes. Where one is called `cave`, caves have it, and halls do not. */
function addFloors(tx: Transaction, { options, plots }: Blueprint, newId: IdSource): void {
  const themes = themesWithArt(tx.project);
  const built = themes.filter((theme) => theme !== CAVE);
  const themeOf = ({ style, place }: Plot): string | undefined => {
    if (style === 'cave' && themes.includes(CAVE)) return CAVE;
    const suited = style === 'hall' && built.length > 0 ? built : themes;
    return suited[wrap(options.seed + place.z, suited.length || 1)];
  };
  const byFloor = groupBy(
    plots.filter(({ prefab }) => !prefab),
    ({ place }) => place.z,
  );
  for (let z = 0; z < options.floors; z++) {
    const rooms = byFloor.get(z)!;
    const theme = themeOf(rooms[0]!);
    tx.put('floors', { ...createFloor(z, newId()), ...(theme !== undefined && { theme }) });
    for (const plot of rooms.filter((each) => themeOf(each) !== theme)) {
      const value = tileCell(tx.project.palette.intern(themeOf(plot)!), Flip.None);
      for (const cell of cellsIn(plot.area))
        if (!isVoid(plot.at(cell))) tx.setCell(z, THEME, cell.x, cell.y, value);
    }
  }
}

/** Where walls are drawn as solid ground, fills the void with them as far as a player can see. */
function fillBedrock(tx: Transaction, { plots }: Blueprint): void {
  const { library, settings } = tx.project;
  const wall = terrainTable(settings).at(Terrain.Wall);
  const sight = Math.ceil(Math.max(settings.screen.width, settings.screen.height) / 2);
  for (const {
    area,
    place: { z },
  } of plots) {
    const [middle] = terrainTies(library, wall, 0, tx.project.floor(z)?.theme);
    if (middle?.tags[BEDROCK_TAG] === undefined) continue;
    for (const { x, y } of cellsIn(grow(area, sight)))
      if (isVoid(terrainAt(tx.project, x, y, z))) tx.setCell(z, TERRAIN, x, y, Terrain.Wall);
  }
}

/** A stamp that names its own room keeps that. */
function nameRooms(tx: Transaction, { plots }: Blueprint, newId: IdSource): void {
  const kind = kindPlaying(tx, 'room');
  const unique = uniqueNamer(entitiesOf(tx.project).flatMap(({ name }) => name ?? []));
  plots.forEach(({ place, shape, prefab }, index) => {
    if (prefab?.stamp.entities.some((entity) => isRoom(tx.project.settings, entity))) return;
    const name = unique(prefab?.stamp.name || `Room ${index + 1}`);
    const room = { id: newId(), kind, name, z: place.z, facing: FACING_DOWN, fields: {} };
    tx.put('entities', withArea(room, grow(shape.inside, 1)));
  });
}

/** The kinds that take turns as a dungeon's monsters. The starter's stands aside for the artist's. */
function monsterKinds(project: Project): string[] {
  // One that does something when it dies, or fills cells, would upset the proof.
  const isPlain = ({ solid, size, fields }: EntityKind): boolean =>
    !solid && !size && !withDefaults(fields, {}).does;
  const all = allKinds(project.settings).filter(
    (kind) => kind.plays === 'monster' && kind.name !== 'boss' && isPlain(kind),
  );
  const drawn = all.filter((kind) =>
    lookParts(project, kind).some(({ asset }) => asset && !asset.starter),
  );
  return (drawn.length > 0 ? drawn : all).map(({ name }) => name);
}

/** Writes a planned dungeon as ordinary content, and returns what made way for it. */
export function buildDungeon(tx: Transaction, plan: Blueprint, clear = false): Replaced {
  const { seed, floors } = plan.options;
  const replaced = findReplaced(tx.project, floors, clear);
  droppingVariables(tx, () => removeReplaced(tx, replaced));

  const newId = freshIds(tx.project, seed);
  addFloors(tx, plan, newId);
  for (const plot of plan.plots) writeTerrain(tx, plot);
  for (const { x, y, z } of plan.stairs) {
    tx.setCell(z, TERRAIN, x, y, Terrain.StairsUp);
    tx.setCell(z + 1, TERRAIN, x, y, Terrain.StairsDown);
  }
  const names = declareAll(tx, plan);
  const boss = kindOf(tx.project.settings, 'boss');
  const kinds = new Map<Behaviour, string>();
  const monsters = monsterKinds(tx.project);
  const entities = plan.entities.map((piece) => {
    const usual = getOrCreate(kinds, piece.kind, () => kindPlaying(tx, piece.kind));
    const turn = hashCell(seed + piece.z, Math.floor(piece.x), Math.floor(piece.y));
    const kind = (piece.kind === 'monster' && monsters[turn % monsters.length]) || usual;
    if (piece.name !== BOSS_NAME || boss?.plays !== 'monster')
      return { id: newId(), ...piece, kind };
    // The project's own boss keeps its own health and speed.
    return { id: newId(), ...piece, kind: boss.name, fields: { does: piece.fields.does! } };
  });
  for (const entity of renamedEntities(tx.project.settings, entities, names))
    tx.put('entities', entity);
  for (const plot of plan.plots) if (plot.prefab) placeStamp(tx, plot, newId);
  if (plan.options.decorate) fillBedrock(tx, plan);
  nameRooms(tx, plan, newId);
  return replaced;
}
