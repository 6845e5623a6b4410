import { getOrCreate } from '../../collections';
import { InputError } from '../../errors';
import { GID_MASK } from '../../formats/tiled/gid';
import type { TiledTile } from '../../formats/tiled/model';
import { MOST_CUT_TILES, MOST_SPARE_TILES } from '../../importing/addTiles';
import type { Node } from '../../importing/node';
import type { ReadContext } from './context';
import { readReferred } from './document';
import { Tileset } from './tileset';

const MOST_TILES = 2 ** 17;

export interface TileRef {
  readonly tileset: Tileset;
  readonly id: number;
}

/** Finds the tile of a global id, without its flips. */
export type GidResolver = (gid: number) => TileRef;

/** Numbers the tiles of a map and of its templates in one list. */
export class Catalog {
  readonly tiles: TiledTile[] = [];
  private readonly external = new Map<string, Tileset>();
  /** By a tile's id, or by its complement for the mirror image. */
  private readonly indices = new Map<Tileset, Map<number, number>>();

  constructor(private readonly context: ReadContext) {}

  /** Opens the tilesets that a map or a template lists. */
  resolver(entries: readonly Node[]): GidResolver {
    const ranges = entries
      .map((entry) => ({ first: entry.whole('firstgid', 1, GID_MASK), tileset: this.open(entry) }))
      .sort((a, b) => a.first - b.first);
    return (gid) => {
      const range = ranges.findLast(({ first }) => first <= gid);
      if (!range) throw new InputError('no tileset holds it');
      return { tileset: range.tileset, id: gid - range.first };
    };
  }

  indexOf({ tileset, id }: TileRef, mirror = false): number {
    return getOrCreate(this.indices.get(tileset)!, mirror ? ~id : id, () => {
      if (this.tiles.length >= MOST_TILES)
        throw new InputError(`the map has more than ${MOST_TILES} different tiles`);
      const tile = tileset.tile(id);
      if (!mirror) return this.tiles.push(tile) - 1;
      const frames = tile.frames.map((frame) => ({ ...frame, mirror }));
      return this.tiles.push({ ...tile, name: `${tile.name}_mirrored`, frames }) - 1;
    });
  }

  /** Adds the tiles that the map does not use. A fault in one of those spoils nothing else. */
  addSpares(): void {
    const attempt = (add: () => unknown): void => {
      try {
        add();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.context.leftOut.add('unused tiles that cannot be read', error.message);
      }
    };
    let spares = 0;
    for (const [tileset, used] of this.indices)
      attempt(() => (spares += Math.max(0, tileset.cellCount() - used.size)));
    const asWholes = spares > MOST_SPARE_TILES || this.tiles.length > MOST_CUT_TILES;
    for (const tileset of this.indices.keys()) {
      attempt(() => {
        if (asWholes && tileset.cellCount() > 0) this.tiles.push(tileset.whole());
        for (const id of tileset.spareIds(asWholes)) attempt(() => this.indexOf({ tileset, id }));
      });
    }
  }

  private open(entry: Node): Tileset {
    const { host } = this.context;
    const create = (node: Node): Tileset => {
      const tileset = new Tileset(node, this.context);
      this.indices.set(tileset, new Map());
      return tileset;
    };
    if (!entry.has('source')) return create(entry);
    const file = host.locate(entry.text('source'), entry.file);
    return getOrCreate(this.external, file, () => create(readReferred(host, file, 'tileset')));
  }
}
