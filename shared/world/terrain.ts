import { getOrCreate } from '../collections';
import type { Settings } from './settings';

/** The values that mean the same in every project. */
export const Terrain = { Void: 0, Floor: 1, Wall: 2, StairsUp: 3, StairsDown: 4 } as const;
export type Terrain = (typeof Terrain)[keyof typeof Terrain];

/** One for each printable ASCII character but `?`, which is how a floor's file spells them. */
export const MOST_TERRAINS = 93;

/** A row of the project's table. A trait that is absent does not apply. */
export interface TerrainRow {
  /** What cells hold. */
  readonly value: number;
  readonly name: string;
  /** One character, for text maps. */
  readonly symbol: string;
  /** `#rrggbb`. It is drawn in this until its type has art. */
  readonly color: string;
  /** The asset type that draws it. */
  readonly type?: string;
  /** The value of the terrain that is drawn under it. */
  readonly under?: number;
  /** The values that count as more of itself in auto-tiling, as do those that it lies under. */
  readonly joins?: readonly number[];
  /** Only the editor shows it. The game draws just what is under it. */
  readonly invisible?: boolean;
  readonly blocksWalking?: boolean;
  readonly blocksShots?: boolean;
  readonly blocksSight?: boolean;
  /** A condition. The hero can walk on it only while this holds. */
  readonly needs?: string;
  /** The damage that standing on it does. */
  readonly hurts?: number;
  /** These two multiply top speed, and how quickly a body starts and stops. */
  readonly speed?: number;
  readonly grip?: number;
  /** In degrees: 0, 90, 180 or 270. The way that it pushes or leads, which its art is asked for too. */
  readonly facing?: number;
  /** In tiles a second. */
  readonly push?: number;
  /** It cannot be entered against its facing. */
  readonly oneWay?: boolean;
  /** It drops the hero to the same cell one floor down. */
  readonly drops?: boolean;
}

const SOLID = { blocksWalking: true, blocksShots: true, blocksSight: true };

export const BASE_TERRAINS: readonly TerrainRow[] = [
  { value: 0, name: 'void', symbol: ' ', color: '#0d0c12', ...SOLID },
  { value: 1, name: 'floor', symbol: '.', color: '#6b6577', type: 'floor', joins: [3, 4] },
  { value: 2, name: 'wall', symbol: '#', color: '#b9b2c4', type: 'wall', ...SOLID },
  {
    value: 3,
    name: 'stairs_up',
    symbol: '<',
    color: '#7db7f5',
    type: 'stairs_up',
    under: 1,
    joins: [1, 4],
  },
  {
    value: 4,
    name: 'stairs_down',
    symbol: '>',
    color: '#4b7fb8',
    type: 'stairs_down',
    under: 1,
    joins: [1, 3],
  },
];

/** The names of the facings 0, 90, 180 and 270. */
export const WAYS = ['right', 'up', 'left', 'down'] as const;

function fourWays(
  type: string,
  symbols: string,
  rest: Omit<TerrainRow, 'value' | 'name' | 'symbol'>,
): Omit<TerrainRow, 'value'>[] {
  return WAYS.map((way, turn) => ({
    ...rest,
    name: `${type}_${way}`,
    symbol: symbols[turn]!,
    type,
    facing: turn * 90,
  }));
}

/** What a new project has besides. In an older one they take the values that are free. */
export const STARTER_TERRAINS: readonly TerrainRow[] = [
  { name: 'water', symbol: '~', color: '#3f7fd0', type: 'water', blocksWalking: true },
  { name: 'pit', symbol: 'O', color: '#1c1826', type: 'pit', drops: true },
  { name: 'lava', symbol: '!', color: '#e8622c', type: 'lava', hurts: 1, speed: 0.6 },
  { name: 'ice', symbol: '*', color: '#b5e3f0', type: 'ice', grip: 0.12 },
  ...fourWays('ledge', ']^[v', { color: '#a8875a', oneWay: true }),
  ...fourWays('conveyor', '}A{V', { color: '#c9a93c', push: 3 }),
  {
    name: 'invisible_wall',
    symbol: 'X',
    color: '#e05fb5',
    invisible: true,
    blocksWalking: true,
  },
].map((row, index) => ({ value: BASE_TERRAINS.length + index, under: Terrain.Floor, ...row }));

export function terrainRows({ terrains }: Pick<Settings, 'terrains'>): readonly TerrainRow[] {
  return terrains ?? BASE_TERRAINS;
}

export interface TerrainTable {
  readonly rows: readonly TerrainRow[];
  /** A value that has no row, as after a merge, gets one that blocks. */
  at(value: number): TerrainRow;
  /** What a cell of the value shows in the game, from the bottom up. */
  drawn(value: number): readonly TerrainRow[];
  /** Whether a neighbour counts as more of a terrain in auto-tiling. */
  joins(value: number, neighbour: number): boolean;
}

/** A row and all that is under it, from the bottom up. A loop, as after a merge, is cut. */
export function terrainStack(at: TerrainTable['at'], value: number): TerrainRow[] {
  const stack: TerrainRow[] = [];
  for (let row = at(value); !isVoid(row.value) && !stack.includes(row); row = at(row.under ?? 0))
    stack.unshift(row);
  return stack;
}

const tables = new WeakMap<readonly TerrainRow[], TerrainTable>();

/** The same object for as long as the rows are the same. */
export function terrainTable(settings: Pick<Settings, 'terrains'>): TerrainTable {
  const rows = terrainRows(settings);
  return getOrCreate(tables, rows, () => {
    const byValue = Array.from({ length: 256 }, (_, value): TerrainRow => {
      const known = [...rows, ...BASE_TERRAINS].find((row) => row.value === value);
      return known ?? { value, name: `terrain ${value}`, symbol: '?', color: '#e63cc8', ...SOLID };
    });
    const at = (value: number): TerrainRow => byValue[value]!;
    const drawn = byValue.map(({ value }) =>
      terrainStack(at, value).filter((row) => !row.invisible),
    );
    const joined: Uint8Array[] = [];
    const joinedBy = (value: number): Uint8Array => {
      const like = new Set([value, ...(at(value).joins ?? [])]);
      return Uint8Array.from(drawn, (stack, other) =>
        Number(like.has(other) || stack.some((row) => like.has(row.value))),
      );
    };
    return {
      rows,
      at,
      drawn: (value) => drawn[value]!,
      joins: (value, neighbour) => (joined[value] ??= joinedBy(value))[neighbour] === 1,
    };
  });
}

/** The asset types that draw terrain. */
export function terrainTypes(settings: Pick<Settings, 'terrains'>): string[] {
  return [...new Set(terrainRows(settings).flatMap(({ type }) => type ?? []))];
}

/** A row, and those that are the same terrain facing other ways, in the table's order. */
export function facingsOf(rows: readonly TerrainRow[], row: TerrainRow): TerrainRow[] {
  if (row.facing === undefined) return [row];
  const isTurned = (other: TerrainRow): boolean =>
    other.facing !== undefined &&
    other.facing !== row.facing &&
    (['type', 'color', 'push', 'oneWay'] as const).every((key) => other[key] === row[key]);
  return rows.filter((other) => other === row || isTurned(other));
}

/** Whether one can stand on it, and come to no harm. */
export function isFooting({ blocksWalking, drops, hurts }: TerrainRow): boolean {
  return !blocksWalking && !drops && !hurts;
}

/** Whether it is one of the five that every project has, which keep their traits and symbols. */
export function isBaseTerrain(value: number): boolean {
  return value < BASE_TERRAINS.length;
}

export function isFloor(terrain: number): boolean {
  return terrain === Terrain.Floor;
}

export function isWall(terrain: number): boolean {
  return terrain === Terrain.Wall;
}

export function isVoid(terrain: number): boolean {
  return terrain === Terrain.Void;
}

export function isStairs(terrain: number): boolean {
  return terrain === Terrain.StairsUp || terrain === Terrain.StairsDown;
}

/** How many floors up a stair leads: 1 or -1. */
export function stairStep(stairs: number): number {
  return stairs === Terrain.StairsUp ? 1 : -1;
}

export function oppositeStairs(stairs: number): Terrain {
  return stairs === Terrain.StairsUp ? Terrain.StairsDown : Terrain.StairsUp;
}
