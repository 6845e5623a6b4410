import { expect, test } from 'vitest';
import { MATCHING_SUITES } from '../../testing/conformance';
import { Library } from './library';

test.each(MATCHING_SUITES)('$name', ({ tags, assets, cases }) => {
  const library = new Library(
    assets.map((asset) => ({ ...asset, frames: [] })),
    tags,
  );
  for (const { query, ties } of cases) {
    const names = library.ties(query).map(({ name }) => name);
    expect(names, JSON.stringify(query)).toEqual(ties);
  }
});
