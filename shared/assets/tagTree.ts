import { getOrCreate, groupBy, own } from '../collections';
import { wrap } from '../math/numbers';
import type { Asset } from './asset';
import { scoreOf, type Term } from './query';
import { fitsTag, missingTagDistance, type TagDefinition, type TagValue } from './tags';

const LEAF_SIZE = 6;
/** Stands for a missing tag, and sorts after every real coordinate. */
const MISSING = Infinity;

/** Assets that agree on every tag of the tree, and so always tie. */
interface Group<A> {
  readonly at: readonly number[];
  readonly assets: readonly A[];
}

/** What a branch holds on one tag: the range of its values, and whether any asset lacks the tag. */
interface Extent {
  min: number;
  max: number;
  silent: boolean;
}

interface Branch<A> {
  readonly extents: readonly Extent[];
  readonly groups: readonly Group<A>[];
  readonly halves?: readonly [Branch<A>, Branch<A>];
}

function leastDistance(tag: TagDefinition, wanted: number, extent: Extent): number {
  let least = extent.silent ? missingTagDistance(tag) : Infinity;
  if (extent.min > extent.max) return least;
  if (wanted >= extent.min && wanted <= extent.max) return 0;
  if (tag.kind === 'choice') return Math.min(least, 1);
  const toMin = Math.abs(wanted - extent.min);
  const toMax = Math.abs(wanted - extent.max);
  if (tag.kind === 'periodic') least = Math.min(least, tag.period - Math.max(toMin, toMax));
  return Math.min(least, toMin, toMax);
}

/**
 * A k-d tree of one type's assets over one list of tags. A branch is skipped when even its nearest
 * corner scores worse than the best so far, so the answers are exactly those of a full scan.
 */
export class TagTree<A extends Asset> {
  private readonly choiceCodes = new Map<TagValue, number>();
  private readonly root: Branch<A>;

  constructor(
    assets: readonly A[],
    private readonly tags: readonly TagDefinition[],
  ) {
    const locate = (asset: A): number[] =>
      tags.map((tag) => this.coordinate(tag, own(asset.tags, tag.name)));
    const alike = groupBy(assets, (asset) => locate(asset).join());
    this.root = this.build(
      [...alike.values()].map((same) => ({ at: locate(same[0]!), assets: same })),
    );
  }

  /** The groups of assets that share the lowest score. */
  nearest(terms: readonly Term[]): (readonly A[])[] {
    const wanted = terms.map((term) => this.coordinate(term.tag, term.wanted));
    let best = Infinity;
    let winners: (readonly A[])[] = [];
    const leastScore = ({ extents }: Branch<A>): number => {
      let score = 0;
      for (let axis = 0; axis < terms.length; axis++) {
        const { tag, weight } = terms[axis]!;
        score += weight * leastDistance(tag, wanted[axis]!, extents[axis]!);
      }
      return score;
    };
    const visit = ({ halves, groups }: Branch<A>): void => {
      if (halves) {
        const scores = [leastScore(halves[0]), leastScore(halves[1])] as const;
        const [near, far] = scores[0] <= scores[1] ? ([0, 1] as const) : ([1, 0] as const);
        if (scores[near] <= best) visit(halves[near]);
        if (scores[far] <= best) visit(halves[far]);
      }
      for (const { assets } of groups) {
        const score = scoreOf(terms, assets[0]!);
        if (score < best) [best, winners] = [score, []];
        if (score === best) winners.push(assets);
      }
    };
    visit(this.root);
    return winners;
  }

  private coordinate(tag: TagDefinition, value: TagValue | undefined): number {
    if (!fitsTag(tag, value)) return MISSING;
    if (tag.kind === 'choice')
      return getOrCreate(this.choiceCodes, value, () => this.choiceCodes.size);
    return tag.kind === 'periodic' ? wrap(Number(value), tag.period) : Number(value);
  }

  private build(groups: Group<A>[], depth = 0): Branch<A> {
    const extents = this.tags.map((_, axis) => extentOf(groups, axis));
    if (groups.length <= LEAF_SIZE) return { extents, groups };
    const varied = [...extents.keys()].filter((axis) => isVaried(extents[axis]!));
    // Choices go first: they carry the large weights, so they rule out the most.
    const choice = varied.find((axis) => this.tags[axis]!.kind === 'choice');
    const axis = choice ?? varied[depth % varied.length]!;
    groups.sort((a, b) => a.at[axis]! - b.at[axis]! || 0);
    const split = splitPoint(groups, axis);
    const low = this.build(groups.slice(0, split), depth + 1);
    return { extents, groups: [], halves: [low, this.build(groups.slice(split), depth + 1)] };
  }
}

function extentOf<A>(groups: readonly Group<A>[], axis: number): Extent {
  const extent = { min: Infinity, max: -Infinity, silent: false };
  for (const { at } of groups) {
    const value = at[axis]!;
    if (value === MISSING) extent.silent = true;
    else [extent.min, extent.max] = [Math.min(extent.min, value), Math.max(extent.max, value)];
  }
  return extent;
}

function isVaried({ min, max, silent }: Extent): boolean {
  return min < max || (silent && min === max);
}

/** The place between two different values that is nearest the middle. */
function splitPoint<A>(sorted: readonly Group<A>[], axis: number): number {
  const middle = sorted.length >> 1;
  const isStep = (at: number): boolean =>
    at > 0 && at < sorted.length && sorted[at - 1]!.at[axis] !== sorted[at]!.at[axis];
  for (let away = 0; ; away++) {
    if (isStep(middle + away)) return middle + away;
    if (isStep(middle - away)) return middle - away;
  }
}
