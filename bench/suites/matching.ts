import type { Asset } from '@shared/assets/asset';
import { Library } from '@shared/assets/library';
import { scoreOf, termsOf, type Query } from '@shared/assets/query';
import { seededRandom } from '@shared/math/random';
import { defaultSettings } from '@shared/world/settings';
import { duration, figure, type Row } from '../lib/report';
import { medianTimes } from '../lib/statistics';
import { randomTags, taggedAssets } from '../workloads/assets';

const QUERIES = 200;
const { tags } = defaultSettings('');
const TAGS = new Map(tags.map((tag) => [tag.name, tag]));

function plainScan(assets: readonly Asset[], query: Query): Asset | undefined {
  const terms = termsOf(query, TAGS);
  let [best, lowest] = [assets[0], Infinity];
  for (const asset of assets) {
    const score = scoreOf(terms, asset);
    if (score < lowest) [best, lowest] = [asset, score];
  }
  return best;
}

export function* matchingSuite(): Iterable<Row> {
  const random = seededRandom(2);
  const queries = Array.from({ length: QUERIES }, () => ({
    type: 'head',
    tags: randomTags(random),
    weights: { state: 60, color: 1000 },
  }));
  for (const count of [10_000, 100_000]) {
    const library = new Library(taggedAssets(count), tags);
    const same = queries.every(
      (query) => library.match(query) === plainScan(library.assets, query),
    );
    const { indexed, scan } = medianTimes(5, {
      indexed: () => queries.map((query) => library.match(query)),
      scan: () => queries.map((query) => plainScan(library.assets, query)),
    });
    yield {
      work: `One match among ${count} assets`,
      ours: `${duration(indexed / QUERIES)}, ${same ? 'the same' : 'OTHER'} answers`,
      beside: `Plain scan ${duration(scan / QUERIES)}`,
      target: {
        text: `${figure(scan / indexed)}× faster, of at least 10×`,
        met: same && scan >= 10 * indexed,
      },
    };
  }
}
