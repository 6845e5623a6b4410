import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { buildDungeon } from '@shared/generate/generate';
import { planDungeon } from '@shared/generate/judge';
import { DEFAULT_OPTIONS, type GeneratorOptions } from '@shared/generate/options';
import { randomInt, seededRandom } from '@shared/math/random';
import { parseRun, type Move } from '@shared/sim/moves';
import { Simulation } from '@shared/sim/simulation';
import type { ActorState } from '@shared/sim/state';
import { traceLine, type TraceLine } from '@shared/sim/trace';
import type { Entity } from '@shared/world/entity';
import type { GameSettings } from '@shared/world/settings';
import { projectOf } from './world';

/** Text-map rows of a walled room with so many floor cells, and the hero start on cell (x, y). */
export function room(width: number, height: number, x?: number, y?: number): string[] {
  const rim = '#'.repeat(width + 2);
  const cell = (column: number, row: number) => (column === x && row === y ? '@' : '.');
  const row = (at: number) => Array.from({ length: width }, (_, i) => cell(i + 1, at)).join('');
  return [rim, ...Array.from({ length: height }, (_, i) => `#${row(i + 1)}#`), rim];
}

export function tune(project: Project, game: Partial<GameSettings>): void {
  transact(project, (tx) => tx.updateSettings({ game: { ...project.settings.game, ...game } }));
}

export async function gameOf(
  floors: string[][],
  entities: Entity[] = [],
  game: Partial<GameSettings> = {},
) {
  const project = projectOf(floors, entities);
  tune(project, game);
  return { project, sim: await Simulation.create(project) };
}

/** Plays moves such as `right:60,wait:20`, and returns the hero after each tick. */
export function play(sim: Simulation, moves: string): TraceLine[] {
  return parseRun(moves).moves.flatMap(({ input, ticks }) =>
    Array.from({ length: ticks }, () => {
      if (!sim.step(input)) throw new Error('the world is not ready');
      return traceLine(sim);
    }),
  );
}

export function actorOf(sim: Simulation, kind: string): ActorState {
  const actor = sim.actors.find((each) => each.kind === kind);
  if (!actor) throw new Error(`no ${kind} is in play`);
  return actor;
}

export function dungeonOf(options: Partial<GeneratorOptions>): Project {
  const project = projectOf();
  const plan = planDungeon(project, { ...DEFAULT_OPTIONS, ...options });
  transact(project, (tx) => buildDungeon(tx, plan));
  return project;
}

export function randomMoves(seed: number, count: number): Move[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => ({
    input: { x: randomInt(random, -1, 1), y: randomInt(random, -1, 1), attack: random() < 0.2 },
    ticks: randomInt(random, 1, 40),
  }));
}
