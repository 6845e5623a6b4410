import { getOrCreate } from '../../collections';
import { InputError } from '../../errors';
import { GID_MASK } from '../../formats/tiled/gid';
import type { TiledTile } from '../../formats/tiled/model';
import { MOST_CUT_TILES, MOST_SPARE_TILES } from '../../importing/addTiles';
import type { Node } from '../../importing/node';
import { MissingFile } from '../../importing/problem';
import { attempt, StrayTile, type ReadContext } from './context';
import { readReferred } from './document';
import { Tileset } from './tileset';

const MOST_TILES = 2 ** 17;
/** Tiled's own tilesets, such as that of automapping, are inside the program. */
const BUILT_IN = /^(qrc)?:\//;

export const WHOLE = -1;

export interface TileRef {
  readonly tileset: Tileset;
  readonly id: number;
}

/** Finds the tile of a global id, without its flips. */
export type GidResolver = (gid: number) => TileRef;

/** Numbers the tiles of a map and of its templates in one list. */
export class Catalog {
  readonly tiles: TiledTile[] = [];
  /** By tileset, the index of each tile by its id. That of the whole sheet is under `WHOLE`. */
  readonly indices = new Map<Tileset, Map<number, number>>();
  private readonly opened = new Map<string, Tileset>();

  constructor(private readonly context: ReadContext) {}

  /** Opens the tilesets that a map or a template lists. One that is missing matters only once it is used. */
  resolver(entries: readonly Node[]): GidResolver {
    const ranges = entries
      .map((entry) => ({
        first: entry.whole('firstgid', 1, GID_MASK),
        tileset: this.openIfThere(entry),
      }))
      .sort((a, b) => a.first - b.first);
    return (gid) => {
      const range = ranges.findLast(({ first }) => first <= gid);
      if (!range) throw new StrayTile('no tileset holds it');
      if (range.tileset instanceof InputError) throw range.tileset;
      return { tileset: range.tileset, id: gid - range.first };
    };
  }

  indexOf({ tileset, id }: TileRef): number {
    return getOrCreate(this.indices.get(tileset)!, id, () =>
      this.add(id === WHOLE ? tileset.whole() : tileset.tile(id)),
    );
  }

  add(tile: TiledTile): number {
    if (this.tiles.length >= MOST_TILES)
      throw new InputError(`the map has more than ${MOST_TILES} different tiles`);
    return this.tiles.push(tile) - 1;
  }

  /** Adds the tiles that the map does not use. A fault in one of those spoils nothing else. */
  addSpares(): void {
    const spare = (add: () => unknown): void =>
      attempt(this.context.leftOut, 'unused tiles that cannot be read', add);
    let spares = 0;
    for (const [tileset, used] of this.indices)
      spare(
        () => (spares += Math.max(0, Math.min(tileset.cellCount(), tileset.ownCount) - used.size)),
      );
    const asWholes = spares > MOST_SPARE_TILES || this.tiles.length > MOST_CUT_TILES;
    for (const tileset of this.indices.keys()) {
      spare(() => {
        if (asWholes && Math.min(tileset.cellCount(), tileset.ownCount) > 0)
          this.indexOf({ tileset, id: WHOLE });
        for (const id of tileset.spareIds(asWholes)) spare(() => this.indexOf({ tileset, id }));
      });
    }
  }

  /** Each once, though a world's maps may each hold a copy. */
  open(entry: Node): Tileset {
    const { host } = this.context;
    const file = entry.has('source') ? host.locate(entry.text('source'), entry.file) : undefined;
    const key =
      file ?? entry.file.replace(/[^\\/]*$/, '') + JSON.stringify({ ...entry.raw, firstgid: 0 });
    return getOrCreate(this.opened, key, () => {
      const tileset = new Tileset(file ? readReferred(host, file, 'tileset') : entry, this.context);
      this.indices.set(tileset, new Map());
      return tileset;
    });
  }

  private openIfThere(entry: Node): Tileset | InputError {
    if (BUILT_IN.test(entry.text('source')))
      return new StrayTile("its tileset is one of Tiled's own");
    try {
      return this.open(entry);
    } catch (error) {
      if (!(error instanceof MissingFile)) throw error;
      this.context.leftOut.add(
        'unused tilesets that are missing',
        JSON.stringify(error.reference.slice(0, 300)),
      );
      return error;
    }
  }
}
