// Finds what leads where for whole sets of states at once, by saturation (Ciardo, Lüttgen and Siminiceanu,
// 2001): a level's moves are tried only on sets to which the levels below can add nothing.
import { END, NONE, put, type Diagram, type StateSet } from './diagram';
import type { Arc, Level, Move, Step } from './level';
import { Memo } from './memo';
import type { Steps } from './steps';

/** The work between two pauses. */
const SLICE = 20_000;

const ANY_STEP = -1;

export class OverBudget extends Error {}

/** How moves are followed: as they are played, or back from where they end. */
export interface Direction {
  arcsFrom(level: Level, local: number): readonly Arc[];
  targets(step: Step, local: number): readonly number[];
}

/** What an arc added to a closure: the set that it was tried on, its image, and all that came of that. */
interface Growth {
  readonly arc: Arc;
  readonly source: StateSet;
  readonly image: StateSet;
  readonly closed: StateSet;
}

export class Flow {
  private readonly closures = new Memo();
  private readonly images = new Memo();
  /** By step, and then by local state. */
  private readonly targets: (readonly number[])[][] = [];
  private pauseAt = 0;

  /** Work past the diagram's budget throws `OverBudget`. */
  constructor(
    private readonly diagram: Diagram,
    private readonly levels: readonly Level[],
    private readonly direction: Direction,
  ) {}

  /** What a set of the levels from `depth` down becomes by a step and those after it. */
  image(step: Step | undefined, set: StateSet, depth = 0): StateSet {
    if (!step || set === NONE) return set;
    const known = this.images.get(set, step.id);
    if (known >= 0) return known;
    const { diagram } = this;
    const targets = (this.targets[step.id] ??= []);
    const row: StateSet[] = [];
    for (let local = 0, length = diagram.lengthOf(set); local < length; local++) {
      const rest = diagram.below(set, local);
      if (rest === NONE) continue;
      if (depth < step.level.depth) put(row, local, this.image(step, rest, depth + 1));
      else
        for (const to of (targets[local] ??= this.direction.targets(step, local)))
          put(row, to, diagram.union(row[to] ?? NONE, this.image(step.next, rest, depth + 1)));
    }
    return this.images.set(set, step.id, diagram.setOf(row));
  }

  /** What a set becomes by any one arc. */
  successors(set: StateSet, depth = 0): StateSet {
    const known = set <= END ? NONE : this.images.get(set, ANY_STEP);
    if (known >= 0) return known;
    const { diagram } = this;
    const level = this.levels[depth]!;
    const row: StateSet[] = [];
    const add = (local: number, more: StateSet): unknown =>
      put(row, local, diagram.union(row[local] ?? NONE, more));
    for (let local = 0; local < diagram.lengthOf(set); local++) {
      const rest = diagram.below(set, local);
      if (rest === NONE) continue;
      if (!level.hasHero(local)) add(local, this.successors(rest, depth + 1));
      for (const { to, next } of this.direction.arcsFrom(level, local))
        add(to, this.image(next, rest, depth + 1));
    }
    return this.images.set(set, ANY_STEP, diagram.setOf(row));
  }

  /** A set and all that comes of it. */
  *closure(set: StateSet, depth = 0, log?: Growth[]): Steps<StateSet> {
    const known = log ? undefined : this.knownClosure(set);
    if (known !== undefined) return known;
    const { diagram } = this;
    const level = this.levels[depth]!;
    const [row, waiting]: [StateSet[], number[]] = [[], []];
    for (let local = 0, length = diagram.lengthOf(set); local < length; local++) {
      const rest = diagram.below(set, local);
      if (rest !== NONE) waiting.push(local);
      row.push(this.knownBelow(level, local, rest) ?? (yield* this.closure(rest, depth + 1)));
    }
    const tried: StateSet[] = [];
    for (let index = 0; index < waiting.length; index++) {
      const from = waiting[index]!;
      if (tried[from] === row[from]) continue;
      put(tried, from, row[from]!);
      const arcs = this.direction.arcsFrom(level, from);
      for (let each = 0; each < arcs.length; each++) {
        const arc = arcs[each]!;
        const source = row[from]!;
        const image = this.image(arc.next, source, depth + 1);
        if (image === NONE) continue;
        arc.isTaken = true;
        const closed =
          this.knownBelow(level, arc.to, image) ?? (yield* this.closure(image, depth + 1));
        const old = row[arc.to] ?? NONE;
        if (put(row, arc.to, diagram.union(old, closed))[arc.to] === old) continue;
        waiting.push(arc.to);
        log?.push({ arc, source, image, closed });
      }
      if (this.isPauseDue(arcs.length)) yield;
    }
    return this.closures.set(set, 0, diagram.setOf(row));
  }

  /**
   * Takes a state of a set's closure back until it is in the set, and lists the moves that it undoes. It
   * retraces how the closure first came by each state, and so never goes round in a circle.
   */
  *retrace(state: number[], set: StateSet, undone: Move[], depth = 0): Steps<void> {
    const { diagram } = this;
    let log: Growth[] | undefined;
    while (!diagram.has(set, state, depth)) {
      const local = state[depth]!;
      const rest = diagram.below(set, local);
      const closed =
        this.knownBelow(this.levels[depth]!, local, rest) ?? (yield* this.closure(rest, depth + 1));
      if (diagram.has(closed, state, depth + 1))
        return yield* this.retrace(state, rest, undone, depth + 1);
      if (!log) yield* this.closure(set, depth, (log = []));
      const { arc, source, image } = log.find(
        (each) => each.arc.to === local && diagram.has(each.closed, state, depth + 1),
      )!;
      yield* this.retrace(state, image, undone, depth + 1);
      undone.push(arc.moves[0]!);
      state[depth] = arc.from;
      this.undo(arc.next, source, state, depth + 1);
    }
  }

  /** Changes a state of a set's image to one of the set that it came from. */
  private undo(step: Step | undefined, set: StateSet, state: number[], depth: number): void {
    if (!step) return;
    const { diagram } = this;
    if (depth < step.level.depth)
      return this.undo(step, diagram.below(set, state[depth]!), state, depth + 1);
    const isSource = (local: number): boolean =>
      diagram.has(this.image(step.next, diagram.below(set, local), depth + 1), state, depth + 1) &&
      this.direction.targets(step, local).includes(state[depth]!);
    let local = 0;
    while (!isSource(local)) local++;
    state[depth] = local;
    this.undo(step.next, diagram.below(set, local), state, depth + 1);
  }

  private knownClosure(set: StateSet): StateSet | undefined {
    const known = set <= END ? set : this.closures.get(set, 0);
    return known < 0 ? undefined : known;
  }

  /** Spares a generator where the answer is at hand. Nothing happens below the hero's level. */
  private knownBelow(level: Level, local: number, set: StateSet): StateSet | undefined {
    return level.hasHero(local) ? set : this.knownClosure(set);
  }

  private isPauseDue(work: number): boolean {
    const spent = (this.diagram.spent += work);
    if (spent > this.diagram.budget) throw new OverBudget();
    if (spent < this.pauseAt) return false;
    this.pauseAt = spent + SLICE;
    return true;
  }
}
