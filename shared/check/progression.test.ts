import { expect, test } from 'vitest';
import { randomDungeon } from '../../testing/randomDungeon';
import { drawMap, terrainProject } from '../../testing/terrain';
import { entity } from '../../testing/world';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { shutRoom } from '../edit/shutRoom';
import { finish } from '../proof/steps';
import type { Entity } from '../world/entity';
import { analyze } from './problems';
import { progressionOf } from './progression';

const smallKey = (x: number, y = 0) => entity('item', x, y, 0, { does: 'small_key+1' });
const smallDoor = (x: number, y = 0) =>
  entity('door', x, y, 0, { needs: 'small_key', does: 'small_key-1' });

function room(name: string, left: number, width: number): Entity {
  return { ...entity('room', 0, 0), x: left + width / 2, name, size: { width, height: 1 } };
}

/** A line for each room, then one for each passage. */
function told(project: Project): string[] {
  const { rooms, passages } = finish(progressionOf(finish(analyze(project)).game, project.map.id));
  return [
    ...rooms.map(({ name, stage = 'never', prizes }) =>
      [`${stage} ${name}`, ...prizes.map(({ label, count }) => `${count} ${label}`)].join(', '),
    ),
    ...passages.map(({ from, to, isOneWay, lock, via }) =>
      `${rooms[from].name} ${isOneWay ? '->' : '--'} ${rooms[to].name} ${lock || (via ?? '')}`.trim(),
    ),
  ];
}

test('with no room areas, rooms are what lies between locks', () => {
  expect(told(terrainProject([['k.@.K..E']]))).toEqual([
    '1 Floor 0 at 0, 0, 1 gold key',
    '2 Floor 0 at 5, 0, 1 exit',
    'Floor 0 at 0, 0 -- Floor 0 at 5, 0 gold key',
  ]);
});

test('room areas are rooms, and the corridors between them are not', () => {
  const rooms = [room('Hall', 0, 3), room('Crypt', 5, 3), room('Vault', 11, 3)];
  expect(told(terrainProject([['.@....k..K..E.']], rooms))).toEqual([
    '1 Hall',
    '1 Crypt, 1 gold key',
    '2 Vault, 1 exit',
    'Hall -- Crypt',
    'Crypt -- Vault gold key',
  ]);
});

test('ledges and pits go one way, and stairs both', () => {
  const project = terrainProject([['...<', '..E.'], ['.k.>', '.K..'], []]);
  expect(told(terrainProject([['@.].E']])).at(-1)).toBe('Floor 0 at 0, 0 -> Floor 0 at 3, 0 ledge');
  transact(project, (tx) => tx.put('entities', entity('hero_start', 0, 0)));
  expect(told(project).at(-1)).toBe('Floor 0 at 0, 0 -- Floor 1 at 0, 0 stairs');
  expect(told(terrainProject([['...E'], ['@O']])).at(-1)).toBe(
    'Floor 1 at 0, 0 -> Floor 0 at 0, 0 pit',
  );
});

test('small keys open doors in the order of a win', () => {
  const rooms = [room('West', 0, 2), room('Hall', 3, 3), room('East', 7, 2)];
  const twoKeys = entity('chest', 8, 0, 0, { does: 'small_key+2' });
  const things = [smallDoor(2), smallKey(3), smallDoor(6), twoKeys, smallDoor(1)];
  expect(told(terrainProject([['E...@....']], [...rooms, ...things]))).toEqual([
    '1 Hall, 1 small key',
    '2 East, 2 small key',
    '3 West, 1 exit',
    'Hall -- East small key',
    'Hall -- West small key ×2',
  ]);
});

test('a room never opens if the keys run out before it', () => {
  const things = [smallKey(1), smallDoor(2), smallDoor(4)];
  expect(told(terrainProject([['@.....E']], things))).toContain('never Floor 0 at 5, 0, 1 exit');
});

test('a switch opens its gate', () => {
  const things = [
    entity('switch', 0, 0, 0, { does: 'lever=!lever' }),
    entity('gate', 3, 0, 0, { needs: 'lever' }),
  ];
  expect(told(terrainProject([['.@...E']], things))).toEqual([
    '1 Floor 0 at 0, 0, 1 lever',
    '2 Floor 0 at 4, 0, 1 exit',
    'Floor 0 at 0, 0 -- Floor 0 at 4, 0 lever',
  ]);
});

test("of another map, only the rooms that adjoin this one's are shown", () => {
  const project = terrainProject([['@..']]);
  drawMap(project, [['.k.K.E']], 'cave');
  const marker = entity('marker', 0, 0);
  transact(project, (tx) => {
    tx.inMap('cave').put('entities', marker);
    tx.put('entities', entity('portal', 2, 0, 0, { to: marker.id }));
  });
  expect(told(project)).toEqual([
    '1 Floor 0 at 0, 0',
    '1 Floor 0 at 0, 0, 1 gold key',
    'Floor 0 at 0, 0 -> Floor 0 at 0, 0 portal',
  ]);
  expect(told(project.inMap('cave'))).toContain('2 Floor 0 at 4, 0, 1 exit');
});

test('in random dungeons, the start opens first, and an exit opens wherever the proof has a win', () => {
  let wins = 0;
  for (let seed = 0; seed < 60; seed++) {
    const project = randomDungeon(seed);
    const { game } = finish(analyze(project));
    if (!game.proof?.win?.length) continue;
    wins++;
    const graphs = project.maps.map(({ id }) => finish(progressionOf(game, id)));
    expect(graphs[0].rooms[0], `seed ${seed}`).toMatchObject({ isStart: true, stage: 1 });
    const open = graphs.flatMap(({ rooms }) => rooms).filter(({ stage }) => stage);
    const kinds = open.flatMap(({ prizes }) => prizes.map(({ kind }) => kind));
    expect(kinds, `seed ${seed}`).toContain('exit');
  }
  expect(wins).toBeGreaterThan(10);
});

test.each([
  ['on the way', ['#########', '#@#...#E#', '#.......#', '#########']],
  ['on a loop', ['#########', '#@#...#E#', '#.......#', '#.#####.#', '#.......#', '#########']],
  ['that the hero starts in', ['#########', '#.#@..#E#', '#.......#', '#########']],
])('a room %s that shuts until it is cleared has a fight, and no lock', (_, rows) => {
  const areas = [room('West', 1, 1), room('Arena', 3, 3), room('East', 7, 1)];
  const tall = areas.map((each) => ({ ...each, y: 2, size: { ...each.size!, height: 2 } }));
  const project = terrainProject([rows], [...tall, entity('monster', 5, 1)]);
  transact(project, (tx) => shutRoom(tx, 0, { x: 3, y: 1, width: 3, height: 2 }));
  const lines = told(project);
  expect(lines.filter((line) => line.includes('fight'))).toEqual(['1 Arena, 1 fight 1']);
  expect(lines).toContain('Arena -- East');
});
