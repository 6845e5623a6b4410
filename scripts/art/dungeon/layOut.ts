import type { Transaction } from '@shared/document/transaction';
import { FACING_DOWN } from '@shared/math/angle';
import type { Rect } from '@shared/math/geometry';
import { createLayer, TERRAIN, THEME } from '@shared/world/floor';
import { Terrain } from '@shared/world/terrain';
import { tileCell } from '@shared/world/tiles';
import { idOf } from '../assemble';
import { PATCH_PIECES } from '../terrain/decor';
import { LEGEND } from './legend';
import type { Plan } from './plans';

const LAYERS = ['Ground', 'Decor', 'Light'] as const;

function* cellsOf(areas: readonly Rect[]): Generator<{ x: number; y: number; piece: string }> {
  const third = (at: number, length: number): 0 | 1 | 2 => (at === 0 ? 0 : at < length - 1 ? 1 : 2);
  for (const { x, y, width, height } of areas) {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const piece = PATCH_PIECES[third(row, height)][third(column, width)];
        yield { x: x + column, y: y + row, piece };
      }
    }
  }
}

export function layOutFloor(tx: Transaction, plan: Plan, z: number): void {
  const { name, theme, painted } = plan;
  const { palette } = tx.project;
  const rows = plan.map.split('\n').slice(1);
  const layerId = (layer: string): string => idOf(`${name} ${layer}`);
  const place = (layer: (typeof LAYERS)[number], x: number, y: number, asset: string): void =>
    tx.setCell(z, layerId(layer), x, y, tileCell(palette.intern(idOf(asset))));
  const layers = LAYERS.map((layer) => createLayer(layer, layerId(layer)));
  tx.put('floors', { id: idOf(name), z, name, theme, layers });

  rows.forEach((row, y) =>
    [...row].forEach((symbol, x) => {
      const { terrain = Terrain.Floor, entity, decor, light } = LEGEND[symbol]!;
      tx.setCell(z, TERRAIN, x, y, terrain);
      if (decor) place('Decor', x, y, decor);
      // A pool of light is three cells wide, and hangs from its bottom left cell.
      if (light) place('Light', x - 1, y + 1, light);
      if (!entity) return;
      const facing = entity.kind === 'door' && rows[y - 1]![x] === '#' ? 0 : FACING_DOWN;
      const id = idOf(`${name} ${x} ${y}`);
      tx.put('entities', { id, ...entity, x: x + 0.5, y: y + 0.5, z, facing });
    }),
  );
  for (const { x, y, piece } of cellsOf(plan.rugs)) place('Ground', x, y, `rug_${piece}`);
  for (const { x, y, piece } of cellsOf(plan.pools)) place('Ground', x, y, `water_${piece}`);
  for (const { x, y } of cellsOf(painted.areas)) {
    if (rows[y]?.[x]?.trim()) tx.setCell(z, THEME, x, y, tileCell(palette.intern(painted.theme)));
  }
}
