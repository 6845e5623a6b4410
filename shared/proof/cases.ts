// The rules are run with a stand-in for the numbers, once for each way that their questions can be answered.
// So the prover learns what a deed asks of each slot and does to it, and states no rule of its own.
import { getOrCreate } from '../collections';
import { allows, perform } from '../logic/deeds';
import type { Thing } from '../logic/rulebook';
import type { StandIn, Values, Write } from '../logic/slots';
import { changed } from '../world/condition';
import type { Link } from './chart';

export const REFUSED = -1;

/** One thing that is asked of a slot, or done to it. */
export interface Term {
  /** The same for two that do the same. */
  readonly text: string;
  /** The value afterwards, or `REFUSED`. */
  apply(value: number): number;
}

/** One way that a link can go. In it, what each slot must hold and comes to hold depends on no other. */
export interface Case {
  readonly link: Link;
  readonly terms: ReadonlyMap<number, readonly Term[]>;
  readonly fired: readonly Thing[];
}

/** Gives the answers that it was made with, and then says no. */
class Trial implements StandIn {
  readonly terms = new Map<number, Term[]>();
  hasWritten = false;
  private asked = 0;
  private readonly answered = new Map<number, Map<string, boolean>>();

  constructor(readonly answers: boolean[]) {}

  ask(slot: number, question: string, accepts: (value: number) => boolean): boolean {
    const known = getOrCreate(this.answered, slot, () => new Map<string, boolean>());
    return getOrCreate(known, question, () => {
      const answer = (this.answers[this.asked++] ??= false);
      this.add(slot, `${question} ${answer}`, (value) =>
        accepts(value) === answer ? value : REFUSED,
      );
      return answer;
    });
  }

  write(each: Write): void {
    this.hasWritten = true;
    this.answered.delete(each.slot);
    this.add(each.slot, `${each.op} ${each.amount}`, (value) => changed(value, each));
  }

  private add(slot: number, text: string, apply: Term['apply']): void {
    getOrCreate(this.terms, slot, (): Term[] => []).push({ text, apply });
  }
}

/** One item for each trial: undefined where the link is not allowed, or nothing comes of it. */
export function* casesOf(link: Link): Generator<Case | undefined> {
  const { deed, from, to, entered } = link;
  for (let answers: boolean[] | undefined = []; answers;) {
    const trial: Trial = new Trial(answers);
    const values: Values = { standIn: trial };
    const fired = allows(values, deed) ? perform(values, deed) : undefined;
    const matters = trial.hasWritten || from !== to || entered >= 0;
    yield fired && matters ? { link, terms: trial.terms, fired } : undefined;
    const last = trial.answers.lastIndexOf(false);
    answers = last < 0 ? undefined : [...trial.answers.slice(0, last), true];
  }
}
