import { expect, test } from 'vitest';
import { defaultSettings } from '../../world/settings';
import { STARTER_TERRAINS } from '../../world/terrain';
import { guessSoundTags, guessSoundType } from './names';

test.each([
  ['footstep_water', 'footstep', { terrain: 'water' }],
  ['wet-step', 'footstep', { terrain: 'water' }],
  ['IcySteps2', 'footstep', { terrain: 'ice' }],
  ['door_shut', 'door', { state: 'idle' }],
  ['wet-hit', 'hit', {}],
])('%s is a sound of the type %s', (name, type, tags) => {
  const settings = { ...defaultSettings(''), terrains: STARTER_TERRAINS };
  expect(guessSoundType(name, '', 1)).toBe(type);
  expect(guessSoundTags(name, type, settings)).toEqual(tags);
});
