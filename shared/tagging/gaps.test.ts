import { describe, expect, it } from 'vitest';
import { loadProject } from '../../electron/storage/load';
import { gameOf } from '../../testing/game';
import { asset, entity, pixelAt, solidImage } from '../../testing/world';
import type { ProjectAsset } from '../assets/asset';
import { drawFrame } from '../assets/cutFrame';
import { countColors, mainRamp, rampTo } from '../assets/recolor';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { entityParts, restingPose } from '../draw/entities';
import { BEHAVIOURS } from '../world/entity';
import { HERO_START, statesOf } from '../world/kinds';
import { artGaps, possibleAskers } from './gaps';
import { putToUse } from './putToUse';
import { addSwaps } from './swaps';

const starter = loadProject('assets/starter');

async function starterWith(...assets: ProjectAsset[]): Promise<Project> {
  const project = (await starter).project.clone();
  transact(project, (tx) => assets.forEach((each) => tx.put('assets', each)));
  return project;
}

function gapsIn(project: Project, askers = possibleAskers(project)): string[] {
  return artGaps(project, askers).map(({ fault, type, tags }) =>
    [fault, type, ...Object.values(tags)].join(' '),
  );
}

describe('the gaps in art', () => {
  it('are looked for in every state that a game takes', async () => {
    const kinds = ['key', 'door', 'plate', 'checkpoint', 'switch', 'monster', 'patroller'];
    const { sim } = await gameOf(
      [['@' + '.'.repeat(14)]],
      kinds.map((kind, at) => entity(kind, at + 1, 0)),
    );
    const taken = new Set<string>();
    for (let tick = 0; tick < 200; tick++) {
      sim.step({ x: 1, attack: tick === 5 });
      for (const { behaviour, state } of [
        ...sim.actors,
        { behaviour: HERO_START, state: sim.hero.state },
      ])
        if (state !== 'idle') taken.add(`${behaviour} ${state}`);
    }
    const asked = BEHAVIOURS.flatMap((plays) =>
      statesOf(plays).map((state) => `${plays} ${state}`),
    );
    expect(taken.size).toBeGreaterThan(5);
    expect([...taken].filter((each) => !asked.includes(each))).toEqual([]);
  });

  it('are none in the starter or the sample', async () => {
    expect(gapsIn(await starterWith())).toEqual([]);
    const { project } = await loadProject('assets/sample');
    expect(gapsIn(project).filter((gap) => !gap.startsWith('plain'))).toEqual([]);
  });

  it('are a state and every colour for one new door, until a swap and an open door fill them', async () => {
    const [oak, ajar] = [asset('oak', 'door'), asset('ajar', 'tile')];
    const project = await starterWith(oak, ajar);
    const colors = ['red', 'blue', 'green', 'gold'];
    expect(gapsIn(project).sort()).toEqual(
      ['open', ...colors].map((tag) => `wrong door ${tag}`).sort(),
    );
    expect(gapsIn(project, [entity('door', 0, 0)])).toEqual(['wrong door open']);

    const wood = solidImage(16, 16, [140, 70, 30, 255]);
    wood.data.set([20, 20, 20, 255]);
    const palette = rampTo(mainRamp(countColors([wood])), '#3f7fe0');
    transact(project, (tx) => {
      addSwaps(
        tx,
        [oak],
        colors.map((value) => ({ tag: 'color', value, palette })),
      );
      putToUse(tx, [ajar.id], { as: 'kind', kind: 'door', tags: { state: 'open' } });
    });
    expect(gapsIn(project)).toEqual([]);
    const door = entity('door', 0, 0, 0, { color: 'blue' });
    const [open] = entityParts(project, door, { ...restingPose(project, door), state: 'open' });
    expect(open!.asset!.name).toBe('ajar_blue');
    const picture = drawFrame(() => [wood], project.library.find('ajar_blue')!.frames[0]!);
    const [red, , blue] = pixelAt(picture, 1, 0);
    expect(blue).toBeGreaterThan(red! * 2);
    expect([pixelAt(picture, 0, 0), pixelAt(wood, 1, 0)]).toEqual([
      [20, 20, 20, 255],
      [140, 70, 30, 255],
    ]);
  });

  it('tell of a figure in starter parts, of two drawings in one type, and of a door that is only open', async () => {
    const orc = asset('orc', 'monster_body');
    expect(gapsIn(await starterWith(orc))).toContain('mixed monster_body');
    expect(gapsIn(await starterWith(asset('a', 'crate'), asset('b', 'crate')))).toEqual([
      'mixed crate',
    ]);
    expect(gapsIn(await starterWith(asset('c', 'chest', { state: 'open' })))).toEqual([
      'wrong chest idle',
    ]);
  });
});
