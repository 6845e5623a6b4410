import { expect, test } from 'vitest';
import { asset, entity, projectOf } from '../../testing/world';
import { transact } from '../document/transaction';
import { declareSoundFields } from '../edit/sounds';
import { effectOfEmitter } from '../particles/emitters';
import { PRESETS } from '../particles/presets';
import { CUE_TYPES } from '../world/cueTypes';
import type { Entity } from '../world/entity';
import { tagWarning, typeWarning } from './gameNames';
import { removeAssets } from './remove';
import { assetUses, deletionOutcome } from './uses';

const effect = (name: string, type: string) =>
  asset(name, type, {}, { id: name, frames: [], effect: PRESETS.fire });
const sound = (name: string, type: string) =>
  asset(name, type, {}, { id: name, frames: [], sound: { file: `art/${name}.wav` } });

function projectWith(assets: ReturnType<typeof asset>[], entities: Entity[] = []) {
  const project = projectOf([['....']], entities);
  transact(project, (tx) => assets.forEach((each) => tx.put('assets', each)));
  return project;
}

test.each(Object.keys(CUE_TYPES))('the type %s is warned of once it has a sound', (type) => {
  expect(typeWarning(projectWith([]), type) ?? '').not.toContain('sounds');
  expect(typeWarning(projectWith([sound('a', type)]), type)).toContain('to play its sounds.');
});

test('so are the type of a clip’s event, that of emitters, and the tags of cues', () => {
  const clip = { duration: 100, tracks: [], events: [{ time: 0, name: 'roar' }] };
  const project = projectWith([
    asset('idle', 'monster', {}, { frames: [], clip }),
    ...['roar', 'emitter', 'spare'].map((type) => effect(type, type)),
  ]);
  expect(['roar', 'emitter', 'spare'].filter((type) => typeWarning(project, type))).toEqual([
    'roar',
    'emitter',
  ]);
  expect(['terrain', 'kind', 'wear'].filter(tagWarning)).toEqual(['terrain', 'kind']);
});

test('deleting an effect says what its emitters will play', () => {
  const emitters = [0, 1].map((x) => entity('emitter', x, 0, 0, { effect: 'embers' }));
  const project = projectWith([effect('embers', 'emitter'), effect('fire', 'emitter')], emitters);
  expect(assetUses(project, ['embers'])).toEqual(['2 emitters']);
  expect(deletionOutcome(project, ['embers'])).toBe('2 emitters will play "fire" instead.');
  transact(project, (tx) => removeAssets(tx, ['embers']));
  expect(effectOfEmitter(project, project.entities.get(emitters[0].id)!)?.name).toBe('fire');
  expect(assetUses(project, ['fire'])).toEqual(['2 emitters with no effect chosen']);
  expect(deletionOutcome(project, ['fire'])).toBe('2 emitters will stop.');
});

test('deleting a sound says where it is heard', () => {
  const project = projectWith(
    [sound('tune', 'music'), sound('step', 'footstep')],
    [entity('room', 0, 0, 0, { music: 'tune' }), entity('sound', 1, 0, 0, { sound: 'tune' })],
  );
  transact(project, (tx) => {
    declareSoundFields(tx);
    tx.put('floors', { ...project.floor(0)!, fields: { music: 'tune' } });
  });
  expect(assetUses(project, ['tune'])).toEqual(['1 room', '1 placed sound', 'Floor 0']);
  expect(deletionOutcome(project, ['tune'])).toMatch(/^It stops wherever it is chosen/);
  expect(assetUses(project, ['step'])).toEqual(['The game, at each footstep: no sound plays']);
});
