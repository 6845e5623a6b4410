import type { ProjectAsset, SourceFrame } from '../assets/asset';
import { groupBy, own, uniqueNamer } from '../collections';
import type { Transaction } from '../document/transaction';
import type { Point } from '../math/geometry';
import { addAssets, assetsOf, setType, updateAssets, withTags } from './assets';
import { addMirrors, mirrorable } from './mirror';
import type { FacingOrder } from './orders';
import { standOnFeet } from './pivots';
import { removeAssets } from './remove';
import { retag, tagWord } from './retag';
import { inReadingOrder, sheetGrid } from './sheet';
import { choicesOf, findTag } from './values';

/** One way to read a selection as directions. */
export interface Reading {
  readonly label: string;
  /** The assets of each direction. */
  readonly groups: readonly (readonly ProjectAsset[])[];
}

/** More than this is a tile set, not a character. */
const MOST_SPRITES = 1024;
const MOST_DIRECTIONS = 64;
/** How likely a sheet is to have so many directions, the likeliest first. */
const USUAL_COUNTS = [4, 8, 5, 3];

function splitIntoGroups(
  assets: readonly ProjectAsset[],
  groupOf: (index: number) => number,
): ProjectAsset[][] {
  const groups = groupBy(assets.keys(), groupOf);
  return [...groups].sort(([a], [b]) => a - b).map(([, at]) => at.map((index) => assets[index]!));
}

function sheetReadings(assets: readonly ProjectAsset[]): Reading[] {
  const grid = sheetGrid(assets);
  if (!grid || grid.columns === 1 || grid.rows === 1) return [];
  const ordered = grid.cells.map(({ asset }) => asset);
  return (['column', 'row'] as const).map((line) => {
    const groups = splitIntoGroups(ordered, (index) => grid.cells[index]![line]);
    return { label: `${groups.length} directions, one a ${line}`, groups };
  });
}

function runReadings(ordered: readonly ProjectAsset[]): Reading[] {
  const counts = USUAL_COUNTS.filter((n) => n < ordered.length && ordered.length % n === 0);
  return counts.flatMap((count) => [
    {
      label: `${count} directions, in runs of ${ordered.length / count}`,
      groups: splitIntoGroups(ordered, (index) => Math.floor((index * count) / ordered.length)),
    },
    {
      label: `${count} directions, taking turns`,
      groups: splitIntoGroups(ordered, (i) => i % count),
    },
  ]);
}

/** Keeps together the sprites that face one way now, so that a wrong order can be put right. */
function presentReadings(assets: readonly ProjectAsset[]): Reading[] {
  const byPlace = (asset: ProjectAsset): Point => asset.frames[0]!.rect ?? { x: 0, y: 0 };
  const ordered = assets.toSorted(
    (a, b) => byPlace(a).y - byPlace(b).y || byPlace(a).x - byPlace(b).x,
  );
  const byFacing = groupBy(ordered, ({ tags }) => own(tags, 'facing'));
  if (byFacing.has(undefined) || byFacing.size < 2 || byFacing.size === assets.length) return [];
  return [{ label: `${byFacing.size} directions, grouped as now`, groups: [...byFacing.values()] }];
}

function likelihood({ groups }: Reading): number {
  // Four or eight sprites are a direction each, however they lie.
  if (groups.length === 8 && groups.every((group) => group.length === 1)) return -1;
  const rank = USUAL_COUNTS.indexOf(groups.length);
  return rank < 0 ? USUAL_COUNTS.length : rank;
}

/** The ways to read assets as directions with frames, the likeliest first. */
export function readingsOf(assets: readonly ProjectAsset[]): Reading[] {
  if (assets.length === 0 || assets.length > MOST_SPRITES) return [];
  const ordered = inReadingOrder(assets);
  const lines = sheetReadings(assets);
  const each = {
    label: assets.length === 1 ? '1 direction' : `${assets.length} directions, one a sprite`,
    groups: ordered.map((asset) => [asset]),
  };
  const whole = { label: '1 direction, all sprites', groups: [ordered] };
  const guesses = [each, ...(lines.length > 0 ? lines : runReadings(ordered))]
    .concat(assets.length > 1 ? whole : [])
    .sort((a, b) => likelihood(a) - likelihood(b));
  return [...presentReadings(ordered), ...guesses].filter(
    ({ groups }) => groups.length <= MOST_DIRECTIONS,
  );
}

export function mayBeCharacter(assets: readonly ProjectAsset[]): boolean {
  return USUAL_COUNTS.includes(readingsOf(assets)[0]?.groups.length ?? 0);
}

/** The sprites that make each state's animation, by their places among those of a direction. */
export interface Cycles {
  readonly walk: readonly number[];
  /** Without it, the figure stands in the first frame of its walk. */
  readonly idle?: readonly number[];
  readonly attack?: readonly number[];
}

export function places(start: number, count: number): number[] {
  return Array.from({ length: count }, (_, at) => start + at);
}

export function cyclesOf(standing: number, walking: number): Cycles {
  return { walk: places(standing, walking), ...(standing > 0 && { idle: places(0, standing) }) };
}

/** How a block of sprites becomes a figure. */
export interface Spread {
  readonly reading: Reading;
  readonly order: FacingOrder;
  /** Without them, each sprite stays an asset of its own. */
  readonly cycles?: Cycles;
}

/** The name that a sheet's cells share, such as `knight` for `knight_07`. */
function stemOf({ name }: ProjectAsset): string {
  return name.replace(/[\d\s_-]+$/, '');
}

/** Makes an animation for each state of one direction. Returns their ids, the walk's first. */
function joinCycles(
  tx: Transaction,
  group: readonly ProjectAsset[],
  cycles: Cycles,
  taken: ReadonlyMap<string, unknown>,
  nameFor: (state: string) => string,
): string[] {
  const pick = (at: readonly number[]): ProjectAsset[] => at.flatMap((place) => group[place] ?? []);
  const steps = pick(cycles.walk);
  const [first] = steps.length > 0 ? steps : group;
  const walk = (steps.length > 0 ? steps : group).flatMap(({ frames }) => frames);
  const states = choicesOf(findTag(tx.project.settings, 'state'));
  const framesOf = (at: readonly number[] = []): SourceFrame[] =>
    pick(at).flatMap(({ frames }) => frames);
  const others = Object.entries({
    idle: cycles.idle ? framesOf(cycles.idle) : walk.slice(0, 1),
    attack: framesOf(cycles.attack),
  });
  const spent = group.filter((asset) => asset !== first && taken.has(asset.id)).map(({ id }) => id);
  if (spent.length > 0) removeAssets(tx, spent, first!.id);
  updateAssets(tx, [first!.id], () => ({ frames: walk }));
  if (!states.includes('walk')) return [first!.id];
  const posed = (state: string): Pick<ProjectAsset, 'name' | 'tags'> => ({
    name: nameFor(state),
    tags: withTags(first!.tags, { state }),
  });
  updateAssets(tx, [first!.id], () => posed('walk'));
  const drafts = others
    .filter(([state, frames]) => states.includes(state) && frames.length > 0)
    .map(([state, frames]) => ({
      ...first!,
      ...posed(state),
      frames,
      ...(state === 'attack' && { once: true }),
    }));
  return [first!.id, ...addAssets(tx, drafts)];
}

/**
 * Gives each direction the facing at its place in the order, and joins its sprites into cycles. With
 * a `type`, the figure moves to it and is named after it. Returns the ids of the assets that result.
 */
export function spread(
  tx: Transaction,
  { reading, order, cycles }: Spread,
  type?: string,
): string[] {
  const taken =
    cycles && new Set([...cycles.walk, ...(cycles.idle ?? []), ...(cycles.attack ?? [])]);
  const facings = new Map(
    reading.groups.flatMap((group, index) =>
      group
        .filter((_, at) => taken?.has(at) ?? true)
        .map(({ id }) => [id, order.facings[index]!] as const),
    ),
  );
  if (type !== undefined) setType(tx, facings.keys(), type);
  retag(tx, assetsOf(tx.project, facings.keys()), ({ id }) => ({ facing: facings.get(id) }));
  const unique = uniqueNamer(Array.from(tx.project.assets.values(), ({ name }) => name));
  const ids = reading.groups.flatMap((group, index) => {
    const groupIds = group.map(({ id }) => id);
    const nameFor = (state?: string): string =>
      unique(
        [type ?? stemOf(group[0]!), state, tagWord('facing', order.facings[index]!)]
          .filter(Boolean)
          .join('_'),
      );
    if (cycles) return joinCycles(tx, assetsOf(tx.project, groupIds), cycles, facings, nameFor);
    if (type !== undefined) updateAssets(tx, groupIds, () => ({ name: nameFor() }));
    return groupIds;
  });
  if (type !== undefined) standOnFeet(tx, ids);
  if (!order.mirrored) return ids;
  return [...ids, ...addMirrors(tx, mirrorable(tx.project, assetsOf(tx.project, ids)))];
}

/** Puts back the sprites that a spread was made of, so that another can take its place. */
export function unspread(
  tx: Transaction,
  sprites: readonly ProjectAsset[],
  made: readonly string[],
): void {
  const added = made.filter((id) => !sprites.some((sprite) => sprite.id === id));
  if (added.length > 0) removeAssets(tx, added);
  for (const sprite of sprites) tx.put('assets', sprite);
}
