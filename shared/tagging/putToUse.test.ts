import { describe, expect, it } from 'vitest';
import { asset, entity, projectOf } from '../../testing/world';
import type { ProjectAsset } from '../assets/asset';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { entityParts, restingPose } from '../draw/entities';
import { putToUse, type Use } from './putToUse';

const STARTER = { starter: true };

function figure(file: string, type: string, states: readonly string[]): ProjectAsset[] {
  return states.flatMap((state) =>
    [0, 180].map((facing) => {
      const pose = asset(`${file}_${state}_${facing}`, type, { state, facing });
      const rect = { x: facing, y: 0, width: 16, height: 16 };
      return { ...pose, frames: [{ ...pose.frames[0]!, file: `${file}.png`, rect }] };
    }),
  );
}

function projectWith(...assets: ProjectAsset[]): Project {
  const project = projectOf([]);
  const starter = ['shadow', 'torso', 'head', 'monster_body', 'monster_head'].map((type) =>
    asset(`starter_${type}`, type, {}, STARTER),
  );
  transact(project, (tx) => [...starter, ...assets].forEach((each) => tx.put('assets', each)));
  return project;
}

function put(project: Project, names: string[], use: Use): void {
  transact(project, (tx) =>
    putToUse(
      tx,
      names.map((name) => project.library.find(name)!.id),
      use,
    ),
  );
}

function drawn(
  project: Project,
  kind: string,
  state = 'idle',
  fields = {},
): (string | undefined)[] {
  const placed = entity(kind, 0, 0, 0, fields);
  const pose = { ...restingPose(project, placed), facing: 0, state };
  return entityParts(project, placed, pose).map((part) => part.asset?.name);
}

describe('putting art to use', () => {
  it.each(['tile', 'torso', 'hero'])(
    'makes a second hero of the type %s stand and walk as one',
    (type) => {
      const project = projectWith(...figure('ann', 'tile', ['idle', 'walk']));
      put(project, ['ann_idle_0'], { as: 'hero' });
      const shown = type === 'hero' ? project.library.find('ann_idle_0')!.type : type;
      transact(project, (tx) =>
        figure('bob', shown, ['walk']).forEach((each) => tx.put('assets', each)),
      );
      put(project, ['bob_walk_0'], { as: 'hero' });
      expect(drawn(project, 'hero_start')).toEqual(['starter_shadow', 'bob_idle_0']);
      expect(drawn(project, 'hero_start', 'walk')).toEqual(['starter_shadow', 'bob_walk_0']);
    },
  );

  it('adds an attack to the hero, facing as the art in its column', () => {
    const blows = figure('ann', 'tile', ['blow']).map((blow) => ({ ...blow, tags: {} }));
    const project = projectWith(...figure('ann', 'tile', ['walk']), ...blows);
    put(project, ['ann_walk_0'], { as: 'hero' });
    put(project, ['ann_blow_180', 'ann_blow_0'], { as: 'heroState', state: 'attack' });
    expect(['walk', 'attack'].map((state) => drawn(project, 'hero_start', state)[1])).toEqual([
      'ann_walk_0',
      'ann_blow_0',
    ]);
    expect(project.library.find('ann_blow_180')!.tags).toEqual({ state: 'attack', facing: 180 });
  });

  it('takes the skull off a whole monster, and gives a new one a shadow', () => {
    const project = projectWith(
      ...figure('orc', 'monster_body', ['walk']),
      ...figure('bat', 'tile', ['idle', 'run']),
    );
    put(project, ['orc_walk_0'], { as: 'kind', kind: 'monster' });
    put(project, ['bat_idle_0'], { as: 'newKind', plays: 'monster' });
    expect(drawn(project, 'monster', 'walk')).toEqual(['starter_shadow', 'orc_walk_0']);
    expect(drawn(project, 'bat', 'walk')).toEqual(['starter_shadow', 'bat_run_0']);
  });

  it('fills one picture of a kind, and leaves the others', () => {
    const pickups = ['heart', 'coin'].map((variant) =>
      asset(`starter_${variant}`, 'pickup', { variant }, STARTER),
    );
    const project = projectWith(
      ...pickups,
      ...['flask', 'shut', 'ajar', 'oak'].map((name) => asset(name, 'tile')),
    );
    put(project, ['flask'], { as: 'kind', kind: 'pickup', tags: { variant: 'heart' } });
    expect(drawn(project, 'pickup')).toEqual(['flask']);
    expect(drawn(project, 'pickup', 'idle', { variant: 'coin' })).toEqual(['starter_coin']);
    for (const [name, state] of [
      ['shut', 'idle'],
      ['ajar', 'open'],
      ['oak', 'idle'],
    ] as const)
      put(project, [name], { as: 'kind', kind: 'door', tags: { state } });
    expect([drawn(project, 'door'), drawn(project, 'door', 'open')]).toEqual([['oak'], ['ajar']]);
    expect(project.library.find('shut')!.type).toBe('tile');
  });
});
