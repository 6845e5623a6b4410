/** A map from two whole numbers, of which the first is over 0, to a third. It holds millions with no garbage. */
export class Memo {
  private entries = new Int32Array(3 << 6);
  private count = 0;

  /** -1 where there is none. */
  get(a: number, b: number): number {
    const at = this.placeOf(a, b);
    return this.entries[at] === 0 ? -1 : this.entries[at + 2]!;
  }

  set(a: number, b: number, value: number): number {
    if (6 * ++this.count > this.entries.length) this.grow();
    const { entries } = this;
    const at = this.placeOf(a, b);
    entries[at] = a;
    entries[at + 1] = b;
    return (entries[at + 2] = value);
  }

  private placeOf(a: number, b: number): number {
    const { entries } = this;
    const mask = ((entries.length / 3) | 0) - 1;
    const mixed = Math.imul(a ^ Math.imul(b, 0x27d4eb2f), 0x9e3779b1);
    for (let index = mixed ^ (mixed >>> 15); ; index++) {
      const at = 3 * (index & mask);
      if (entries[at] === 0 || (entries[at] === a && entries[at + 1] === b)) return at;
    }
  }

  private grow(): void {
    const old = this.entries;
    this.entries = new Int32Array(2 * old.length);
    this.count = 1;
    for (let at = 0; at < old.length; at += 3)
      if (old[at] !== 0) this.set(old[at]!, old[at + 1]!, old[at + 2]!);
  }
}
