import { getOrCreate, groupBy } from '../collections';
import { REFUSED, type Case } from './cases';
import { Diagram, type StateSet } from './diagram';
import { Flow } from './flow';
import type { Part } from './layout';
import type { Position } from './ledger';
import { Level, type Arc, type Move, type Step } from './level';

/** The states of one game, and the moves between them. */
export class Space {
  readonly diagram = new Diagram();
  readonly levels: readonly Level[];
  readonly moves: readonly Move[];
  readonly forwards: Flow;

  /** Play does not go on after a case that `ends` it. */
  constructor(
    parts: readonly Part[],
    cases: readonly Case[],
    caps: Int32Array,
    ends: (each: Case) => boolean,
  ) {
    const levels = (this.levels = parts.map(
      (part, depth) => new Level(depth, part, caps, this.diagram),
    ));
    const homes = (key: 'nodes' | 'slots'): Map<number, Level> =>
      new Map(levels.flatMap((level) => level[key].map((each) => [each, level])));
    const [ofNode, ofSlot] = [homes('nodes'), homes('slots')];
    const steps = new Map<string, Step>();

    this.moves = cases.map((each) => {
      const { link, terms, fired } = each;
      const slots = groupBy(terms.keys(), (slot) => ofSlot.get(slot)!);
      const concerned = new Set([...slots.keys(), ofNode.get(link.from)!, ofNode.get(link.to)!]);
      let step: Step | undefined;
      for (const level of [...concerned].sort((a, b) => b.depth - a.depth)) {
        const [from, to] = [level.nodes.indexOf(link.from), level.nodes.indexOf(link.to)];
        const own = (slots.get(level) ?? []).map(
          (slot) => [level.slots.indexOf(slot), terms.get(slot)!] as const,
        );
        const texts = own.map(([place, list]) => [place, list.map(({ text }) => text)]);
        const made: Step = { id: steps.size, level, from, to, terms: own, next: step };
        step = getOrCreate(
          steps,
          [level.depth, from, to, step?.id, texts.join(';')].join(),
          () => made,
        );
      }
      const move = { link, terms, fired, step: step! };
      if (!ends(each)) step!.level.moves.push(move);
      return move;
    });
    this.forwards = new Flow(this.diagram, levels, {
      arcsFrom: (level, local) => level.arcsFrom(local),
      targets: (step, local) => [step.level.after(local, step)].filter((to) => to !== REFUSED),
    });
  }

  stateOf(position: Position): number[] {
    return this.levels.map((level) => level.localOf(position));
  }

  setOf(position: Position): StateSet {
    return this.diagram.single(this.stateOf(position));
  }

  /** The arcs that have been taken forwards. */
  takenOn({ locals }: Level): Arc[] {
    return locals.flatMap(({ arcs = [] }) => arcs.filter(({ isTaken }) => isTaken));
  }

  /** Keeps the states in which a move is allowed, and changes none. Its arcs are of the moves that pass a test. */
  allowing(isWanted: (move: Move) => boolean): Flow {
    return new Flow(this.diagram, this.levels, {
      arcsFrom: (level, local) =>
        level
          .arcsFrom(local)
          .flatMap((arc) => (arc.moves.some(isWanted) ? { ...arc, to: local } : [])),
      targets: (step, local) => (step.level.after(local, step) === REFUSED ? [] : [local]),
    });
  }

  /** Runs the other way by the moves that pass a test, among the local states that have been met. */
  backwards(isWanted: (move: Move) => boolean = () => true): Flow {
    const met = this.levels.map(({ locals }) => [...locals.keys()]);
    const arcs = this.levels.map((level) =>
      groupBy(
        this.takenOn(level)
          .filter(({ moves }) => moves.some(isWanted))
          .map((arc) => ({ ...arc, from: arc.to, to: arc.from })),
        ({ from }) => from,
      ),
    );
    const sources = new Map<Step, Map<number, number[]>>();
    return new Flow(this.diagram, this.levels, {
      arcsFrom: ({ depth }, local) => arcs[depth]!.get(local) ?? [],
      targets: (step, local) =>
        getOrCreate(sources, step, () =>
          groupBy(met[step.level.depth]!, (from) => step.level.after(from, step)),
        ).get(local) ?? [],
    });
  }
}
