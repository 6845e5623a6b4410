import { getOrCreate } from '../collections';
import type { Place, Point } from '../math/geometry';
import type { Fixture, Survey } from './survey';
import { findRegions, NOWHERE, type Regions } from './regions';
import { onceEvery, type Steps } from './steps';
import type { WorldSource } from '../world/source';

/** The hero is too wide to slip between two cells that meet at a corner. */
export const DIRECTIONS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

const NONE: readonly never[] = [];

/**
 * Where the hero can stand, as a graph. A node is a whole region of plain floor, or a gate: one cell
 * with a door or a stair. It holds no reference to the world, so later edits leave it as it was.
 */
export class WalkMap {
  /** Their nodes follow those of the regions. */
  readonly gates: readonly Fixture[];
  /** By z, y and x. */
  private readonly gateNodes = new Map<number, Map<number, Map<number, number>>>();
  private readonly links = new Map<number, number[]>();

  private constructor(
    readonly regions: Regions,
    readonly survey: Survey,
  ) {
    const fixtures = [...survey.fixtures.values()];
    this.gates = fixtures.filter((fixture) => !fixture.obstacle && !fixture.partner?.obstacle);
  }

  static *of(world: WorldSource, survey: Survey): Steps<WalkMap> {
    const map = new WalkMap(yield* findRegions(world, survey.fixtures.values()), survey);
    const due = onceEvery(128);
    for (const [index, gate] of map.gates.entries()) {
      const rows = getOrCreate(map.gateNodes, gate.z, () => new Map<number, Map<number, number>>());
      const row = getOrCreate(rows, gate.y, () => new Map<number, number>());
      row.set(gate.x, map.regions.sizes.length + index);
      if (due()) yield;
    }
    for (const gate of map.gates) {
      map.link(gate);
      if (due()) yield;
    }
    return map;
  }

  /** One more than the highest node. */
  get size(): number {
    return this.regions.sizes.length + this.gates.length;
  }

  /** `NOWHERE` for a blocked cell. */
  nodeAt(place: Place): number {
    const x = Math.floor(place.x);
    const y = Math.floor(place.y);
    const region = this.regions.at(x, y, place.z);
    if (region !== NOWHERE) return region;
    return this.gateNodes.get(place.z)?.get(y)?.get(x) ?? NOWHERE;
  }

  gate(node: number): Fixture | undefined {
    const index = node - this.regions.sizes.length;
    return index < 0 ? undefined : this.gates[index];
  }

  isStair(node: number): boolean {
    return this.gate(node)?.partner !== undefined;
  }

  /** The nodes that touch one on its own floor. */
  beside(node: number): readonly number[] {
    return this.links.get(node) ?? NONE;
  }

  /** Where the hero stands once he has entered a node. */
  landing(node: number): number {
    const partner = this.gate(node)?.partner;
    return partner ? this.nodeAt(partner) : node;
  }

  /** The colours of the keys that it takes to enter a node. */
  locks(node: number): readonly string[] {
    const gate = this.gate(node);
    return gate ? [...gate.locks, ...(gate.partner?.locks ?? NONE)] : NONE;
  }

  private link(gate: Fixture): void {
    const node = this.nodeAt(gate);
    const around = DIRECTIONS.map(({ x, y }) =>
      this.nodeAt({ x: gate.x + x, y: gate.y + y, z: gate.z }),
    );
    const others = [...new Set(around)].filter((other) => other !== NOWHERE);
    this.links.set(node, others);
    for (const other of others) {
      if (!this.gate(other)) getOrCreate(this.links, other, (): number[] => []).push(node);
    }
  }
}
