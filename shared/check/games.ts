import { covers, type Rulebook, type Spot } from '../logic/rulebook';
import { Chart } from '../proof/chart';
import { beginning, Exploration, Visit } from '../proof/exploration';
import { BUDGET, proveChart, unfollowedBlock, withOtherExits, type Proof } from '../proof/prove';
import type { Steps } from '../proof/steps';
import { storyOf, type Story } from '../proof/story';
import type { Entity } from '../world/entity';
import type { GameWorld } from '../world/source';
import { checkAreas } from './areas';
import { findSureDeath } from './deaths';
import { findLockedKeys } from './locks';
import { noteBypasses } from './notes';
import { Findings, type Subject } from './problem';

/** What is played from one map's hero start, through every portal. */
export interface Game {
  /** The id of that map. */
  readonly first: string;
  readonly chart: Chart;
  /** Undefined where the hero has nowhere to begin. */
  readonly proof?: Proof;
  /** Of a soft-lock. */
  readonly story?: Story;
  /** All that he can get to, past exits too. Undefined where that is not known. */
  readonly reach?: Exploration;
  /** The problems of the game as a whole. */
  readonly findings: Findings;
}

function* reachOf({ exploration }: Proof): Steps<Exploration | undefined> {
  const { chart, begin, visits, winsAtOnce } = exploration;
  const exits = chart.links.filter(({ deed }) => deed.fires.some(({ wins }) => wins));
  const ends = new Set(exits.map(({ to }) => to));
  const goesOn =
    winsAtOnce ||
    chart.links.some(
      ({ from, to }) => ends.has(from) && visits[from] && visits[to] !== Visit.Stood,
    );
  const reach =
    goesOn && exploration.isComplete
      ? yield* Exploration.of(chart, begin, { budget: BUDGET, endless: true })
      : exploration;
  return reach.isComplete && !unfollowedBlock(chart) ? reach : undefined;
}

export function subjectAt(world: GameWorld, spot: Spot | undefined, id?: string): Subject {
  return spot ? { ...spot, map: world.inMap(spot.map).map.name, id } : {};
}

export function* checkGame(
  world: GameWorld,
  book: Rulebook,
  start: Entity | undefined,
  earlier?: Game,
): Steps<Game> {
  const first = world.map.id;
  const chart = yield* Chart.of(book, first);
  const findings = new Findings(world.map.name);
  const begin = start && beginning(chart, book.spotOf(start)!);
  if (!begin) return { first, chart, findings };

  const proof = withOtherExits(
    world,
    yield* proveChart(chart, begin, { earlier: earlier?.proof?.exploration }),
  );
  const reach = yield* reachOf(proof);
  for (const { key, message } of reach ? yield* findLockedKeys(reach) : [])
    findings.add('key-behind-door', message, subjectAt(world, key.home, key.entity.id));
  if (proof.verdict === 'unfinishable' && !chart.things.some(({ wins }) => wins))
    findings.add(
      'unfinishable',
      'No player can finish: every exit is in a map that nothing leads to.',
    );
  const story = proof.trap && (yield* storyOf(proof.exploration, proof.trap));
  if (story)
    findings.add(
      'soft-lock',
      `A player can get stuck. ${story.summary}`,
      subjectAt(world, story.chapters.at(-1)!.at),
    );
  const death = proof.win && (yield* findSureDeath(proof.exploration));
  if (death)
    findings.add(
      'sure-death',
      'Every way to an exit leads through something that is sure to kill the hero.',
      subjectAt(world, death),
    );
  if (proof.doubt)
    findings.add(
      proof.doubt.isRemote ? 'crate-may-jam' : 'not-proved',
      proof.doubt.reason,
      subjectAt(world, proof.doubt.at),
    );
  else if (!reach && !story)
    findings.add(
      'not-proved',
      'What can be reached is not known: there are too many ways to play.',
    );
  return { first, chart, proof, story, reach, findings };
}

/** Whether the hero of a game may come to a map. */
export function leadsTo({ chart, proof, reach }: Game, map: string): boolean {
  const nodes = proof && chart.maps.get(map)?.nodes;
  return nodes !== undefined && (!reach || nodes.some((node) => reach.visits[node]));
}

/** What the hero cannot get to in the world's map, and the stairs that he cannot step off. */
export function* checkReach(world: GameWorld, reach: Exploration, findings: Findings): Steps<void> {
  const { chart, visits, ledger } = reach;
  const { things, stairs } = chart.maps.get(world.map.id)!;
  const exits = things.filter(({ wins }) => wins);
  for (const exit of exits)
    if (!reach.reaches(exit))
      findings.add(
        'exit-unreachable',
        'The exit cannot be reached from the hero start.',
        exit.entity,
      );
  for (const { map, ...stair } of stairs) {
    const node = chart.nodeAt({ map, ...stair });
    const isTrap = visits[node] === Visit.Stood && ledger.graph.from[node]!.length === 0;
    if (isTrap && !exits.some((exit) => covers(exit, { map, ...stair })))
      findings.add(
        'stair-trap',
        'The hero cannot step off this stair: no free cell lies beside it.',
        stair,
      );
  }
  noteBypasses(reach, world.map.id, findings);
  yield* checkAreas(world, reach, findings);
}
