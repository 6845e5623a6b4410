import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Asset } from '@shared/assets/asset';
import type { Query } from '@shared/assets/query';
import type { TagDefinition } from '@shared/assets/tags';
import { ROOT } from './files';

export interface MatchingSuite {
  readonly name: string;
  readonly tags: readonly TagDefinition[];
  readonly assets: readonly Omit<Asset, 'frames'>[];
  /** `ties` names the assets that share the lowest score, in order. */
  readonly cases: readonly { readonly query: Query; readonly ties: readonly string[] }[];
}

/** What every matcher must answer, in whatever language. */
export const MATCHING_SUITES: readonly MatchingSuite[] = JSON.parse(
  readFileSync(join(ROOT, 'examples/conformance/matching.json'), 'utf8'),
).suites;
