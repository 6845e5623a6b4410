/**
 * Numbers the asset ids and theme names that cells hold. Entries are only ever added, and index 0 is
 * the empty cell. The numbers mean nothing outside one loaded world.
 */
export class Palette {
  private readonly list = [''];
  private readonly indices = new Map<string, number>([['', 0]]);

  get entries(): readonly string[] {
    return this.list;
  }

  /** Adds the entry if it is new. */
  intern(entry: string): number {
    let index = this.indices.get(entry);
    if (index === undefined) this.indices.set(entry, (index = this.list.push(entry) - 1));
    return index;
  }

  indexOf(entry: string): number | undefined {
    return this.indices.get(entry);
  }
}
