import { describe, expect, it } from 'vitest';
import { holds } from '../logic/slots';
import { formatCondition, formatEffect, parseCondition, parseEffect } from './condition';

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
    const tests = parseCondition(text).map((term) => ({
      ...term,
      slot: ['coins', 'gold_key'].indexOf(term.name),
    }));
    expect(holds([3, 1], tests)).toBe(expected);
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
});

describe('an effect', () => {
  it('is read step by step, and written back as it was', () => {
    const text = 'small_key+1, small_key-2, alarm=0, lever=!lever, east-door=1';
    expect(parseEffect(text).map(({ name, op, amount }) => [name, op, amount])).toEqual([
      ['small_key', 'add', 1],
      ['small_key', 'add', -2],
      ['alarm', 'set', 0],
      ['lever', 'flip', 0],
      ['east-door', 'set', 1],
    ]);
    expect(formatEffect(parseEffect(text.replaceAll(/[+=]/g, ' $& ')))).toBe(text);
    expect(formatCondition(parseCondition('a>=1,b>=3 ,! c'))).toBe('a, b>=3, !c');
  });

  it.each(['gem', 'gem+', 'a=!b', 'gem+1.5', 'gem*2', 'a=b'])('refuses "%s" by name', (text) => {
    expect(() => parseEffect(text)).toThrow(`"${text}" is not a step`);
  });
});
