import type { Asset } from '@shared/assets/asset';
import type { DrawList } from '@shared/draw/drawList';
import type { LayerFilter } from '@shared/draw/floor';
import { terrainTies } from '@shared/draw/terrainArt';
import { pixelsOf, type Image } from '@shared/image/image';
import { overlaps, type Rect } from '@shared/math/geometry';
import {
  CHUNK_CELLS,
  CHUNK_SIZE,
  chunkArea,
  chunkKeysIn,
  type Cells,
  type Grid,
} from '@shared/world/chunk';
import { createLayer, layersByDepth, TERRAIN, THEME } from '@shared/world/floor';
import { terrainTable } from '@shared/world/terrain';
import { tileIndex } from '@shared/world/tiles';
import { shrinkSprite } from './shrink';

/** Most walls are one cell thick, so they take the colour of art that is open north and south. */
const THIN_WALL = 0b00010001;

/** Mixes two pixels. It is exact over an opaque or a clear one, which is close enough from afar. */
function over(color: number, opacity: number, under: number): number {
  const alpha = ((color >>> 24) * opacity) | 0;
  if (alpha === 255 || under === 0) return (color & 0xffffff) | (alpha << 24);
  const rest = 256 - alpha;
  const redBlue = (((color & 0xff00ff) * alpha + (under & 0xff00ff) * rest) >>> 8) & 0xff00ff;
  const green = (((color & 0xff00) * alpha + (under & 0xff00) * rest) >>> 8) & 0xff00;
  return redBlue | green | (Math.max(alpha, under >>> 24) << 24);
}

/** Walks the area or the grid, whichever holds fewer chunks. */
function keysIn(grid: Grid, area: Rect): Iterable<number> {
  if (area.width * area.height <= grid.size * CHUNK_CELLS * 2) return chunkKeysIn(area);
  return [...grid.keys()].filter((key) => overlaps(chunkArea(key), area));
}

/** A filled cell of a square, if its diagonal has one: no straight wall or corridor slips through. */
function sample(cells: Cells, corner: number, side: number): number {
  for (let i = corner, end = corner + side * (CHUNK_SIZE + 1); i < end; i += CHUNK_SIZE + 1) {
    if (cells[i] !== 0) return i;
  }
  return -1;
}

interface Target {
  readonly pixels: Uint32Array;
  readonly width: number;
}

/** Draws ground at one pixel a cell or less, from the mean colour of each cell's art. */
export class CellColors {
  /** The tint of the plane that is being drawn, and the colours of tiles under it. */
  private tint?: string;
  private tiles: number[] = [];
  private readonly terrains: number[] = [];

  /** The list is never painted. It finds sprites, and notes those that are not here yet. */
  constructor(
    private readonly list: DrawList,
    private readonly z: number,
    private readonly shows: LayerFilter,
  ) {}

  /** `area` must lie on chunk and pixel boundaries. Returns whether anything was drawn. */
  paint(image: Image, area: Rect): boolean {
    const target = { pixels: pixelsOf(image), width: image.width };
    const { world } = this.list.scene;
    const floor = world.floor(this.z);
    const planes = layersByDepth(floor).filter(this.shows);
    const terrain = floor?.hideTerrain ? [] : [createLayer('', TERRAIN)];
    let drawn = false;
    for (const { id, opacity, tint } of [...terrain, ...planes]) {
      if (tint !== this.tint) [this.tint, this.tiles] = [tint, []];
      const grid = world.grid(this.z, id);
      for (const key of keysIn(grid, area)) {
        const cells = grid.get(key);
        if (cells) this.paintChunk(target, area, key, cells, id === TERRAIN, opacity);
        drawn ||= cells !== undefined;
      }
    }
    return drawn;
  }

  private paintChunk(
    target: Target,
    area: Rect,
    key: number,
    cells: Cells,
    isTerrain: boolean,
    opacity: number,
  ): void {
    const { pixels } = target;
    const step = area.width / target.width;
    const side = Math.min(step, CHUNK_SIZE);
    const chunk = chunkArea(key);
    const left = Math.floor((chunk.x - area.x) / step);
    const top = Math.floor((chunk.y - area.y) / step);
    const themes = isTerrain ? this.list.scene.world.grid(this.z, THEME).get(key) : undefined;
    for (let y = 0, row = top; y < CHUNK_SIZE; y += side, row++) {
      for (let x = 0, at = row * target.width + left; x < CHUNK_SIZE; x += side, at++) {
        const i = sample(cells, y * CHUNK_SIZE + x, side);
        if (i < 0) continue;
        const color = isTerrain
          ? this.terrainColor(cells[i]!, themes ? tileIndex(themes[i]!) : 0)
          : this.tileColor(tileIndex(cells[i]!));
        pixels[at] = over(color, opacity, pixels[at]!);
      }
    }
  }

  private tileColor(index: number): number {
    const { library, palette } = this.list.scene.world;
    return (this.tiles[index] ??= this.colorOf(library.get(palette.entries[index] ?? '')));
  }

  private terrainColor(terrain: number, themeIndex: number): number {
    const slot = (themeIndex << 8) | terrain;
    const known = this.terrains[slot];
    if (known !== undefined) return known;
    const { world } = this.list.scene;
    const theme = world.palette.entries[themeIndex] || world.floor(this.z)?.theme;
    const row = terrainTable(world.settings).drawn(terrain).at(-1);
    if (!row) return 0;
    const [asset] = terrainTies(world.library, row, row.blocksSight ? THIN_WALL : 0, theme);
    return (this.terrains[slot] = this.colorOf(asset) | (255 << 24));
  }

  private colorOf(asset: Asset | undefined): number {
    this.list.addTile(asset, 0, 0, 0, 1, { tint: this.tint });
    return pixelsOf(shrinkSprite(this.list.items.pop()!.sprite, 0).image)[0]! | 0;
  }
}
