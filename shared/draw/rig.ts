import { backToFront, poseRig, type PosedPart } from '../assets/bones';
import type { Rig } from '../assets/characters';
import type { Point } from '../math/geometry';
import { STARTER_TILE_SIZE, type Settings } from '../world/settings';
import type { DrawItem, DrawList } from './drawList';
import { PLACEHOLDER } from './placeholder';
import { turnSprite } from './turn';

/** Starter art follows the tile size, and so do its points and keys. */
export function poseIn({ tileSize }: Settings, rig: Rig, time: number): PosedPart[] {
  return poseRig(rig, time, (asset) => (asset?.starter ? tileSize / STARTER_TILE_SIZE : 1));
}

/** Adds one item for each part, back to front, and returns the parts in that order. `at` is in pixels. */
export function drawRig(
  list: DrawList,
  rig: Rig,
  at: Point,
  opacity: number,
  time: number,
  placing?: Pick<DrawItem, 'depth' | 'source'>,
): PosedPart[] {
  const posed = backToFront(poseIn(list.scene.world.settings, rig, time));
  if (rig.clip) list.animated = true;
  for (const part of posed) {
    const { joint, unit, frame } = part;
    const pivot = frame?.pivot ?? joint;
    // Parts move by whole pixels, so that they share one grid. A mirror image rounds the same way.
    const snapped = (axis: 'x' | 'y'): number => {
      const shift = part[axis] / unit + pivot[axis] - joint[axis];
      return at[axis] + Math.sign(shift) * Math.round(Math.abs(shift)) * unit;
    };
    const [x, y] = [snapped('x'), snapped('y')];
    list.addAtPivot(rig.assets[part.index], { x, y }, opacity, time, placing);
    const item = list.items.at(-1)!;
    if (item.sprite === PLACEHOLDER) continue;
    const { reduction = 1 } = item.sprite;
    const about = { x: joint.x / reduction, y: joint.y / reduction };
    const across = part.flip ? -part.scaleX : part.scaleX;
    const turned = turnSprite(item.sprite, about, part.rotation, across, part.scaleY);
    if (!turned) continue;
    list.items[list.items.length - 1] = {
      ...item,
      sprite: turned.sprite,
      x: item.x + (about.x + turned.x) * item.scale,
      y: item.y + (about.y + turned.y) * item.scale,
    };
  }
  return posed;
}
