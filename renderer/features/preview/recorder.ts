import { formatRun } from '@shared/sim/moves';
import type { Simulation } from '@shared/sim/simulation';
import type { Input, SimulationOptions } from '@shared/sim/state';
import { Tape } from '@shared/sim/tape';
import type { Editor } from '../../editor/editor';
import { isIdle } from '../../game/controls';
import type { GameRunner } from './runner';
import { previewStore, readoutStore, type TapeMode } from './state';

/** In milliseconds: how long seeking may hold the window up at a time. */
const SLICE = 12;

/** Records a run's inputs, and goes to any tick of it by running them again. */
export class Recorder {
  private tape = new Tape({});
  /** The tick that a seek is making for. */
  private wanted?: number;

  constructor(private readonly runner: GameRunner) {}

  private get editor(): Editor {
    return this.runner.editor;
  }

  private get mode(): TapeMode | undefined {
    return previewStore.get(this.editor).tape;
  }

  get length(): number {
    return this.tape.inputs.length;
  }

  get position(): number {
    const playing = this.mode === 'replaying' ? this.runner.game.simulation?.tick : undefined;
    return this.wanted ?? playing ?? this.length;
  }

  get text(): string {
    return formatRun(this.tape.toRun());
  }

  /** A recording begins at the first tick, so the run restarts from where it began. */
  start(): Promise<void> {
    previewStore.set(this.editor, { tape: 'recording', paused: false });
    return this.runner.restart(this.runner.game.simulation?.options);
  }

  stop(): void {
    previewStore.set(this.editor, {
      tape: this.length > 0 ? 'replaying' : undefined,
      paused: this.length > 0,
    });
  }

  discard(): void {
    this.tape = new Tape({});
    previewStore.set(this.editor, { tape: undefined });
  }

  noteRestart(options: SimulationOptions): void {
    if (this.mode === 'recording') this.tape = new Tape(options);
    if (this.mode === 'replaying') previewStore.set(this.editor, { tape: 'stored' });
  }

  inputFor({ tick }: Simulation, player: Input): Input {
    if (this.mode !== 'replaying') return player;
    const recorded = isIdle(player) ? this.tape.inputs[tick] : undefined;
    if (!recorded) previewStore.set(this.editor, { tape: 'stored' });
    return recorded ?? player;
  }

  afterTick({ tick }: Simulation, input: Input): void {
    if (this.mode === 'recording') this.tape.inputs.push(input);
    if (this.mode === 'replaying' && tick === this.length)
      previewStore.set(this.editor, { paused: true });
  }

  /** Pauses at a tick. A call during a seek gives that seek a new goal. */
  async seek(tick: number): Promise<void> {
    const underWay = this.wanted !== undefined;
    this.wanted = Math.min(tick, this.length);
    readoutStore.set(this.editor, { tapePosition: this.wanted });
    if (underWay) return;
    const onTape = this.mode === 'replaying' ? this.runner.game.simulation : undefined;
    previewStore.set(this.editor, { tape: 'replaying', paused: true });
    try {
      await this.wind(onTape);
    } finally {
      this.wanted = undefined;
      this.runner.game.invalidate();
    }
  }

  private async wind(simulation: Simulation | undefined): Promise<void> {
    let deadline = performance.now() + SLICE;
    while (this.mode === 'replaying' && simulation?.tick !== this.wanted) {
      if (!simulation || simulation.tick > this.wanted!) {
        simulation = await this.runner.begin(this.tape.options);
        if (!simulation) return;
      } else if (!simulation.step(this.tape.inputs[simulation.tick])) await simulation.load();
      if (performance.now() < deadline) continue;
      await new Promise((resolve) => setTimeout(resolve));
      deadline = performance.now() + SLICE;
    }
  }
}
