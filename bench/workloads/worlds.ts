import { Project } from '@shared/document/project';
import type { Transaction } from '@shared/document/transaction';
import { newId } from '@shared/ids';
import { FACING_DOWN } from '@shared/math/angle';
import { grow, type Point, type Rect } from '@shared/math/geometry';
import { hashCell } from '@shared/math/random';
import { chunkArea, chunkKeysIn } from '@shared/world/chunk';
import type { Entity } from '@shared/world/entity';
import { TERRAIN } from '@shared/world/floor';
import { defaultSettings } from '@shared/world/settings';
import { Terrain } from '@shared/world/terrain';

export function blankWorld(): Project {
  return new Project(defaultSettings('Bench'));
}

export function square(side: number): Rect {
  return { x: 0, y: 0, width: side, height: side };
}

export function place(
  tx: Transaction,
  kind: string,
  at: Point,
  fields: Entity['fields'] = {},
): void {
  tx.put('entities', { id: newId(), kind, x: at.x, y: at.y, z: 0, facing: FACING_DOWN, fields });
}

/** Floor over `inside`, and a wall round it. */
export function paintRoom(tx: Transaction, inside: Rect): void {
  for (const [area, terrain] of [
    [grow(inside, 1), Terrain.Wall],
    [inside, Terrain.Floor],
  ] as const) {
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) tx.setCell(0, TERRAIN, x, y, terrain);
    }
  }
}

/** Sets every cell of the chunks that an area touches. */
export function paintPlane(
  tx: Transaction,
  plane: string,
  area: Rect,
  valueAt: (x: number, y: number) => number,
): void {
  for (const key of chunkKeysIn(area)) {
    const { x, y } = chunkArea(key);
    const cells = tx.editChunk(0, plane, key);
    for (let index = 0; index < cells.length; index++)
      cells[index] = valueAt(x + (index & 15), y + (index >> 4));
  }
}

/** Rooms of 12×12 cells, joined by doorways, with a few pillars. */
export function mazeAt(x: number, y: number): Terrain {
  const [across, down] = [x % 12, y % 12];
  if (across === 6 || down === 6) return Terrain.Floor;
  return across === 0 || down === 0 || hashCell(1, x, y) % 50 === 0 ? Terrain.Wall : Terrain.Floor;
}
