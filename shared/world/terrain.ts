export const Terrain = { Void: 0, Floor: 1, Wall: 2, StairsUp: 3, StairsDown: 4 } as const;
export type Terrain = (typeof Terrain)[keyof typeof Terrain];

/** The asset type that draws each terrain. */
export const TERRAIN_TYPES = [undefined, 'floor', 'wall', 'stairs_up', 'stairs_down'] as const;

export function blocks(terrain: number): boolean {
  return terrain === Terrain.Void || terrain === Terrain.Wall;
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
