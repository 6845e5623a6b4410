import type { Drawing } from '../drawing';
import { compose, grid, inked } from '../pixels';
import { SMALL_FLAME } from './flame';

const STAVE = inked(grid('cbba .nm. .nm. .ba. .ml.'));

/** With no shadow under it, it suits a wall as well as the floor. */
export const TORCH: Drawing = {
  name: 'standing_torch',
  type: 'torch',
  frames: SMALL_FLAME.map((flame) => compose(6, 12, [STAVE, 0, 5], [flame, 1, 0])),
  pivot: { x: 3, y: 4 },
};
