import { getOrCreate, uniqueNamer } from '@shared/collections';
import { Project } from '@shared/document/project';
import { freeMapName } from '@shared/edit/maps';
import { importerOf } from '@shared/importers/list';
import { lastChoices } from '@shared/importing/importedFloor';
import type { Choices, Review, TerrainSource } from '@shared/importing/importer';
import { proposedTerrain } from '@shared/importing/sources';
import type { StagedPlan } from '@shared/ipc/import';
import type { Rect } from '@shared/math/geometry';
import { cellReader } from '@shared/world/chunk';
import { isShown, layersByDepth, type Floor } from '@shared/world/floor';
import { terrainRowAt } from '@shared/world/source';
import { BASE_TERRAINS, Terrain } from '@shared/world/terrain';
import { tileIndex } from '@shared/world/tiles';
import type { Job } from './applyPlan';

// What the review of one or more maps asks, and the jobs that the answers make.

export interface Reviewed {
  readonly plan: StagedPlan;
  readonly review: Review;
  /** The floors that came from the same file before. */
  readonly earlier: readonly Floor[];
  /** For an exported floor, the name of the map that holds others of its map, and has room for it. */
  readonly home?: string;
}

/** The floors that came from the same files, the map on show, one new map, or each file's own. */
export type Into = 'update' | 'shown' | 'new' | 'each';

export interface MapAnswers extends Choices {
  readonly into: Into;
  readonly map: string;
  readonly terrain: ReadonlyMap<string, string>;
  readonly kinds: ReadonlyMap<string, string>;
}

/** An export's floors of one map have names that differ only in their number. */
export function homeOf(world: Project, { origin, newMap }: Review): string | undefined {
  const stemOf = (file = ''): string => file.replace(/-?\d+\.\w+$/, '');
  if (!newMap.shared) return undefined;
  return world.maps.find(({ id }) => {
    const map = world.inMap(id);
    const isKin = ({ source }: Floor): boolean => stemOf(source?.file) === stemOf(origin);
    return !map.floor(newMap.floor) && map.floors.some(isKin);
  })?.name;
}

export function reviewsOf(world: Project, plans: readonly StagedPlan[]): Reviewed[] {
  return plans.map((plan) => {
    const review = importerOf(plan).review!(plan.content, world)!;
    const earlier = world.allFloors.filter(({ source }) => source && source.file === review.origin);
    return { plan, review, earlier, home: homeOf(world, review) };
  });
}

/** `shown` is the floor on show. */
export function floorFor(into: Into, { review }: Reviewed, shown: number): number {
  return into === 'shown' ? (review.proposed.floor ?? shown) : review.newMap.floor;
}

export function firstAnswers(
  world: Project,
  all: readonly Reviewed[],
  sources: readonly TerrainSource[],
  shown: number,
): MapAnswers {
  const first = all[0]!;
  const known = all.filter(({ earlier }) => earlier.length > 0);
  // A new map is likely to be made as the game's others are.
  const origins =
    known.length > 0
      ? known.map(({ review }) => review.origin!)
      : world.allFloors.flatMap(({ source }) => source?.file ?? []);
  const last = [...new Set(origins)].map((origin) => lastChoices(world, origin));
  const fresh = first.review.newMap.preferred ? 'new' : 'shown';
  const into = known.length > 0 ? 'update' : all.length > 1 || first.home ? 'each' : fresh;
  const keys = new Set(sources.map(({ key }) => key));
  const before = last.flatMap(({ terrain = [] }) => [...terrain]).filter(([key]) => keys.has(key));
  return {
    ...first.review.proposed,
    into,
    map: freeMapName(world, first.review.newMap.name),
    floor: floorFor(into, first, shown),
    terrain: new Map([...(known.length > 0 ? [] : proposedTerrain(sources)), ...before]),
    kinds: new Map(
      [...all.map(({ review }) => review.proposed), ...last].flatMap(({ kinds = [] }) => [
        ...kinds,
      ]),
    ),
    // Another floor of an export may hold the start.
    addStart: sources.length > 0 && !first.review.newMap.shared,
  };
}

export function jobsOf(
  world: Project,
  all: readonly Reviewed[],
  sources: readonly TerrainSource[],
  { into, ...choices }: MapAnswers,
): Job[] {
  const freeName = uniqueNamer(
    world.allFloors.length > 0 ? world.maps.map(({ name }) => name) : [],
  );
  // Floors that were exported from one map go back into one.
  const homes = new Map<string, string>();
  return all.map(({ plan, review: { newMap }, earlier, home }, index) => {
    if (into === 'shown' || into === 'new') {
      const map = into === 'new' ? choices.map : undefined;
      const floor = newMap.shared && all.length > 1 ? undefined : choices.floor;
      return {
        plan,
        sources,
        index,
        choices: { ...choices, map, floor, addStart: choices.addStart && index === 0 },
      };
    }
    if (into === 'update' && earlier.length > 0)
      return { plan, sources, choices: { ...choices, map: undefined, floor: undefined } };
    const map = newMap.shared
      ? getOrCreate(homes, newMap.name, () => home ?? freeName(newMap.name))
      : freeName(newMap.name);
    return { plan, sources, choices: { ...choices, map, floor: newMap.floor } };
  });
}

/** Where a whole map is dragged over, only so many of its cells are looked at. */
const MOST_PICKED_CELLS = 2 ** 20;

/** A click toggles a tile. A drag says what its tiles are. */
export type Picking = 'toggle' | 'wall' | 'floor';

/**
 * The terrain choices once the topmost tiles of some cells are picked. A toggle lets go of a tile that
 * was picked before, and otherwise makes it a wall, or floor if it blocks already.
 */
export function withPicked(
  chosen: MapAnswers['terrain'],
  world: Project,
  z: number,
  area: Rect,
  how: Picking,
  sourceOfTile: (asset: string) => string | undefined,
): MapAnswers['terrain'] {
  const layers = layersByDepth(world.floor(z))
    .filter(isShown)
    .reverse()
    .map(({ id }) => cellReader(world.grid(z, id)));
  const keys = new Set<string>();
  let blocks = true;
  for (let i = 0; i < Math.min(area.width * area.height, MOST_PICKED_CELLS); i++) {
    const [x, y] = [area.x + (i % area.width), area.y + Math.floor(i / area.width)];
    const held = layers.flatMap(
      (cellAt) => sourceOfTile(world.palette.entries[tileIndex(cellAt(x, y))]!) ?? [],
    );
    if (held.length === 0) continue;
    keys.add(held.find((key) => chosen.has(key)) ?? held[0]!);
    blocks &&= terrainRowAt(world, { x, y, z }).blocksWalking === true;
  }
  if (how === 'toggle' && [...keys].every((key) => chosen.has(key)))
    return new Map([...chosen].filter(([key]) => !keys.has(key)));
  const { name } =
    BASE_TERRAINS[(how === 'toggle' ? blocks : how === 'floor') ? Terrain.Floor : Terrain.Wall]!;
  return new Map([...chosen, ...Array.from(keys, (key) => [key, name] as const)]);
}
