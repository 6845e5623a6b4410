import type { Asset } from '../assets/asset';
import { partQuery } from '../assets/characters';
import type { Library } from '../assets/library';
import type { Query } from '../assets/query';
import type { TagDefinition, TagValue, TagValues } from '../assets/tags';
import { own } from '../collections';
import { FACING_DOWN } from '../math/angle';
import { withTags } from './assets';

/** Half a degree of facing, so that arcs between whole degrees end exactly. */
const SAMPLES = 720;

/** A stretch of a tag's values that one asset wins. For a choice, these count its values. */
export interface Span<A extends Asset = Asset> {
  readonly asset: A;
  readonly from: number;
  readonly to: number;
}

export function rangeOf(tag: TagDefinition): [from: number, to: number] {
  if (tag.kind === 'number') return [tag.min, tag.max];
  return [0, tag.kind === 'periodic' ? tag.period : tag.values.length];
}

/** Who wins the query as one tag goes through all of its values. */
export function sweep<A extends Asset>(
  library: Library<A>,
  query: Query,
  tag: TagDefinition,
): Span<A>[] {
  const [start, end] = rangeOf(tag);
  const samples = tag.kind === 'choice' ? tag.values.length : SAMPLES;
  const at = (sample: number): number => start + ((end - start) * sample) / samples;
  const spans: Span<A>[] = [];
  for (let sample = 0; sample < samples; sample++) {
    const value = tag.kind === 'choice' ? tag.values[sample]! : at(sample + 0.5);
    const asset = library.match({ ...query, tags: { ...query.tags, [tag.name]: value } });
    if (!asset) return [];
    const goesOn = tag.kind !== 'choice' && spans.at(-1)?.asset === asset;
    spans.push({ asset, from: goesOn ? spans.pop()!.from : at(sample), to: at(sample + 1) });
  }
  return spans;
}

/** The game's query for a character's part that wants these tags, which may hold facing and state. */
export function poseQuery(library: Library, type: string, wanted: TagValues): Query {
  const tags = withTags(wanted, { facing: undefined, state: undefined });
  const facing = Number(own(wanted, 'facing') ?? FACING_DOWN);
  return partQuery(library, { type, tags }, { facing, state: `${own(wanted, 'state') ?? 'idle'}` });
}

/** The arcs of the wheel, in degrees. One that crosses 0 starts below it. */
export function facingArcs<A extends Asset>(
  library: Library<A>,
  type: string,
  wanted: TagValues,
): Span<A>[] {
  const facing = library.tag('facing');
  const arcs = facing ? sweep(library, poseQuery(library, type, wanted), facing) : [];
  const [first, last] = [arcs[0], arcs.at(-1)];
  if (!first || !last || first === last || first.asset !== last.asset) return arcs;
  return [{ ...first, from: last.from - last.to }, ...arcs.slice(1, -1)];
}

/** Each tag that any of the assets holds, with the values held. */
export function heldValues(assets: readonly Asset[]): Map<string, Set<TagValue>> {
  const held = new Map<string, Set<TagValue>>();
  for (const { tags } of assets) {
    for (const tag in tags) held.set(tag, (held.get(tag) ?? new Set<TagValue>()).add(tags[tag]!));
  }
  return held;
}
