export class Graph<Edge extends { readonly from: number; readonly to: number }> {
  readonly from: Edge[][];
  private readonly into: Edge[][];

  constructor(
    readonly edges: readonly Edge[],
    private readonly size: number,
  ) {
    this.from = Array.from({ length: size }, () => []);
    this.into = Array.from({ length: size }, () => []);
    for (const edge of edges) {
      this.from[edge.from]!.push(edge);
      this.into[edge.to]!.push(edge);
    }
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
