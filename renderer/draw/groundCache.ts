import { hasSource, untilNextFrame, usesFile, type Asset } from '@shared/assets/asset';
import { FileSprites } from '@shared/assets/fileSprites';
import { changedGrids, type Patch } from '@shared/document/patch';
import { Project } from '@shared/document/project';
import { drawMargin, overhangCells, type LayerFilter } from '@shared/draw/floor';
import { Emitter, type Unsubscribe } from '@shared/emitter';
import { grow, type Rect, type Size } from '@shared/math/geometry';
import { isShown, type Floor } from '@shared/world/floor';
import type { Scene } from '@shared/world/source';
import { ArtLoader } from './artLoader';
import type { Context2D } from './canvas';
import { changedAreas } from './changedAreas';
import { detailAt, detailFor, tileSlots, type Detail } from './detail';
import { isMapBusy, withinFrameBudget } from './frameBudget';
import { GroundList, renderPiece } from './groundPiece';
import { GroundTile, type Placement } from './groundTile';

const DEFAULT_MAX_BYTES = 96 * 2 ** 20;
/** In cells: how far off a change to a sorted layer is taken to alter what stands before what. */
const SORTING_REACH = 8;
/** A larger edit, such as a fill or an undo, waits its turn like anything else. */
const MOST_STROKE_CHUNKS = 32;
/** With this long left, in milliseconds, bitmaps are rebuilt in large pieces. */
const AMPLE_MS = 16;

/** Fills `width` × `height` units of the context from (0, 0). `left` and `top` are in tiles. */
export interface GroundView extends Placement, Size {
  readonly z: number;
}

export interface PaintOptions {
  /** The animation clock, in milliseconds. */
  readonly time?: number;
  /** Time to spend on rebuilding bitmaps. The frame's own budget may cut it short. */
  readonly budgetMs?: number;
  /** What edits may take, whatever the other budgets say, so that a stroke shows without gaps. */
  readonly editBudgetMs?: number;
  /** Takes the place of both budgets until the floor has been whole once, so that it does not trickle in. */
  readonly firstBudgetMs?: number;
}

/** A bitmap is rebuilt for as long as this holds of it. */
type Need = 'isStale' | 'hasEdits';

export interface Painted {
  /** False while part of the view is out of date, or waits for art or chunks. */
  readonly complete: boolean;
  /** Milliseconds until a paint would differ: 0 with work left, Infinity for a still picture. */
  readonly againIn: number;
}

/**
 * Paints terrain and tile layers from cached bitmaps, at any zoom. It follows a project's edits and
 * image files by itself; call `dispose` to make it stop.
 */
export class GroundCache {
  /** Tells that a paint would now differ: after an edit, or once art or chunks have arrived. */
  readonly changed = new Emitter();
  /** The least recently used is first. */
  private readonly tiles = new Map<string, GroundTile>();
  private readonly usedArt = new Set<Asset>();
  private readonly art: ArtLoader;
  private readonly subscriptions: Unsubscribe[] = [];
  /** True at first, so that the first paint always shows something. */
  private skippedPaint = true;
  /** The floor that last showed whole under a `firstBudgetMs`. */
  private wholeFloor?: string;

  constructor(
    private readonly scene: Scene,
    private readonly maxBytes = DEFAULT_MAX_BYTES,
    private readonly shows: LayerFilter = isShown,
  ) {
    const { world, sprites } = scene;
    this.art = new ArtLoader(sprites, () => this.changed.emit());
    if (world instanceof Project)
      this.subscriptions.push(world.changed.subscribe((patch) => this.noteEdit(patch)));
    if (sprites instanceof FileSprites)
      this.subscriptions.push(sprites.replaced.subscribe((file) => this.noteFile(file)));
  }

  paint(context: Context2D, view: GroundView, options: PaintOptions = {}): Painted {
    const { time = 0, budgetMs = Infinity, editBudgetMs, firstBudgetMs } = options;
    const floor = this.scene.world.floor(view.z);
    if (!floor || !(view.cellPixels > 0)) return { complete: true, againIn: Infinity };
    const tiles = this.tilesInView(floor, view);
    const update = (deadline: number): number => {
      if (editBudgetMs) this.showEdits(tiles, view.z, performance.now() + editBudgetMs);
      return this.update(tiles, view.z, time, deadline);
    };
    const isFirst = firstBudgetMs !== undefined && this.wholeFloor !== floor.id;
    const againIn = isFirst
      ? update(performance.now() + firstBudgetMs)
      : withinFrameBudget(budgetMs, update);
    const complete = !tiles.some((tile) => tile.isStale);
    if (isFirst && complete) this.wholeFloor = floor.id;
    const smoothing = context.imageSmoothingEnabled;
    for (const tile of tiles) tile.draw(context, view);
    context.imageSmoothingEnabled = smoothing;
    const { sprites } = this.scene;
    // The next stroke, or the next step of a pan, will need the same art.
    if (sprites instanceof FileSprites)
      for (const tile of tiles) for (const file of tile.files) sprites.keep(file);
    this.evict(tiles.length);
    return { complete, againIn };
  }

  dispose(): void {
    for (const unsubscribe of this.subscriptions.splice(0)) unsubscribe();
    this.dropTiles();
  }

  private showEdits(tiles: readonly GroundTile[], z: number, deadline: number): void {
    for (const tile of tiles)
      if (tile.hasEdits && !this.rebuild(tile, z, deadline, 'hasEdits')) return;
  }

  /** Moves animations on and rebuilds what is stale. Returns `againIn`. */
  private update(tiles: readonly GroundTile[], z: number, time: number, deadline: number): number {
    // With no time left a cache skips one paint, but never two in a row.
    this.skippedPaint = !this.skippedPaint && performance.now() >= deadline;
    const catchesUp = (tile: GroundTile): boolean =>
      !tile.isStale || (!this.skippedPaint && this.rebuild(tile, z, deadline));
    // What is out of date comes first, or on a slow machine animations would take all of the time.
    const rounds = [true, false].map((stale) => tiles.filter(({ isStale }) => isStale === stale));
    const animates = !isMapBusy();
    for (const round of rounds) {
      for (const tile of round) if (animates || tile.moving.size === 0) tile.advance(time);
      if (!round.every(catchesUp)) return 0;
    }
    let againIn = Infinity;
    for (const { moving } of tiles)
      for (const asset of moving) againIn = Math.min(againIn, untilNextFrame(asset, time));
    return againIn;
  }

  /** From the middle of the view outwards. */
  private tilesInView(
    floor: Floor,
    { left, top, cellPixels, width, height }: GroundView,
  ): GroundTile[] {
    const detail = detailFor(this.scene.world.settings.tileSize, cellPixels);
    const area = { x: left, y: top, width: width / cellPixels, height: height / cellPixels };
    const tiles = [...tileSlots(floor.id, detail, area)].map(([key, slot]) => {
      const tile = this.tiles.get(key) ?? this.createTile(floor.id, detail, slot);
      this.tiles.delete(key);
      this.tiles.set(key, tile);
      return tile;
    });
    const offCentre = ({ area: { x, y, width: side } }: GroundTile): number =>
      Math.hypot(x - left + (side - area.width) / 2, y - top + (side - area.height) / 2);
    return tiles.sort((a, b) => offCentre(a) - offCentre(b));
  }

  private createTile(floorId: string, detail: Detail, area: Rect): GroundTile {
    const tile = new GroundTile(floorId, detail, area);
    for (const level of [detail.level + 1, detail.level - 1].filter((level) => level >= 0)) {
      const slots = tileSlots(floorId, detailAt(this.scene.world.settings.tileSize, level), area);
      const others = [...slots].flatMap(([key]) => this.tiles.get(key) ?? []);
      for (const other of others) tile.borrow(other);
      if (others.length > 0) break;
    }
    return tile;
  }

  /** Returns false if time ran out first. A tile that waits for art or chunks is left for later. */
  private rebuild(tile: GroundTile, z: number, deadline: number, need: Need = 'isStale'): boolean {
    const list = new GroundList(this.scene, tile.time);
    const isInTime = this.drawPieces(tile, list, z, deadline, need);
    for (const asset of list.used.keys()) this.usedArt.add(asset);
    tile.noteArt(list);
    return isInTime;
  }

  private drawPieces(
    tile: GroundTile,
    list: GroundList,
    z: number,
    deadline: number,
    need: Need,
  ): boolean {
    while (tile[need]) {
      const piece = tile.nextPiece(deadline - performance.now() > AMPLE_MS)!;
      if (!this.hasChunks(z, piece)) return true;
      const image = renderPiece(list, z, piece, tile.detail, this.shows);
      if (this.art.shouldWaitFor(list.waiting)) return performance.now() < deadline;
      tile.finishPiece(image);
      if (performance.now() >= deadline) return false;
    }
    return true;
  }

  private hasChunks(z: number, piece: Rect): boolean {
    const { world } = this.scene;
    const area = grow(piece, drawMargin(world, z) + 1);
    if (world.ready(z, area)) return true;
    // Whoever owns the pack reports a block that cannot be read; here it only leaves a gap.
    world.load(z, area).then(
      () => this.changed.emit(),
      () => undefined,
    );
    return false;
  }

  private noteEdit(patch: Patch): void {
    const { settings, records } = patch;
    if (settings && settings.before.tileSize !== settings.after.tileSize) this.dropTiles();
    const rematches =
      settings &&
      (['seed', 'tags', 'terrains'] as const).some(
        (key) => settings.before[key] !== settings.after[key],
      );
    if (rematches || records.assets.size > 0) return this.invalidateAll();
    for (const floorId of records.floors.keys()) this.invalidate(floorId);
    for (const [floorId, plane, swaps] of changedGrids(patch)) {
      const floor = this.scene.world.floors.find(({ id }) => id === floorId);
      if (!floor) continue;
      const layer = floor.layers.find(({ id }) => id === plane);
      const margin = layer
        ? drawMargin(this.scene.world, floor.z) + (layer.depth === 'sorted' ? SORTING_REACH : 1)
        : overhangCells(this.scene.world, 'terrain') + 1;
      this.invalidate(
        floorId,
        changedAreas(swaps).map((area) => grow(area, margin)),
        swaps.size <= MOST_STROKE_CHUNKS,
      );
    }
    if (settings || records.floors.size > 0 || patch.chunks.size > 0) this.changed.emit();
  }

  private noteFile(file: string): void {
    const isShown = (asset: Asset): boolean =>
      asset.frames.some((frame) => hasSource(frame) && usesFile(frame, file));
    if ([...this.usedArt].some(isShown)) this.invalidateAll();
  }

  private invalidate(floorId: string, areas?: readonly Rect[], isEdit = false): void {
    for (const tile of this.tiles.values()) {
      if (tile.floorId === floorId)
        for (const area of areas ?? [tile.area]) tile.invalidate(area, isEdit);
    }
  }

  private invalidateAll(): void {
    this.usedArt.clear();
    this.art.reset();
    for (const tile of this.tiles.values()) tile.invalidate();
    this.changed.emit();
  }

  /** The `inUse` most recent tiles stay, whatever they cost. */
  private evict(inUse: number): void {
    let bytes = 0;
    for (const tile of this.tiles.values()) bytes += tile.bytes;
    for (const [key, tile] of this.tiles) {
      if (bytes <= this.maxBytes || this.tiles.size <= inUse) return;
      bytes -= tile.bytes;
      tile.release();
      this.tiles.delete(key);
    }
  }

  private dropTiles(): void {
    for (const tile of this.tiles.values()) tile.release();
    this.tiles.clear();
  }
}
