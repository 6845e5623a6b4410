import type { Link } from './chart';

/** A link, between the nodes of one graph. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly link: Link;
  /** Small, and unique in its graph. */
  readonly index: number;
}

/** A whole chart, or a part of one in which node 0 stands for all the rest. */
export class Graph {
  readonly from: Edge[][];
  readonly into: Edge[][];

  /** `isRoomy` is false for a node that is a single cell. */
  constructor(
    readonly edges: readonly Edge[],
    readonly isRoomy: readonly boolean[],
  ) {
    this.from = isRoomy.map(() => []);
    this.into = isRoomy.map(() => []);
    for (const edge of edges) {
      this.from[edge.from]!.push(edge);
      this.into[edge.to]!.push(edge);
    }
  }

  get size(): number {
    return this.isRoomy.length;
  }

  /** Marks the nodes that some lead to along the edges that pass a test, or with `back`, that lead to them. */
  flood(nodes: readonly number[], passes: (edge: Edge) => boolean, back = false): Uint8Array {
    const found = new Uint8Array(this.size);
    const queue = [...nodes];
    for (const node of nodes) found[node] = 1;
    for (const node of queue) {
      for (const edge of (back ? this.into : this.from)[node]!) {
        const next = back ? edge.from : edge.to;
        if (found[next] || !passes(edge)) continue;
        found[next] = 1;
        queue.push(next);
      }
    }
    return found;
  }

  /** All the nodes, by how few edges lead from each to one of some goals. */
  nearestFirst(goals: readonly number[]): number[] {
    const nodes = new Set(goals);
    for (const node of nodes) for (const { from } of this.into[node]!) nodes.add(from);
    return [...new Set([...nodes, ...this.isRoomy.keys()])];
  }

  /** The nodes that one leads to and that lead back to it. */
  roundTrips(node: number, passes: (edge: Edge) => boolean): Uint8Array {
    const ahead = this.flood([node], passes);
    return this.flood([node], (edge) => ahead[edge.from] === 1 && passes(edge), true);
  }

  /** Gives the nodes between which there are round trips the same number (Kosaraju's method). */
  components(passes: (edge: Edge) => boolean): Int32Array {
    const next = new Int32Array(this.size).fill(-1);
    const finished: number[] = [];
    for (let root = 0; root < this.size; root++) {
      if (next[root]! >= 0) continue;
      next[root] = 0;
      for (const path = [root]; path.length > 0;) {
        const edge = this.from[path.at(-1)!]![next[path.at(-1)!]!++];
        if (!edge) finished.push(path.pop()!);
        else if (next[edge.to]! < 0 && passes(edge)) next[path[path.push(edge.to) - 1]!] = 0;
      }
    }
    const component = new Int32Array(this.size).fill(-1);
    for (const root of finished.reverse()) {
      if (component[root]! >= 0) continue;
      component[root] = root;
      for (const queue = [root]; queue.length > 0;) {
        for (const edge of this.into[queue.pop()!]!) {
          if (component[edge.from]! >= 0 || !passes(edge)) continue;
          component[edge.from] = root;
          queue.push(edge.from);
        }
      }
    }
    return component;
  }
}
