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
}

export type CountOption = Exclude<keyof GeneratorOptions, 'varied'>;

export const DEFAULT_OPTIONS: GeneratorOptions = {
  seed: 1,
  rooms: 12,
  floors: 3,
  branches: 0,
  loops: 0,
  keys: 0,
  monsters: 0,
  varied: false,
};

export const OPTION_RANGES: Record<CountOption, { readonly min: number; readonly max: number }> = {
  seed: { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER },
  rooms: { min: 1, max: 100_000 },
  floors: { min: 1, max: 1000 },
  branches: { min: 0, max: 10_000 },
  loops: { min: 0, max: 10_000 },
  keys: { min: 0, max: 64 },
  monsters: { min: 0, max: 100_000 },
};

/** Why the options give no dungeon, if they do not. */
export function refusalOf(options: GeneratorOptions): string | undefined {
  for (const [name, { min, max }] of Object.entries(OPTION_RANGES)) {
    const value = options[name as CountOption];
    if (!Number.isInteger(value) || value < min || value > max)
      return `${name} must be a whole number from ${min} to ${max}`;
  }
  const { rooms, floors } = options;
  return rooms < floors
    ? `${floors} floors need at least ${floors} rooms, not ${rooms}`
    : undefined;
}
