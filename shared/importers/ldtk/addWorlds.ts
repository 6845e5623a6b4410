import type { Transaction } from '../../document/transaction';
import { updateFloor } from '../../edit/floors';
import { freeMapName, frontFloor } from '../../edit/maps';
import { addTiles, adoptTileSize } from '../../importing/addTiles';
import { destinationOf, ImportedFloor, lastChoices } from '../../importing/importedFloor';
import type { Applied, Choices, Target } from '../../importing/importer';
import { LeftOut } from '../../importing/leftOut';
import { chosenTerrain, proposedTerrain, terrainNamed } from '../../importing/sources';
import { intersection, type Rect } from '../../math/geometry';
import { applyLessons, learnFromExample } from '../../tagging/learn';
import { cellIndex, CHUNK_CELLS, chunkArea, chunkKeysIn } from '../../world/chunk';
import { TERRAIN, type Floor } from '../../world/floor';
import { entitiesOf, type WorldSource } from '../../world/source';
import { BASE_TERRAINS, Terrain, terrainTable } from '../../world/terrain';
import { tileCell, tileFlip, tileIndex } from '../../world/tiles';
import { EntityWriter } from './addEntities';
import type { LdtkFloor, LdtkPart, LdtkProject } from './model';

const RULES =
  "the auto-layers' rules (their tiles are kept, and auto-tiling can be learnt from those)";

/** How far up a world's floors must go to replace none of a map's. */
export function freeBase(map: WorldSource, floors: readonly LdtkFloor[]): number {
  let base = 0;
  while (floors.some(({ depth }) => map.floor(base + depth))) base++;
  return base;
}

/** The number of each floor. One that came in before is known by its rooms, wherever it is now. */
function floorNumbers(
  { project }: Transaction,
  floors: readonly LdtkFloor[],
  earlier: readonly Floor[],
): number[] {
  const free = new Set(earlier.map(({ z }) => z));
  const rooms = entitiesOf(project).filter(({ name, z }) => name !== undefined && free.has(z));
  const known = floors.map(({ levels }) => {
    const names = new Set(levels.map(({ name }) => name));
    return rooms.find(({ name, z }) => names.has(name!) && free.delete(z))?.z;
  });
  const anchor = known.findIndex((z) => z !== undefined);
  const base =
    anchor >= 0
      ? known[anchor]! - floors[anchor]!.depth
      : earlier[0]
        ? earlier[0].z - floors[0]!.depth
        : freeBase(project, floors);
  const taken = new Set(project.floors.map(({ z }) => z).filter((z) => !free.has(z)));
  return floors.map(({ depth }, at) => {
    let z = known[at] ?? base + depth;
    while (known[at] === undefined && taken.has(z)) z++;
    taken.add(z);
    return z;
  });
}

/** Makes the floors of one world. Those that it had before, and has no longer, are emptied, and added to `emptied`. */
function addFloors(
  target: Transaction,
  content: LdtkProject,
  world: number,
  choices: Choices,
  emptied: ImportedFloor[],
): ImportedFloor[] {
  const { name, origin } = content.worlds[world]!;
  const floors = content.floors.filter((floor) => floor.world === world);
  const place = world === 0 ? choices : {};
  const { tx, earlier } = destinationOf(target, origin, place, freeMapName(target.project, name));
  const { floor: base } = place;
  const numbers =
    base === undefined
      ? floorNumbers(tx, floors, earlier)
      : floors.map(({ depth }) => base + depth);
  for (const { z } of base === undefined ? earlier : [])
    if (!numbers.includes(z)) {
      emptied.push(new ImportedFloor(tx, z, origin, choices, { name: '' }));
      emptied.at(-1)!.dropStaleLinks();
    }
  return floors.map(({ layers, background }, at) => {
    const details = {
      name: '',
      ...(layers.length > 0 && { hideTerrain: true }),
      ...(background && { background }),
    };
    return new ImportedFloor(tx, numbers[at]!, origin, choices, details);
  });
}

function addGround({ tx, z }: ImportedFloor, area: Rect): void {
  for (const key of chunkKeysIn(area)) {
    const { x, y, width, height } = intersection(area, chunkArea(key))!;
    const cells = tx.editChunk(z, TERRAIN, key);
    for (let row = y; row < y + height; row++)
      cells.fill(Terrain.Floor, cellIndex(x, row), cellIndex(x, row) + width);
  }
}

/** With only walls named, the other values still take the terrains that they suggest. */
function terrainChoice(
  { sources }: LdtkProject,
  { sources: all = sources, choices }: Target,
  last: Choices,
): ReadonlyMap<string, string> {
  const chosen = chosenTerrain(all, choices);
  if (!chosen)
    return last.terrain
      ? new Map([...proposedTerrain(sources), ...last.terrain])
      : proposedTerrain(sources);
  const others = choices.terrain
    ? []
    : sources.filter(({ proposed }) => proposed !== BASE_TERRAINS[Terrain.Wall]!.name);
  return new Map([...proposedTerrain(others), ...chosen]);
}

/** Makes terrain sets from the floor that has the most levels, and gives every floor their theme. */
function learn(content: LdtkProject, floors: readonly ImportedFloor[]): string {
  const sizes = content.floors.map(({ levels }) => levels.length);
  const { tx, z } = floors[sizes.indexOf(Math.max(...sizes))]!;
  const lessons = learnFromExample(tx.project, z);
  if (lessons.length === 0) return 'No tiles lie on terrain, so there was no auto-tiling to learn.';
  const { theme } = applyLessons(
    tx,
    lessons,
    tx.project.map.name.replace(/[^\p{L}\p{N}]+/gu, '_'),
  )[0]!;
  // Terrain would show through a faint layer, and change its look.
  const isFaint = content.floors.some(({ layers }) => layers.some(({ opacity }) => opacity < 1));
  for (const floor of floors)
    updateFloor(floor.tx, floor.z, { theme, ...(!isFaint && { hideTerrain: undefined }) });
  const shares = lessons.map(
    ({ type, cells, reproduced }) => `${type} ${Math.floor((100 * reproduced) / cells)}%`,
  );
  return `Terrain in the theme ${theme} now tiles like the levels (${shares.join(', ')} of their cells). ${isFaint ? 'Show the Terrain layer to see it' : 'It lies'} under the imported layers.`;
}

/** Puts in all of a project but its cells. Each part's memory becomes the floors' own. */
export function addWorlds(content: LdtkProject, target: Target): Applied<LdtkPart> {
  const { tx, paths } = target;
  const leftOut = new LeftOut();
  const last = lastChoices(tx.project, content.worlds[0]!.origin);
  const terrain = terrainChoice(content, target, last);
  // A later file goes above the floors of the one before.
  const floor = target.index ? undefined : target.choices.floor;
  const choices = { ...target.choices, floor, terrain, kinds: target.choices.kinds ?? last.kinds };
  const values = content.sources.map((source) => {
    const name = terrain.get(source.key);
    return name === undefined ? undefined : terrainNamed(tx, name, source);
  });
  adoptTileSize(tx, { width: content.cell, height: content.cell }, leftOut);
  const { assets, added } = addTiles(tx, content.tiles, paths);
  const emptied: ImportedFloor[] = [];
  const floors = content.worlds.flatMap((_, world) =>
    addFloors(tx, content, world, choices, emptied),
  );
  const layers = content.floors.map((floor, at) => {
    for (const { area } of floor.levels) addGround(floors[at]!, area);
    return floors[at]!.putLayers(floor.layers);
  });
  const assetOf = (tile: number): string => {
    const asset = assets[tile]!;
    if (!tx.project.assets.has(asset.id)) tx.put('assets', asset);
    return asset.id;
  };
  new EntityWriter(tx, content, floors, assetOf, choices.kinds, leftOut).write();

  const { at } = terrainTable(tx.project.settings);
  const tiles: number[] = [];
  const addPart = ({ floor: index, layer, keys, cells }: LdtkPart): void =>
    keys.forEach((key, nth) => {
      const floor = floors[index]!;
      const chunk = cells.subarray(nth * CHUNK_CELLS, (nth + 1) * CHUNK_CELLS);
      if (layer === undefined) {
        const ground = floor.tx.editChunk(floor.z, TERRAIN, key);
        chunk.forEach((source, i) => {
          const value = source === 0 ? undefined : values[source - 1];
          // The upper layer wins, but never opens what a lower one blocks.
          if (value !== undefined && (at(value).blocksWalking || !at(ground[i]!).blocksWalking))
            ground[i] = value;
        });
        return;
      }
      const translated = chunk.map((cell) => {
        const tile = tileIndex(cell) - 1;
        return (
          cell &&
          tileCell((tiles[tile] ??= tx.project.palette.intern(assets[tile]!.id)), tileFlip(cell))
        );
      });
      floor.putChunks(layers[index]![layer]!, [key], [translated]);
    });

  const notes: string[] = [];
  const first = floors.filter((_, index) => content.floors[index]!.world === 0);
  const front = frontFloor(first[0]!.tx.project);
  const losses = [...(content.hasRules ? [RULES] : []), ...leftOut.lines(), ...content.leftOut];
  return {
    assets: added,
    floors: first.map(({ z }) => z).sort((a, b) => Number(b === front) - Number(a === front)),
    map: first[0]!.tx.project.map.id,
    leftOut: losses,
    notes,
    addPart,
    finish: () => {
      if (choices.learn) notes.push(learn(content, floors));
      losses.unshift(...[...floors, ...emptied].flatMap((each) => each.keepPainted()));
    },
  };
}
