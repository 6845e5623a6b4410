import type { Project } from '../document/project';
import type { Stamp } from '../document/stamp';
import { InputError } from '../errors';
import { newId } from '../ids';
import { cellReader, type Grid } from '../world/chunk';
import { Palette } from '../world/palette';
import { tileCell, tileFlip, tileIndex } from '../world/tiles';
import { clipBounds, type Clip } from './clip';
import { GridWriter, rectRegion } from './region';

/** A stamp lists every cell of its box, so it cannot be as large as a selection can. */
const MAX_STAMP_CELLS = 256 * 256;

function repalette(cell: number, from: readonly string[], to: Palette): number {
  return cell && tileCell(to.intern(from[tileIndex(cell)] ?? ''), tileFlip(cell));
}

export function stampOf(project: Project, clip: Clip, name = '', id = newId()): Stamp {
  const { x: left, y: top, width, height } = clipBounds(clip);
  if (width * height > MAX_STAMP_CELLS) {
    throw new InputError(
      `A stamp can cover at most ${MAX_STAMP_CELLS.toLocaleString('en')} cells; this is ${width}×${height}.`,
    );
  }
  const palette = new Palette();
  const listed = (grid: Grid): number[] => {
    const cellAt = cellReader(grid);
    return Array.from({ length: width * height }, (_, i) =>
      cellAt(left + (i % width), top + Math.floor(i / width)),
    );
  };
  const named = (grid: Grid): number[] =>
    listed(grid).map((cell) => repalette(cell, project.palette.entries, palette));
  return {
    id,
    name,
    width,
    height,
    ...(clip.terrain.size > 0 && { terrain: listed(clip.terrain) }),
    ...(clip.theme.size > 0 && { theme: named(clip.theme) }),
    layers: clip.layers.map(({ name, style, cells }) => ({
      name,
      ...(style && { style }),
      cells: named(cells),
    })),
    entities: clip.entities.map((entity) => ({
      ...entity,
      x: entity.x - left,
      y: entity.y - top,
      z: 0,
      floor: undefined,
    })),
    palette: palette.entries,
  };
}

/** The stamp with its top left corner at cell (0, 0). */
export function clipOfStamp(project: Project, stamp: Stamp): Clip {
  const { width, height } = stamp;
  const gridOf = (cells: readonly number[], writer: GridWriter): Grid => {
    cells.forEach((cell, i) => writer.set(i % width, Math.floor(i / width), cell));
    return writer.grid;
  };
  const named = (cells: readonly number[] = []): Grid =>
    gridOf(
      cells.map((cell) => repalette(cell, stamp.palette, project.palette)),
      new GridWriter(Uint32Array),
    );
  const layers = stamp.layers.map((layer) => ({ ...layer, cells: named(layer.cells) }));
  return {
    region: rectRegion({ x: 0, y: 0, width, height }),
    terrain: gridOf(stamp.terrain ?? [], new GridWriter(Uint8Array)),
    theme: named(stamp.theme),
    layers: layers.filter(({ cells }) => cells.size > 0),
    entities: stamp.entities,
  };
}

/** Whether a stamp holds tiles for one layer and nothing else, as those from the palette do. */
export function isPlainTiles({ terrain, theme, layers, entities }: Stamp): boolean {
  return !terrain && !theme && layers.length === 1 && entities.length === 0;
}
