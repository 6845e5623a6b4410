import { getOrCreate, own, uniqueNamer } from '../collections';
import { toRadians } from '../math/angle';
import type { Point } from '../math/geometry';
import { frameIndexAt, type Asset, type Frame } from './asset';
import type { Part, Rig } from './characters';
import { REST, stanceAt, timeInClip, type Stance } from './clip';

/** What clips and other parts call each part: its type, numbered where a type comes again. */
export function boneNames(parts: readonly Part[]): string[] {
  const unique = uniqueNamer([]);
  return parts.map(({ type }) => unique(type));
}

interface Bone {
  readonly name: string;
  /** An index, or -1 for a part that hangs from nothing. */
  parent: number;
}

const skeletons = new WeakMap<readonly Part[], readonly Bone[]>();

/** Whether a bone is another, or hangs from it by any number of steps. */
export function hangsFrom(bones: readonly Bone[], index: number, other: number): boolean {
  return index >= 0 && (index === other || hangsFrom(bones, bones[index]!.parent, other));
}

/** A parent that is not there counts as none, and so does one that would close a ring. */
export function skeletonOf(parts: readonly Part[]): readonly Bone[] {
  return getOrCreate(skeletons, parts, () => {
    const names = boneNames(parts);
    const bones = names.map((name) => ({ name, parent: -1 }));
    parts.forEach(({ parent }, index) => {
      const wanted = parent === undefined ? -1 : names.indexOf(parent);
      if (!hangsFrom(bones, wanted, index)) bones[index]!.parent = wanted;
    });
    return bones;
  });
}

/** Scales, then turns clockwise by degrees, and then moves to `x` and `y`. */
export type Placement = Omit<Stance, 'order'>;

/** A part at one moment. `x` and `y` are its joint, in world pixels from the character's feet. */
export interface PosedPart extends Placement {
  readonly index: number;
  readonly frame: Frame | undefined;
  /** The pixel of the frame that lies on the joint, and that it turns about. */
  readonly joint: Point;
  readonly flip: boolean;
  /** World pixels to one of its own. */
  readonly unit: number;
  readonly stance: Stance;
  /** Where it would be at rest. Its stance counts from here. */
  readonly base: Placement;
}

export function place({ x, y, rotation, scaleX, scaleY }: Placement, local: Point): Point {
  const [cos, sin] = [Math.cos(toRadians(rotation)), Math.sin(toRadians(rotation))];
  const [across, down] = [local.x * scaleX, local.y * scaleY];
  return { x: x + across * cos - down * sin, y: y + across * sin + down * cos };
}

/** The reverse of `place`. An axis that is scaled to nothing gives 0. */
export function unplace({ x, y, rotation, scaleX, scaleY }: Placement, point: Point): Point {
  const turned = place({ ...REST, rotation: -rotation }, { x: point.x - x, y: point.y - y });
  return { x: scaleX ? turned.x / scaleX : 0, y: scaleY ? turned.y / scaleY : 0 };
}

/** Where a pixel of a part's frame lies. */
export function placePixel(part: PosedPart, { x, y }: Point): Point {
  const { joint, unit, flip } = part;
  return place(part, { x: (x - joint.x) * (flip ? -unit : unit), y: (y - joint.y) * unit });
}

/** -1 inside a mirror image, where a clockwise turn shows as the other kind. */
export function handedness({ scaleX, scaleY }: Placement): number {
  return scaleX * scaleY < 0 ? -1 : 1;
}

function pointOn(frame: Frame | undefined, name: string | undefined): Point | undefined {
  return (name !== undefined && frame?.points && own(frame.points, name)) || frame?.pivot;
}

/** Each part, in the character's order, `time` milliseconds into its state. */
export function poseRig(rig: Rig, time: number, unitOf: (asset?: Asset) => number): PosedPart[] {
  const bones = skeletonOf(rig.parts);
  const clip = rig.clip?.clip;
  const now = clip ? timeInClip(clip, time) : 0;
  const posed: PosedPart[] = [];
  const pose = (index: number): PosedPart => {
    if (posed[index]) return posed[index];
    const { name, parent } = bones[index]!;
    const asset = rig.assets[index];
    const frame = asset?.frames[frameIndexAt(asset, time)];
    const above = parent < 0 ? undefined : pose(parent);
    const point = above && rig.parts[index]!.point;
    const socket = above && pointOn(above.frame, point);
    const { x, y } = socket ? placePixel(above, socket) : (above ?? REST);
    const { rotation, scaleX, scaleY } = above ?? REST;
    const base = { x, y, rotation, scaleX, scaleY };
    const track = clip?.tracks.find(({ part }) => part === name);
    const stance = clip && track ? stanceAt(clip, track.keys, now) : REST;
    const unit = unitOf(asset);
    const at = place(base, { x: stance.x * unit, y: stance.y * unit });
    return (posed[index] = {
      x: at.x,
      y: at.y,
      rotation: rotation + stance.rotation * handedness(base),
      scaleX: scaleX * stance.scaleX,
      scaleY: scaleY * stance.scaleY,
      index,
      frame,
      joint: pointOn(frame, point) ?? REST,
      flip: track?.flip === true,
      unit,
      stance,
      base,
    });
  };
  return bones.map((_, index) => pose(index));
}

/** Whether a part of several turns about the character's feet. That is right for one that others hang from. */
export function lacksJoint(rig: Rig, index: number): boolean {
  const bones = skeletonOf(rig.parts);
  if (bones.length < 2 || bones.some(({ parent }) => parent === index)) return false;
  const { x, y } = poseRig({ ...rig, clip: undefined }, 0, () => 1)[index]!;
  return x === 0 && y === 0;
}

/** A part that a key moves passes the one whose place it takes. */
export function backToFront(posed: readonly PosedPart[]): PosedPart[] {
  const rank = ({ index, stance: { order } }: PosedPart): number =>
    index + order + Math.sign(order) / 2;
  return posed.toSorted((a, b) => rank(a) - rank(b));
}
