import { formatInput, type Move, type Run } from './moves';
import type { Input, SimulationOptions } from './state';

/** The inputs of a run, one for each tick. With the world, they decide all that happens. */
export class Tape {
  readonly inputs: Input[] = [];

  constructor(readonly options: SimulationOptions) {}

  toRun(): Run {
    const moves: Move[] = [];
    for (const input of this.inputs) {
      const last = moves.at(-1);
      const same = last && formatInput(last.input) === formatInput(input);
      moves.push({ input, ticks: same ? moves.pop()!.ticks + 1 : 1 });
    }
    return { options: this.options, moves };
  }
}
