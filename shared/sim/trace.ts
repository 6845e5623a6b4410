import type { WorldSource } from '../world/source';
import type { Run } from './moves';
import { Simulation } from './simulation';
import type { Status } from './state';

/** The hero after a tick, as `simulate` prints him. */
export interface TraceLine {
  readonly tick: number;
  readonly x: number;
  readonly y: number;
  readonly floor: number;
  readonly facing: number;
  readonly speed: number;
  /** The name of each part's asset, by the part's type; null where the type has no art. */
  readonly parts: Readonly<Record<string, string | null>>;
  readonly state: string;
  readonly status: Status;
  readonly health: number;
  readonly coins: number;
  readonly keys: readonly string[];
  readonly variables: Readonly<Record<string, number>>;
}

export function traceLine({ tick, hero, parts, status, variables }: Simulation): TraceLine {
  const { x, y, z, facing, speed, state, health, coins, keys } = hero;
  const names = Object.fromEntries(parts.map(({ type, asset }) => [type, asset?.name ?? null]));
  return {
    tick,
    x,
    y,
    floor: z,
    facing,
    speed,
    parts: names,
    state,
    status,
    health,
    coins,
    keys,
    variables,
  };
}

/** Plays a run to its end, waiting for cells as it needs them. */
export async function playRun(
  world: WorldSource,
  { options, moves }: Run,
  afterTick?: (simulation: Simulation) => void | Promise<void>,
): Promise<Simulation> {
  const simulation = await Simulation.create(world, options);
  for (const { input, ticks } of moves) {
    for (let tick = 0; tick < ticks; tick++) {
      while (!simulation.step(input)) await simulation.load();
      if (afterTick) await afterTick(simulation);
    }
  }
  return simulation;
}
