import { describe, expect, it } from 'vitest';
import { seedsFor } from '../../testing/runs';
import { findProblems, playSolution } from '../../testing/solve';
import { asset, entity, projectOf } from '../../testing/world';
import { snapshotOf } from '../document/delta';
import type { Project } from '../document/project';
import type { Stamp } from '../document/stamp';
import { transact } from '../document/transaction';
import { inNamedMap } from '../edit/maps';
import { copiesOf } from '../edit/prefabs';
import { randomInt, seededRandom } from '../math/random';
import { prove } from '../proof/prove';
import { winningRoute } from '../proof/route';
import { playRoute } from '../proof/runs';
import { finish } from '../proof/steps';
import type { Entity } from '../world/entity';
import { entitiesOf } from '../world/source';
import { BASE_TERRAINS, STARTER_TERRAINS } from '../world/terrain';
import { tileCell } from '../world/tiles';
import { pick, shuffled } from './chance';
import { buildDungeon } from './generate';
import { judgeStamps, planDungeon } from './judge';
import { ADVENTURE, SHAPES, type GeneratorOptions } from './options';
import { draftDungeon, type Materials, type Plan } from './plan';
import { contentsOf, shortfallsOf } from './summary';

const TERRAINS = [...BASE_TERRAINS, ...STARTER_TERRAINS];
const RUG = asset('rug', 'tile');

function stamp(name: string, rows: string[], entities: Entity[] = []): Stamp {
  const symbols = [...rows.join('')];
  const terrain = symbols.map((symbol) => TERRAINS.find((row) => row.symbol === symbol)!.value);
  const layers = [
    { name: 'Rugs', cells: symbols.map((each) => (each === '.' ? tileCell(1, 0) : 0)) },
  ];
  const size = { width: rows[0]!.length, height: rows.length };
  return { id: name, name, ...size, terrain, layers, entities, palette: ['', RUG.id] };
}

const HALL = ['#######', '#.....#', '.......', '#.....#', '#######'];
const SHRINE = stamp('Shrine', ['#########', '#.......#', '#..~~~..#', '#.......#', '#########']);
const VAULT = stamp(
  'Vault',
  ['#########', '#...#...#', '#.......#', '#...#...#', '##.######'],
  [entity('switch', 1, 1, 0, { does: 'lever=1' }), entity('gate', 4, 2, 0, { needs: 'lever' })],
);
const GLADE = stamp('Glade', Array<string>(11).fill('......'), [entity('exit', 2, 2)]);

function starter(stamps: Stamp[] = [], hasTerrain = true): Project {
  const props = ['barrel', 'pillar', 'mushrooms'].map((variant) =>
    asset(variant, 'prop', { variant }),
  );
  const project = projectOf([], [RUG, ...props]);
  transact(project, (tx) => {
    tx.updateSettings({
      ...(hasTerrain && { terrains: TERRAINS }),
      variables: [{ name: 'lever' }],
    });
    const variant = {
      name: 'variant',
      kind: 'choice',
      values: ['barrel', 'pillar', 'mushrooms'],
    } as const;
    tx.updateSettings({
      tags: [...project.settings.tags.filter(({ name }) => name !== 'variant'), variant],
    });
    for (const each of stamps) tx.put('stamps', each);
  });
  return project;
}

function materialsOf(project: Project): Materials {
  return { prefabs: judgeStamps(project).flatMap(({ prefab }) => prefab ?? []) };
}

function generate(project: Project, options: Partial<GeneratorOptions>, map?: string): Plan {
  const plan = planDungeon(project, { ...ADVENTURE, ...options }, materialsOf(project));
  transact(project, (tx) => buildDungeon(inNamedMap(tx, map), plan));
  return plan;
}

function anyOptions(seed: number): GeneratorOptions {
  const random = seededRandom(seed + 5000);
  const upTo = (most: number): number => Math.max(0, randomInt(random, -1, most));
  const flag = (): boolean => random() < 0.65;
  const floors = randomInt(random, 1, 3);
  return {
    ...{ seed, floors, rooms: floors + upTo(11), shapes: pick(random, SHAPES) },
    ...{ branches: upTo(6), loops: upTo(2), shortcuts: upTo(3), stampRooms: upTo(4) },
    ...{
      keys: upTo(2),
      smallKeys: upTo(3),
      switches: upTo(2),
      ambushes: upTo(3),
      monsters: upTo(20),
    },
    ...{ varied: flag(), boss: flag(), winding: flag(), decorate: flag() },
  };
}

describe('an adventure', () => {
  it(
    'is safe as first drafted, with no problem, for many seeds and options',
    { timeout: 120_000 },
    () => {
      const stamps = [SHRINE, VAULT, GLADE, stamp('Hall', HALL)];
      const { prefabs } = materialsOf(starter(stamps));
      expect(prefabs).toHaveLength(4);
      for (const seed of seedsFor(20)) {
        const random = seededRandom(seed);
        const hasTerrain = seed % 5 > 0;
        const project = starter(stamps, hasTerrain);
        const screen = { width: randomInt(random, 5, 24), height: randomInt(random, 5, 16) };
        if (seed % 2 === 1) transact(project, (tx) => tx.updateSettings({ screen }));
        const some = { prefabs: shuffled(random, prefabs!).slice(hasTerrain ? seed % 4 : 4) };
        const plan = draftDungeon(project, anyOptions(seed), some, 0);
        transact(project, (tx) => buildDungeon(tx, plan));
        expect(finish(prove(project)).verdict, `seed ${seed}`).toBe('safe');
        expect(findProblems(project), `seed ${seed}`).toEqual([]);
      }
    },
  );

  it(
    'has all that the first offer asks for, and the bot wins it',
    { timeout: 120_000 },
    async () => {
      for (const seed of seedsFor(3)) {
        const project = starter([SHRINE, VAULT]);
        const plan = generate(project, { seed });
        expect([plan.isProved, shortfallsOf(plan)]).toEqual([true, []]);
        expect((await playSolution(project)).status, `seed ${seed}`).toBe('won');
      }
    },
  );

  it('cannot be finished without any one of its chests and switches, or with the boss alive', () => {
    for (let seed = 0; seed < 4; seed++) {
      const project = starter();
      generate(project, { seed });
      const needed = entitiesOf(project).filter(
        ({ kind, name }) => ['chest', 'item', 'switch'].includes(kind) || name === 'Boss',
      );
      expect(needed).toHaveLength(5);
      for (const { id } of needed) {
        const without = project.clone();
        transact(without, (tx) => tx.remove('entities', id));
        expect(finish(prove(without)).verdict).toBe('unfinishable');
      }
    }
  });

  it('is refused where it would take too long to prove', () => {
    expect(() => generate(starter(), { rooms: 5000 })).toThrow('more than 500 rooms');
  });

  it('is the same for the same seed, with its stamps and their layers', () => {
    const base = starter([SHRINE, VAULT]);
    const [first, second] = [base.clone(), base.clone()];
    for (const project of [first, second]) generate(project, {});
    expect(snapshotOf(first)).toEqual(snapshotOf(second));
    expect(first.floors.flatMap(({ layers }) => layers.map(({ name }) => name))).toContain('Rugs');
  });

  it('shares no switch with another, and leaves no variable behind when it is replaced', () => {
    const project = starter([VAULT]);
    const { stampRooms } = contentsOf(generate(project, {}));
    expect(stampRooms).toBeGreaterThan(1);
    expect(copiesOf(project, VAULT.id)).toHaveLength(stampRooms);
    const { variables } = project.settings;
    generate(project, {});
    expect(new Set(project.settings.variables)).toEqual(new Set(variables));
    generate(project, {}, 'second');
    const setters = [...project.entities.values()].filter(({ kind }) =>
      ['switch', 'trigger'].includes(kind),
    );
    const names = setters.map(({ fields }) => String(fields.does).split(/[=+]/)[0]);
    expect(names).toHaveLength(2 * (stampRooms + 4));
    expect(new Set(names).size).toBe(names.length);
  });
});

describe('a stamp', () => {
  const door = entity('door', 3, 2, 0, { needs: 'small_key', does: 'small_key-1' });
  it.each([
    ['has stairs', HALL.with(1, '#..<..#'), []],
    [
      'cannot be walked through from the right to the left',
      HALL.map((row) => `${row.slice(0, 3)}#${row.slice(4)}`),
      [],
    ],
    [
      'cannot be walked through from the right',
      ['#######', '#..#..#', '...]...', '#..#..#', '#######'],
      [],
    ],
    ['waste a small key', ['#######', '##...##', '###.###', '#.....#', '###.###'], [door]],
    [
      'crate could jam and block the way',
      HALL.with(1, '###.###').with(3, '#######').with(2, '....###').with(0, '###.###'),
      [entity('crate', 1, 2)],
    ],
    ['more than 3 screens', Array<string>(28).fill('.....'), []],
    ['no floor behind', Array<string>(5).fill('#####'), []],
  ])('is refused: %s', (reason, rows, entities) => {
    const [judged] = judgeStamps(starter([stamp('Bad', rows, entities)]));
    expect(judged.prefab).toBeUndefined();
    expect(judged.refusal).toContain(reason);
  });

  it('names its room, where the room tool only numbered it', () => {
    const room = { ...entity('room', 4, 2), name: 'Room 1', size: { width: 9, height: 5 } };
    const project = starter([{ ...SHRINE, entities: [room] }]);
    generate(project, { stampRooms: 2 });
    const names = entitiesOf(project).flatMap(({ name = '' }) =>
      /^Room \d+$/.test(name) ? [] : name || [],
    );
    expect(names.sort()).toEqual(['Boss', 'Shrine', 'Shrine 2']);
  });

  it('with gaps in its walls is entered by those alone', () => {
    for (let seed = 0; seed < 5; seed++) {
      const { layout, plots } = generate(starter([stamp('Hall', HALL)]), { seed });
      const halls = layout.rooms.filter((_, index) => plots[index].prefab);
      const links = layout.links.filter(
        ({ from, to }) => halls.includes(from) || halls.includes(to),
      );
      expect(links.length).toBeGreaterThan(0);
      expect(links.filter(({ from, to }) => from.y !== to.y || from.z !== to.z)).toEqual([]);
    }
  });
});

it('keeps pinned rooms, and rolls the rest again', () => {
  const project = starter([SHRINE]);
  const materials = materialsOf(project);
  const { interiors } = planDungeon(project, ADVENTURE, materials);
  const pins = [
    ...new Set([interiors[3], interiors.at(-1)!, interiors.find(({ prefab }) => prefab)!]),
  ];
  for (let seed = 2; seed < 14; seed++) {
    const plan = planDungeon(project, { ...ADVENTURE, seed }, { ...materials, pins });
    expect(plan.isProved).toBe(true);
    expect(new Set(plan.interiors.filter((each) => interiors.includes(each)))).toEqual(
      new Set(pins),
    );
  }
});

it('the bot takes a stair again when a fight at its head knocks it back down', async () => {
  const project = projectOf([], []);
  transact(project, (tx) => tx.updateSettings({ terrains: TERRAINS }));
  generate(project, { seed: 10 });
  const { exploration, win } = finish(prove(project));
  const { run, simulation } = await playRoute(project, finish(winningRoute(exploration, win!)));
  expect([simulation.status, run.options]).toEqual(['won', {}]);
});
