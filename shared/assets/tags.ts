import { wrap } from '../math/numbers';

export type TagDefinition =
  | { readonly name: string; readonly kind: 'number'; readonly min: number; readonly max: number }
  | { readonly name: string; readonly kind: 'periodic'; readonly period: number }
  | {
      readonly name: string;
      readonly kind: 'choice';
      readonly values: readonly string[];
      /** On `theme`: where the theme does not choose among a terrain's sets, one is drawn and not all. */
      readonly apart?: boolean;
    };

export type TagValue = number | string;
export type TagValues = Readonly<Record<string, TagValue>>;

export function periodicDistance(a: number, b: number, period: number): number {
  const apart = Math.abs(wrap(a, period) - wrap(b, period));
  return Math.min(apart, period - apart);
}

/** What an asset without the tag is charged: half of the tag's largest distance. */
export function missingTagDistance(tag: TagDefinition): number {
  if (tag.kind === 'number') return (tag.max - tag.min) / 2;
  return tag.kind === 'periodic' ? tag.period / 4 : 0.5;
}

export function fitsTag(tag: TagDefinition, value: TagValue | undefined): value is TagValue {
  return typeof value === (tag.kind === 'choice' ? 'string' : 'number');
}

export function tagDistance(
  tag: TagDefinition,
  wanted: TagValue,
  held: TagValue | undefined,
): number {
  if (!fitsTag(tag, held)) return missingTagDistance(tag);
  if (tag.kind === 'choice') return wanted === held ? 0 : 1;
  if (tag.kind === 'periodic') return periodicDistance(Number(wanted), Number(held), tag.period);
  return Math.abs(Number(wanted) - Number(held));
}
