import type { Simulation } from '@shared/sim/simulation';
import type { Input, Message } from '@shared/sim/state';

/** Which message is on show. Use acts on a sign each time, but closes words that it would only repeat. */
export class Speech {
  private last?: Message;
  private closed?: Message;

  afterTick({ message }: Simulation, { use }: Input): void {
    const { last } = this;
    this.last = message;
    if (!use || message === last || last === this.closed) return;
    if (message?.text === last?.text && message?.entity === last?.entity) this.closed = message;
  }

  shown({ message }: Simulation): string | undefined {
    return message === this.closed ? undefined : message?.text;
  }
}
