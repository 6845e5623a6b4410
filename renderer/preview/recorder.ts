import { formatRun } from '@shared/sim/moves';
import type { Simulation } from '@shared/sim/simulation';
import type { Input, SimulationOptions } from '@shared/sim/state';
import { Tape } from '@shared/sim/tape';
import { isIdle } from './game/controls';
import type { PreviewSession } from './session';
import { usePreview, useReadout, type TapeMode } from './state';

/** In milliseconds: how long seeking may hold the window up at a time. */
const SLICE = 12;

function mode(): TapeMode | undefined {
  return usePreview.getState().tape;
}

/** Records a run's inputs, and goes to any tick of it by running them again. */
export class Recorder {
  private tape = new Tape({});
  /** The tick that a seek is making for. */
  private wanted?: number;

  constructor(private readonly session: PreviewSession) {}

  get length(): number {
    return this.tape.inputs.length;
  }

  get position(): number {
    const playing = mode() === 'replaying' ? this.session.game.simulation?.tick : undefined;
    return this.wanted ?? playing ?? this.length;
  }

  get text(): string {
    return formatRun(this.tape.toRun());
  }

  /** A recording begins at the first tick, so the run restarts from where it began. */
  start(): Promise<void> {
    usePreview.setState({ tape: 'recording', paused: false });
    return this.session.restart(this.session.game.simulation?.options);
  }

  stop(): void {
    usePreview.setState({
      tape: this.length > 0 ? 'replaying' : undefined,
      paused: this.length > 0,
    });
  }

  discard(): void {
    this.tape = new Tape({});
    usePreview.setState({ tape: undefined });
  }

  noteRestart(options: SimulationOptions): void {
    if (mode() === 'recording') this.tape = new Tape(options);
    if (mode() === 'replaying') usePreview.setState({ tape: 'stored' });
  }

  inputFor({ tick }: Simulation, player: Input): Input {
    if (mode() !== 'replaying') return player;
    const recorded = isIdle(player) ? this.tape.inputs[tick] : undefined;
    if (!recorded) usePreview.setState({ tape: 'stored' });
    return recorded ?? player;
  }

  afterTick({ tick }: Simulation, input: Input): void {
    if (mode() === 'recording') this.tape.inputs.push(input);
    if (mode() === 'replaying' && tick === this.length) usePreview.setState({ paused: true });
  }

  /** Pauses at a tick. A call during a seek gives that seek a new goal. */
  async seek(tick: number): Promise<void> {
    const underWay = this.wanted !== undefined;
    this.wanted = Math.min(tick, this.length);
    useReadout.setState({ tapePosition: this.wanted });
    if (underWay) return;
    const onTape = mode() === 'replaying' ? this.session.game.simulation : undefined;
    usePreview.setState({ tape: 'replaying', paused: true });
    try {
      await this.wind(onTape);
    } finally {
      this.wanted = undefined;
      this.session.game.invalidate();
    }
  }

  private async wind(simulation: Simulation | undefined): Promise<void> {
    let deadline = performance.now() + SLICE;
    while (mode() === 'replaying' && simulation?.tick !== this.wanted) {
      if (!simulation || simulation.tick > this.wanted!) {
        simulation = await this.session.begin(this.tape.options);
        if (!simulation) return;
      } else if (!simulation.step(this.tape.inputs[simulation.tick])) await simulation.load();
      if (performance.now() < deadline) continue;
      await new Promise((resolve) => setTimeout(resolve));
      deadline = performance.now() + SLICE;
    }
  }
}
