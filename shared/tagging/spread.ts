import type { ProjectAsset } from '../assets/asset';
import { groupBy, own, uniqueNamer } from '../collections';
import type { Transaction } from '../document/transaction';
import type { Point } from '../math/geometry';
import { addAssets, assetsOf, setTags, updateAssets, withTags } from './assets';
import { facingName } from './compass';
import { joinAssets } from './frames';
import { addMirrors, mirrorable } from './mirror';
import type { FacingOrder } from './orders';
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

/** Adds words to the name that a sheet's cells share, such as `knight` for `knight_07`. */
function nameAfter({ name }: ProjectAsset, ...words: string[]): string {
  return [name.replace(/[\d\s_-]+$/, ''), ...words].filter(Boolean).join('_');
}

/** Makes each direction's assets one walk, and its first frame the art for standing still. */
function joinWalks(tx: Transaction, groups: readonly string[][], names: string[]): string[] {
  const states = choicesOf(findTag(tx.project.settings, 'state'));
  const walks = groups.map((ids) => ids[0]!);
  for (const ids of groups) joinAssets(tx, ids);
  if (!states.includes('walk') || !states.includes('idle')) return walks;
  const unique = uniqueNamer([...tx.project.assets.values()].map(({ name }) => name));
  const idles = assetsOf(tx.project, walks).map((walk, index) => {
    const nameFor = (state: string): string => nameAfter(walk, state, names[index]!);
    updateAssets(tx, [walk.id], ({ tags }) => ({
      name: unique(nameFor('walk')),
      tags: withTags(tags, { state: 'walk' }),
    }));
    const tags = withTags(walk.tags, { state: 'idle' });
    return { ...walk, name: nameFor('idle'), tags, frames: walk.frames.slice(0, 1) };
  });
  return [...walks, ...addAssets(tx, idles)];
}

/**
 * Gives each group the facing at its place in the order. With `join`, each group becomes one walk
 * animation. Returns the ids of the assets that result.
 */
export function spread(
  tx: Transaction,
  groups: Reading['groups'],
  order: FacingOrder,
  join: boolean,
): string[] {
  const groupIds = groups.map((group) => group.map(({ id }) => id));
  groupIds.forEach((ids, index) => setTags(tx, ids, { facing: order.facings[index] }));
  const names = order.facings.map((facing) => facingName(facing).replace('°', ''));
  const ids = join ? joinWalks(tx, groupIds, names) : groupIds.flat();
  if (!order.mirrored) return ids;
  return [...ids, ...addMirrors(tx, mirrorable(tx.project, assetsOf(tx.project, ids)))];
}
