import { describe, expect, it } from 'vitest';
import { dungeon } from '../../testing/logic';
import { finish } from '../proof/steps';
import { analyze } from './problems';

function codesOf(...game: Parameters<typeof dungeon>): string[] {
  const { problems, notes } = finish(analyze(dungeon(...game)));
  return [...problems, ...notes].map(({ code, x }) => `${code} ${x}`);
}

describe('the check of logic', () => {
  it.each<[string, Parameters<typeof dungeon>, string[]]>([
    ['a sound dungeon', [[['s@S.wWE']]], []],
    ['a lock that can be walked round', [[['s@S.E', '.....']]], ['lock-bypassed 2']],
    ['an item that nothing needs', [[['s@E']]], ['item-not-needed 0']],
    ['an item that cannot be had', [[['s#s@SE']]], ['area-unreachable 0', 'item-unreachable 0']],
    ['a variable that is never given', [[['W@E']]], ['never-given 0']],
    [
      'an effect that cannot be read',
      [[['i@E']], { i: ['item', { does: 'gem*2' }] }],
      ['bad-condition 0'],
    ],
    ['a portal with no target', [[['o@E']], { o: ['portal'] }], ['portal-without-target 0']],
    ['a map that nothing leads to', [{ main: [['@E']], cave: [['@E']] }], ['map-unreachable null']],
    ['lava that can be crossed', [[['@!!!!!E']]], []],
    ['lava too wide to cross alive', [[[`@${'!'.repeat(21)}E`]]], ['sure-death 7']],
    [
      'such lava with a way round',
      [[[`@${'!'.repeat(21)}E`, '.'.padEnd(22, '#') + '.', '.'.repeat(23)]]],
      [],
    ],
    [
      'a crate that only a perverse player would jam',
      [[['.....###', '.B......', '@....##E']]],
      ['crate-may-jam 1'],
    ],
  ])('of %s', (_, game, expected) => {
    expect(codesOf(...game)).toEqual(expected);
  });
});
