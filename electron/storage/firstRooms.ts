import type { Transaction } from '@shared/document/transaction';
import { updateFloor } from '@shared/edit/floors';
import { placeKeyAndDoor, placePlaying, type Spot } from '@shared/edit/recipes';
import { addTextMap, parseTextMap } from '@shared/importers/textMap/importer';
import type { Rect } from '@shared/math/geometry';
import { NIGHT } from '@shared/world/light';

const PLAN = `
#################
#.......#.......#
#.......#.......#
#...@...........#
#.......#.......#
#.......#.......#
####.############
  #...#
  #.>.#
  #...#
  #####
floor -1





#################
#.......#.......#
#.......#.......#
#...<...........#
#.......#.......#
#.......#.......#
#################`;

const ROOMS: readonly (Rect & { name: string; z: number })[] = [
  { name: 'Hall', x: 0, y: 0, z: 0, width: 9, height: 7 },
  { name: 'Guardroom', x: 8, y: 0, z: 0, width: 9, height: 7 },
  { name: 'Cellar', x: 0, y: 5, z: -1, width: 9, height: 7 },
  { name: 'Way Out', x: 8, y: 5, z: -1, width: 9, height: 7 },
];

/** Lays out the template: a small, whole game for a project that has the starter art and no floors. */
export function addFirstRooms(tx: Transaction): void {
  const at = (x: number, y: number, z = 0): Spot => ({ map: tx.project.map.id, x, y, z });
  addTextMap(tx, parseTextMap(PLAN.trim(), 'the template'));
  updateFloor(tx, 0, { name: 'Ground Floor' });
  updateFloor(tx, -1, { name: 'Cellar', darkness: { ...NIGHT, amount: 0.7 } });
  for (const { name, x, y, z, width, height } of ROOMS) {
    const room = placePlaying(tx, 'room', at(x + (width - 1) / 2, y + (height - 1) / 2, z), {});
    tx.put('entities', { ...room, name, size: { width, height } });
  }
  const text = 'The way out is downstairs. The key to the stairs is in the next room.';
  placePlaying(tx, 'sign', at(3, 1), { text, solid: true });
  placePlaying(tx, 'monster', at(12, 2), {});
  placeKeyAndDoor(tx, at(14, 3), at(4, 6));
  for (const x of [4, 12]) placePlaying(tx, 'light', at(x, 5, -1), {});
  placePlaying(tx, 'exit', at(13, 8, -1), {});
  tx.updateSettings({ goal: 'Find the key, and get out through the cellar.' });
}
