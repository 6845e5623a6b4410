export const SHAPES = ['boxes', 'halls', 'caves', 'mixed'] as const;
export type Shapes = (typeof SHAPES)[number];

export interface GeneratorOptions {
  readonly seed: number;
  /** In the chain from the hero start to the exit. */
  readonly rooms: number;
  /** Floors 0 up to one less than this. */
  readonly floors: number;
  /** Side rooms, on top of the chain. */
  readonly branches: number;
  /** Second ways between two rooms. Each adds two rooms. */
  readonly loops: number;
  /** Locked doors, each with a key of a colour of its own. */
  readonly keys: number;
  readonly monsters: number;
  /** Rooms are smaller than their screens by chance, and joined by corridors. */
  readonly varied: boolean;
  /** Doors that each use up a small key. */
  readonly smallKeys: number;
  /** Gates, each with a switch of its own. */
  readonly switches: number;
  /** One-way passages back to an earlier room. */
  readonly shortcuts: number;
  /** Rooms that shut until their monsters are dead. */
  readonly ambushes: number;
  /** Rooms that are made from the project's stamps. */
  readonly stampRooms: number;
  /** Adds a lair behind a boss door, and a room for the exit behind that. */
  readonly boss: boolean;
  /** The chain doubles back, so that floors are compact and lie over one another. */
  readonly winding: boolean;
  readonly decorate: boolean;
  readonly shapes: Shapes;
}

export type FlagOption = 'varied' | 'boss' | 'winding' | 'decorate';
export type CountOption = Exclude<keyof GeneratorOptions, FlagOption | 'shapes'>;

/** A seed must go on giving the same dungeon, so every later option is off here. */
export const DEFAULT_OPTIONS: GeneratorOptions = {
  seed: 1,
  rooms: 12,
  floors: 3,
  branches: 0,
  loops: 0,
  keys: 0,
  monsters: 0,
  varied: false,
  smallKeys: 0,
  switches: 0,
  shortcuts: 0,
  ambushes: 0,
  stampRooms: 0,
  boss: false,
  winding: false,
  decorate: false,
  shapes: 'boxes',
};

/** A dungeon with some of everything, which is what the dialog first offers. */
export const ADVENTURE: GeneratorOptions = {
  ...DEFAULT_OPTIONS,
  rooms: 11,
  floors: 2,
  branches: 7,
  loops: 1,
  monsters: 12,
  smallKeys: 2,
  switches: 1,
  shortcuts: 2,
  ambushes: 2,
  stampRooms: 4,
  boss: true,
  winding: true,
  decorate: true,
  shapes: 'mixed',
};

/** Whether they ask only for bare boxes and coloured keys. */
export function isBare(options: GeneratorOptions): boolean {
  const { seed, rooms, floors, branches, loops, keys, monsters, varied } = options;
  const first = { seed, rooms, floors, branches, loops, keys, monsters, varied };
  return Object.entries({ ...DEFAULT_OPTIONS, ...first }).every(
    ([name, value]) => options[name as keyof GeneratorOptions] === value,
  );
}

export const OPTION_RANGES: Record<CountOption, { readonly min: number; readonly max: number }> = {
  seed: { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER },
  rooms: { min: 1, max: 100_000 },
  floors: { min: 1, max: 1000 },
  branches: { min: 0, max: 10_000 },
  loops: { min: 0, max: 10_000 },
  keys: { min: 0, max: 64 },
  monsters: { min: 0, max: 100_000 },
  smallKeys: { min: 0, max: 64 },
  switches: { min: 0, max: 64 },
  shortcuts: { min: 0, max: 64 },
  ambushes: { min: 0, max: 64 },
  stampRooms: { min: 0, max: 1000 },
};

/** More would take many seconds to shape and to prove. */
const MOST_PROVED_ROOMS = 500;

/** Why the options give no dungeon, if they do not. */
export function refusalOf(options: GeneratorOptions): string | undefined {
  for (const [name, { min, max }] of Object.entries(OPTION_RANGES)) {
    const value = options[name as CountOption];
    if (!Number.isInteger(value) || value < min || value > max)
      return `${name} must be a whole number from ${min} to ${max}`;
  }
  const { rooms, floors, branches, loops } = options;
  if (!isBare(options) && rooms + branches + 2 * loops > MOST_PROVED_ROOMS)
    return `a dungeon of more than ${MOST_PROVED_ROOMS} rooms can have only bare boxes, colour keys and monsters`;
  return rooms < floors
    ? `${floors} floors need at least ${floors} rooms, not ${rooms}`
    : undefined;
}
