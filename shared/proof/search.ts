import { casesOf, type Case } from './cases';
import type { Chart } from './chart';
import { NONE, type StateSet } from './diagram';
import { OverBudget, type Flow } from './flow';
import { layOut } from './layout';
import type { Ledger, Position } from './ledger';
import type { Move } from './level';
import { Space } from './space';
import { onceEvery, type Steps } from './steps';

/** How often the rules may be run to learn the cases of a chart's links. */
const MOST_TRIALS = 300_000;

/** The work on a diagram goes as deep into the stack. */
const MOST_LEVELS = 1200;
/** The share of the budget that may go on telling where a trap begins, once it is known that there is one. */
const SHARE_FOR_TRAPS = 1 / 8;

export interface SearchOptions {
  readonly budget: number;
  /** Play goes on past an exit. */
  readonly endless?: boolean;
}

function wins({ fired }: Case): boolean {
  return fired.some((thing) => thing.wins);
}

function usesUp({ fired }: Case): boolean {
  return fired.some(({ once }) => once);
}

/** Every state that play can reach from a position, and which of them are stuck. */
export class Search {
  /** False where the budget ran out. Nothing else is known then. */
  isComplete = false;
  /** The moves that some play makes. */
  made: Move[] = [];
  space?: Space;
  private allowing!: Flow;
  /** The states from which one move wins. */
  private winning: StateSet = NONE;
  /** States from which no play does: some if there are any, and with `knowsAllStuck` all. */
  private stuck: StateSet = NONE;
  private knowsAllStuck = false;

  static *of(chart: Chart, ledger: Ledger, start: Position, options: SearchOptions): Steps<Search> {
    const search = new Search();
    try {
      yield* search.run(chart, ledger, start, options);
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
    }
    if (search.space) search.space.diagram.budget = Infinity;
    return search;
  }

  get canWin(): boolean {
    return this.winning !== NONE;
  }

  get hasTrap(): boolean {
    return this.stuck !== NONE;
  }

  /** For a position that a play has come to. */
  isStuck(position: Position): boolean {
    return this.space!.diagram.has(this.stuck, this.space!.stateOf(position));
  }

  /** The same, made sure of. */
  *findsStuck(position: Position): Steps<boolean> {
    if (!this.knowsAllStuck && !this.isStuck(position)) {
      const ahead = yield* this.ahead(position);
      if (!this.lastMoveIn(ahead)) this.stuck = this.space!.diagram.union(this.stuck, ahead);
    }
    return this.isStuck(position);
  }

  /** The moves of a way to an exit. None if there is no way. */
  *wayToWin(from: Position): Steps<Move[]> {
    const ahead = yield* this.ahead(from);
    const last = this.lastMoveIn(ahead);
    if (!last) return [];
    return [...(yield* this.wayInto(this.allowing.image(last.step, ahead), from)), last];
  }

  wayToTrap(start: Position): Steps<Move[]> {
    return this.wayInto(this.stuck, start);
  }

  /** Tells whether some move of a kind can still be made, from a position on. */
  *prospects(from: Position): Steps<(isWanted: (move: Move) => boolean) => boolean> {
    const ahead = yield* this.ahead(from);
    return (isWanted) =>
      this.made.some((move) => isWanted(move) && this.allowing.image(move.step, ahead) !== NONE);
  }

  private *run(
    chart: Chart,
    { graph, caps }: Ledger,
    start: Position,
    { budget, endless }: SearchOptions,
  ): Steps<void> {
    const linked = graph.flood([start.node], () => true);
    const cases: Case[] = [];
    const due = onceEvery(256);
    let trials = 0;
    for (const link of chart.links.filter(({ from }) => linked[from])) {
      for (const each of casesOf(link)) {
        if (each) cases.push(each);
        if (++trials > MOST_TRIALS) throw new OverBudget();
        if (due()) yield;
      }
    }
    const ends = (each: Case): boolean => !endless && wins(each);
    const parts = layOut(chart, cases, start.node);
    if (parts.length > MOST_LEVELS) throw new OverBudget();
    yield;
    const space = (this.space = new Space(parts, cases, caps, ends));
    const { diagram } = space;
    diagram.budget = budget;
    const reached = yield* this.ahead(start);

    const allowing = (this.allowing = space.allowing(usesUp));
    this.made = space.levels.flatMap((level) => {
      const made = new Set(level.walked);
      for (const { moves } of space.takenOn(level)) for (const move of moves) made.add(move);
      return [...made];
    });
    for (const move of space.moves.filter(ends)) {
      const before = allowing.image(move.step, reached);
      if (before !== NONE) this.made.push(move);
      this.winning = diagram.union(this.winning, before);
    }
    // What can be used up runs out. So if any play is stuck, then one is where nothing is left to use up
    // either, and that is much less work to look for.
    if (this.canWin) {
      const busy = diagram.union(this.winning, allowing.successors(reached));
      const hopeful = yield* space.backwards((move) => !usesUp(move)).closure(busy);
      this.stuck = diagram.minus(reached, hopeful);
    }
    this.isComplete = true;
    if (!this.hasTrap) return;
    diagram.budget = diagram.spent + SHARE_FOR_TRAPS * budget;
    this.stuck = diagram.minus(reached, yield* space.backwards().closure(this.winning));
    this.knowsAllStuck = true;
  }

  /** One that wins from some state of a set. */
  private lastMoveIn(set: StateSet): Move | undefined {
    return this.made.find((move) => wins(move) && this.allowing.image(move.step, set) !== NONE);
  }

  private ahead(from: Position): Steps<StateSet> {
    return this.space!.forwards.closure(this.space!.setOf(from));
  }

  private *wayInto(goals: StateSet, from: Position): Steps<Move[]> {
    const space = this.space!;
    const undone: Move[] = [];
    yield* space.forwards.retrace(space.diagram.first(goals), space.setOf(from), undone);
    return undone.reverse();
  }
}
