import { transact } from '@shared/document/transaction';
import { expect, test } from 'vitest';
import { drawMap, terrainProject } from '../../testing/terrain';
import { entity } from '../../testing/world';
import { LiveCheck } from './liveCheck';

test('an edit abandons the check under way, and all that would come of the last one', async () => {
  const project = terrainProject([['@.E']]);
  const live = new LiveCheck(project);
  const run = () => live.run(project.map.id, {});
  expect(await run()).toMatchObject({ verdict: 'safe', problems: [] });
  expect((await live.solution())?.route?.length).toBe(2);

  const abandoned = run();
  drawMap(project, [['.#']]);
  expect([await abandoned, await live.solution()]).toEqual([undefined, undefined]);
  expect(await run()).toMatchObject({ verdict: 'unfinishable' });
  const area = { x: 0, y: 0, width: 16, height: 16 };
  expect([...(await live.reach({ z: 0, area, stride: 1 }))!.slice(0, 4)]).toEqual([1, 0, 2, 0]);
});

test('the bot rehearses from the first map, whichever is in view', async () => {
  const project = terrainProject([['@..']]);
  drawMap(project, [['....M...E']], 'cave');
  const marker = entity('marker', 0, 0);
  transact(project, (tx) => {
    tx.inMap('cave').put('entities', marker);
    tx.put('entities', entity('portal', 2, 0, 0, { to: marker.id }));
  });
  const live = new LiveCheck(project);
  expect(await live.run('cave', {})).toMatchObject({ mapId: 'cave', first: project.map.id });
  expect(await live.rehearse()).toMatchObject({ hazards: true });
});

test('a game whose only exit is in a map that nothing leads to has a problem', async () => {
  const project = terrainProject([['@..']]);
  drawMap(project, [['..E']], 'cave');
  expect(await new LiveCheck(project).run(project.map.id, {})).toMatchObject({
    verdict: 'unfinishable',
    problems: [{ code: 'unfinishable' }],
  });
});
