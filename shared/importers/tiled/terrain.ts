import { Transaction } from '../../document/transaction';
import { InputError } from '../../errors';
import type { Outline, Slab, TiledMap, TiledObject } from '../../formats/tiled/model';
import { sameClass } from '../../importing/definitions';
import { terrainNamed } from '../../importing/sources';
import { LIMITS } from '../../limits';
import type { Size } from '../../math/geometry';
import { CHUNK_CELLS, chunkArea, type Cells } from '../../world/chunk';
import { createCells, TERRAIN } from '../../world/floor';
import { terrainAt } from '../../world/source';
import { BASE_TERRAINS, isVoid, isWall, Terrain } from '../../world/terrain';
import { Flip, tileFlip, tileIndex } from '../../world/tiles';
import { costOf, forEachClaimed, mapOutline, rectOutline } from './outlines';
import { EMPTY_SOURCE, SHAPES_SOURCE, tileSource } from './sources';

/** Chunks share a buffer, since making one each takes longer than filling them. */
const SLAB_CHUNKS = 64;
const STAIRS = [Terrain.StairsUp, Terrain.StairsDown];

/** The terrain that an object stands for, if it is a stair. */
export function stairsOf({ className }: TiledObject): Terrain | undefined {
  return STAIRS.find((terrain) => sameClass(className, BASE_TERRAINS[terrain]!.name));
}

function flippedShape(shape: Outline, frame: Size, flip: number, cell: Size): Outline {
  const isSwapped = flip & Flip.Diagonal;
  const [width, height] = isSwapped ? [frame.height, frame.width] : [frame.width, frame.height];
  return mapOutline(shape, (point) => {
    const [x, y] = isSwapped ? [point.y, point.x] : [point.x, point.y];
    return {
      x: (flip & Flip.X ? width - x : x) / cell.width,
      y: ((flip & Flip.Y ? height - y : y) - height) / cell.height + 1,
    };
  });
}

/**
 * It runs once a cell, so it takes the bits apart itself. V8 compiles it far sooner as a function of
 * its own, with nothing to inline.
 */
function translateCells(
  cells: Uint32Array,
  ground: Cells,
  tiles: Int32Array,
  ofTiles: Uint8Array,
  stated: number,
  plain: number,
  base: number,
): void {
  for (let i = 0, count = cells.length; i < count; i++) {
    const cell = cells[i]! | 0;
    if (cell === 0) continue;
    cells[i] = tiles[(cell >> 3) - 1]! | (cell & 7);
    // Both are tested at each cell: a test that the first layer never reached would undo V8's work.
    const isBare = +(ground[i] === 0) | +(ground[i] === base);
    const value = ofTiles[cell >> 3]! || stated || plain * isBare;
    if (value !== 0) ground[i] = value;
  }
}

/**
 * Gives a floor the terrain that its sources say. A tile that none of them claims makes floor of the
 * void. Where they differ, a higher layer wins, and shapes win over layers.
 */
export class TerrainWriter {
  private readonly values = new Map<string, number>();
  /** By a tile's index from 1. */
  private readonly ofTiles: Uint8Array;
  /** The tiles that are larger than a cell, and whose shapes count. */
  private readonly shaped = new Set<number>();
  private readonly claims: [Outline, number][] = [];
  /** What the tiles give. */
  private readonly ground = new Map<number, Cells>();
  private spare: Cells = createCells(TERRAIN, 0);
  private used = 0;
  private spent = 0;
  /** What the bottom layer gives, if higher ones cover it, as land does water. */
  private base: number = Terrain.Void;

  constructor(
    private readonly tx: Transaction,
    private readonly z: number,
    private readonly map: TiledMap,
    chosen: ReadonlyMap<string, string>,
  ) {
    for (const source of map.sources) {
      const name = chosen.get(source.key);
      if (name === undefined) continue;
      const value = terrainNamed(tx, name, source);
      if (isVoid(value))
        throw new InputError(`"${source.key}" cannot be ${name}, which is where nothing is`);
      this.values.set(source.key, value);
    }
    this.ofTiles = new Uint8Array(map.tiles.length + 1);
    for (const index of map.placedTiles) {
      const tile = map.tiles[index]!;
      const { width, height } = tile.frames[0]!;
      const keys = [...(map.traits.get(index)?.sources ?? []), tileSource(tile)];
      const isShaped =
        keys.includes(SHAPES_SOURCE) &&
        (width > map.tileSize.width || height > map.tileSize.height);
      if (isShaped && this.values.has(SHAPES_SOURCE)) this.shaped.add(index + 1);
      this.ofTiles[index + 1] = this.valueOf(
        keys.filter((key) => !isShaped || key !== SHAPES_SOURCE),
      );
    }
  }

  /** Takes an object's shapes. Returns whether it is no more than terrain. */
  claim(object: TiledObject): boolean {
    const { outline, shapes = [], tile, sources } = object;
    const [value, ofShapes] = [this.valueOf(sources), this.values.get(SHAPES_SOURCE)];
    if (ofShapes) for (const shape of shapes) this.addClaim(shape, ofShapes);
    if (!outline || !value) return false;
    if (!ofShapes || shapes.length === 0) this.addClaim(outline, value);
    return tile === undefined;
  }

  /** Turns a slab's indices of tiles into `tiles`, in place, and returns its chunks. */
  translate({ layer: index, keys, cells }: Slab, tiles: Int32Array): Uint32Array[] {
    const layer = this.map.layers[index]!;
    const hasShapes = this.shaped.size > 0 && layer.sources.length > 0;
    const stated = this.valueOf(layer.sources);
    if (layer.isBottom) this.base = isWall(stated) || !layer.isGround ? Terrain.Void : stated;
    const plain = layer.isGround ? Terrain.Floor : Terrain.Void;
    return keys.map((key, at) => {
      const chunk = cells.subarray(at * CHUNK_CELLS, (at + 1) * CHUNK_CELLS);
      if (hasShapes) this.claimShapes(key, chunk);
      const ground = this.ground.get(key) ?? this.addGround(key);
      translateCells(chunk, ground, tiles, this.ofTiles, stated, plain, this.base);
      return chunk;
    });
  }

  /** Call it once the layers are in. */
  finish(): void {
    const { tx, z, map, ground } = this;
    tx.setChunks(z, TERRAIN, [...ground.keys()], [...ground.values()]);
    // A map that is only pictures has ground all over.
    const isBare =
      map.floor === undefined &&
      map.placedTiles.size > 0 &&
      !map.layers.some(({ isGround }) => isGround);
    const empty = this.values.get(EMPTY_SOURCE) ?? (isBare ? Terrain.Floor : Terrain.Void);
    for (const { area } of isVoid(empty) ? [] : map.rooms) {
      if (!area) continue;
      this.spend(area.width * area.height);
      forEachClaimed(rectOutline(area), (x, y) => {
        if (isVoid(terrainAt(tx.project, x, y, z))) tx.setCell(z, TERRAIN, x, y, empty);
      });
    }
    for (const [outline, value] of this.claims)
      forEachClaimed(outline, (x, y) => tx.setCell(z, TERRAIN, x, y, value));
    for (const object of map.objects) {
      const stairs = stairsOf(object);
      if (stairs) tx.setCell(z, TERRAIN, Math.floor(object.x), Math.floor(object.y), stairs);
    }
  }

  private addGround(key: number): Cells {
    if (this.used === this.spare.length) {
      this.spare = createCells(TERRAIN, SLAB_CHUNKS);
      this.used = 0;
    }
    const cells = this.spare.subarray(this.used, (this.used += CHUNK_CELLS));
    this.ground.set(key, cells);
    return cells;
  }

  /** The last of the keys that gives a terrain decides. 0 if none does. */
  private valueOf(keys: readonly string[]): number {
    return keys.reduce((value, key) => this.values.get(key) ?? value, 0);
  }

  private spend(cells: number): void {
    if (!((this.spent += cells) <= LIMITS.gestureCells))
      throw new InputError(
        `the shapes that give terrain are over the limit of ${LIMITS.gestureCells} cells`,
      );
  }

  private addClaim(outline: Outline, value: number): void {
    this.spend(costOf(outline));
    this.claims.push([outline, value]);
  }

  private claimShapes(key: number, cells: Uint32Array): void {
    const { tiles, traits, tileSize } = this.map;
    const corner = chunkArea(key);
    cells.forEach((cell, i) => {
      if (!this.shaped.has(tileIndex(cell))) return;
      const index = tileIndex(cell) - 1;
      const { frames, tileOffset } = tiles[index]!;
      const left = corner.x + (i & 15) + (tileOffset?.x ?? 0) / tileSize.width;
      const top = corner.y + (i >> 4) + (tileOffset?.y ?? 0) / tileSize.height;
      for (const shape of traits.get(index)!.shapes) {
        const outline = flippedShape(shape, frames[0]!, tileFlip(cell), tileSize);
        this.addClaim(
          mapOutline(outline, ({ x, y }) => ({ x: x + left, y: y + top })),
          this.values.get(SHAPES_SOURCE)!,
        );
      }
    });
  }
}
