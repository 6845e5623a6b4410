import { describe, expect, it } from 'vitest';
import { conditionNames, holds, parseCondition, whyNeverHolds } from './condition';
import { defaultSettings } from './settings';

const names = conditionNames(defaultSettings('Test'));

describe('a condition', () => {
  it.each([
    [' ', true],
    ['gold_key', true],
    ['red_key', false],
    ['!red_key', true],
    ['! coins', false],
    ['coins>=3', true],
    [' gold_key , coins >= 4', false],
    ['flippers', false],
  ])('"%s" is %s of three coins and a gold key', (text, expected) => {
    expect(holds(parseCondition(text), { coins: 3, keys: ['gold'] })).toBe(expected);
  });

  it.each(['coins>3', '!coins>=2', 'gold key', 'coins>=', 'coins>=1.5', '3'])(
    'refuses "%s" by name',
    (text) => {
      expect(() => parseCondition(`gold_key, ${text}`)).toThrow(`"${text}" is not a term`);
    },
  );

  it('refuses a stray comma', () => {
    expect(() => parseCondition('gold_key,')).toThrow('comma');
  });

  it.each([
    [
      'flippers',
      'nothing gives "flippers"; the names are coins, red_key, blue_key, green_key, gold_key',
    ],
    ['gold_key>=2', 'the hero holds at most one gold_key'],
    ['coins>=2,!coins', 'it asks for coins and for none'],
    ['!flippers, coins>=9, gold_key', undefined],
  ])('says why "%s" never holds', (text, why) => {
    expect(whyNeverHolds(parseCondition(text), names)).toBe(why);
  });
});
