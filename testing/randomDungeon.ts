import { transact } from '@shared/document/transaction';
import { randomInt, seededRandom } from '@shared/math/random';
import type { Entity } from '@shared/world/entity';
import { terrainAt } from '@shared/world/source';
import { terrainTable } from '@shared/world/terrain';
import { drawMap, terrainProject } from './terrain';
import { entity } from './world';

const [WIDTH, HEIGHT] = [7, 5];
/** Puts the floors astride the border of two chunks. */
const LEFT = 13;
const TERRAINS = '~X=OO!*%"]^[v]^[v}A{VRULDgcn';

/**
 * Two floors and a second map, with every kind and terrain among the seeds. Even seeds are mazes, in
 * which much lies apart from the rest; odd ones are open.
 */
export function randomDungeon(seed: number) {
  const random = seededRandom(seed);
  const pick = <T>(list: ArrayLike<T>): T => list[randomInt(random, 0, list.length - 1)];
  const oddness = pick([0, 0.06, 0.2]);
  const draw = () => {
    const rows = Array.from({ length: HEIGHT }, () =>
      Array<string>(WIDTH).fill(seed % 2 ? '.' : '#'),
    );
    const dig = (x: number, y: number) => {
      rows[y][x] = '.';
      for (const [dx, dy] of [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ]
        .map((way) => [...way, random()])
        .sort((a, b) => a[2] - b[2])) {
        const next = rows[y + 2 * dy]?.[x + 2 * dx];
        if (next === '#' || (next && random() < 0.1)) rows[y + dy][x + dx] = '.';
        if (next === '#') dig(x + 2 * dx, y + 2 * dy);
      }
    };
    if (seed % 2 === 0) dig(2, 2);
    return rows.map((row) =>
      row.map((symbol) =>
        symbol === '#'
          ? symbol
          : random() < oddness
            ? pick(TERRAINS)
            : seed % 2 && random() < 0.25
              ? '#'
              : symbol,
      ),
    );
  };
  const floors = [draw(), draw(), draw()];
  const [stairX, stairY] = [2 * randomInt(random, 0, 3), 2 * randomInt(random, 0, 2)];
  [floors[0][stairY][stairX], floors[1][stairY][stairX]] = '<>';
  const text = floors.map((rows) => rows.map((row) => ' '.repeat(LEFT) + row.join('')));
  const project = terrainProject(text.slice(0, 2));
  drawMap(project, text.slice(2), 'cave');

  const free = floors.flatMap((rows, floor) =>
    rows.flatMap((row, y) =>
      row.flatMap((symbol, x) =>
        '#~X=O'.includes(symbol) ? [] : { x: LEFT + x, y, floor, symbol },
      ),
    ),
  );
  const placed: [Entity, number][] = [];
  const put = (
    kind: string,
    fields: Entity['fields'] = {},
    fits: (cell: (typeof free)[number]) => boolean = () => true,
    size?: [number, number],
  ) => {
    const cell = pick(free.filter(fits)) ?? free[0];
    const { x, y, floor } = size ? cell : free.splice(free.indexOf(cell), 1)[0];
    const area = size && {
      size: { width: size[0], height: size[1] },
      x: x + size[0] / 2,
      y: y + size[1] / 2,
    };
    const id = `${Math.floor(random() * 36 ** 6)
      .toString(36)
      .padStart(6, '0')}${String(placed.length).padStart(6, '0')}`;
    placed.push([{ ...entity(kind, x, y, floor % 2, fields), ...area, id }, floor]);
    return id;
  };
  const flag = () => pick(['a', 'b']);
  const needs = () =>
    pick([
      flag(),
      `!${flag()}`,
      'tool',
      'tool',
      'count>=2',
      `tool, ${flag()}`,
      'small_key',
      'coins',
    ]);
  const maybe = (text: string) => (random() < 0.3 ? text : '');
  const flips = () =>
    pick(['a=!a', 'b=!b', `${flag()}=1`, `${flag()}=0`, 'a=!a, b=!b', 'count+1', 'tool=1']);
  const gives = () =>
    pick([
      'small_key+1',
      'small_key+1',
      'tool+1',
      'count+1',
      'count+1',
      `${flag()}+1`,
      `${flag()}-1`,
      'tool-1',
      flips(),
    ]);
  const makers = [
    () => put('item', { does: gives() }),
    () => put('item', { does: 'tool+1' }) + put('gate', { needs: 'tool' }),
    () =>
      put('item', { does: 'small_key+1' }) +
      put('door', { needs: 'small_key', does: 'small_key-1' }),
    () =>
      put('item', { does: 'small_key+1' }) +
      put('door', { needs: 'small_key', does: 'small_key-1' }),
    () => put('door', { needs: needs(), does: maybe(gives()) }),
    () => ((color) => put('key', { color }) + put('door', { color }))(pick(['gold', 'red'])),
    () => put('pickup', { variant: 'coin' }) + put('pickup', { variant: 'coin' }),
    () => put('chest', { needs: maybe(needs()), does: gives() }),
    () => put('gate', { needs: needs() }, undefined, random() < 0.3 ? [2, 1] : undefined),
    () =>
      ((name) =>
        put('switch', { does: `${name}=!${name}` }) +
        put('gate', { needs: pick([name, `!${name}`]) }))(flag()),
    () =>
      put(pick(['switch', 'sign']), {
        needs: maybe(needs()),
        does: flips(),
        solid: random() < 0.3,
      }),
    () =>
      ((variable) => put('plate', { variable }) + put('gate', { needs: variable }))(
        pick(['weight', 'weight', 'a']),
      ),
    () => put('block', { stays: random() < 0.3 }),
    () =>
      put(
        'trigger',
        pick([
          { does: gives(), once: true },
          { does: flips(), needs: maybe(needs()) },
        ]),
        undefined,
        [pick([1, 2, 3]), pick([1, 2])],
      ),
    () => put('portal', { to: put('marker'), needs: maybe(needs()) }),
    () =>
      put('portal', {
        to: put('portal', { to: pick(placed.filter(([{ size }]) => !size))[0].id }),
      }),
    () => put('monster', { does: gives() }),
    () => put(pick(['prop', 'turret', 'checkpoint', 'patroller', 'blade', 'ball_chain', 'crate'])),
  ];
  put('hero_start', {}, ({ floor, symbol }) => floor < 2 && symbol === '.');
  put('exit', {}, ({ floor }) => floor < 2);
  if (random() < 0.3) put('room', {}, undefined, [4, 3]);
  for (let count = randomInt(random, 2, 8); count > 0; count--) pick(makers)();

  transact(project, (tx) => {
    tx.updateSettings({ variables: [{ name: 'small_key', perMap: random() < 0.5 }] });
    for (const [each, floor] of placed)
      tx.inMap(floor === 2 ? 'cave' : 'main').put('entities', each);
  });
  return project;
}

/** The floors and their entities as text, for a failing test to show. */
export function sketchOf(project: ReturnType<typeof randomDungeon>): string {
  const { rows } = terrainTable(project.settings);
  return project.allFloors
    .map(({ id, map = 'main', z }) => {
      const own = [...project.entities.values()].filter(({ floor }) => floor === id);
      const line = (y: number) =>
        Array.from(
          { length: WIDTH },
          (_, x) => rows[terrainAt(project.inMap(map), LEFT + x, y, z)].symbol,
        ).join('');
      const things = own.map(
        ({ id, kind, x, y, size, fields }) =>
          `${kind} ${id} ${x - LEFT},${y} ${JSON.stringify({ ...size, ...fields })}`,
      );
      return [`${map} ${z}`, ...Array.from({ length: HEIGHT }, (_, y) => line(y)), ...things].join(
        '\n',
      );
    })
    .join('\n');
}
