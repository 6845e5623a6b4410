import { DEFAULT_FRAME_DURATION, type SourceFrame } from '../../assets/asset';
import { InputError } from '../../errors';
import type { AsepriteFile, FrameTag, Slice, SliceKey } from '../../image/aseprite/model';
import { checkImageSize } from '../../image/image';
import { bottomCentre, wholeFrame, type Cutout } from './cutout';
import { checkFrameCount } from './pieces';

/** What an Aseprite file, or the JSON exported from one, says of its frames. */
export interface Timeline {
  readonly frames: readonly SourceFrame[];
  /** Each frame's place in its own sprite, where some may have been left out. */
  readonly numbers?: readonly number[];
  readonly tags: readonly FrameTag[];
  readonly slices: readonly Slice[];
}

function keyAt({ keys }: Slice, frame: number): SliceKey | undefined {
  const key = keys.findLast((candidate) => candidate.frame <= frame);
  return key && key.bounds.width > 0 && key.bounds.height > 0 ? key : undefined;
}

/** A frame takes the pivot of the first slice that has one there. */
export function withSlicePivots({ frames, numbers, slices }: Timeline): SourceFrame[] {
  const pivoted = slices.filter(({ keys }) => keys.some(({ pivot }) => pivot));
  return frames.map((frame, index) => {
    const key = pivoted
      .map((slice) => keyAt(slice, numbers?.[index] ?? index))
      .find((found) => found?.pivot);
    if (!key?.pivot) return frame;
    return { ...frame, pivot: { x: key.bounds.x + key.pivot.x, y: key.bounds.y + key.pivot.y } };
  });
}

/** As in Aseprite, each way of a ping-pong counts as one repeat. */
function playOrder<T>(run: readonly T[], { direction, repeat }: FrameTag): T[] {
  const outward = direction.endsWith('reverse') ? run.toReversed() : [...run];
  const turns = direction.startsWith('pingpong');
  if (!repeat) return turns ? outward.concat(outward.slice(1, -1).reverse()) : outward;
  checkFrameCount(run.length * repeat);
  return Array.from({ length: repeat }, (_, pass) =>
    turns && pass > 0 ? (pass % 2 ? outward.toReversed() : outward).slice(1) : outward,
  ).flat();
}

export function tagCutout(name: string, tag: FrameTag, run: readonly SourceFrame[]): Cutout {
  const cutout = { name: `${name}_${tag.name}`, animation: tag.name, frames: playOrder(run, tag) };
  return tag.repeat ? { ...cutout, once: true } : cutout;
}

/** A cutout for each tag. Frames outside every tag make one more, under the bare name. */
export function timelineCutouts(name: string, timeline: Timeline): Cutout[] {
  const { numbers, tags } = timeline;
  const frames = withSlicePivots(timeline);
  const untagged = new Set(frames);
  let total = 0;
  const cutouts = tags.flatMap((tag) => {
    const { from, to } = tag;
    const run = numbers
      ? frames.filter((_, at) => numbers[at]! >= from && numbers[at]! <= to)
      : frames.slice(from, to + 1);
    // A sheet lists every tag of its sprite, exported or not.
    if (run.length === 0 && numbers) return [];
    if (run.length === 0) throw new InputError(`the tag "${tag.name}" covers no frame`);
    for (const frame of run) untagged.delete(frame);
    const cutout = tagCutout(name, tag, run);
    checkFrameCount((total += cutout.frames.length));
    return cutout;
  });
  return untagged.size > 0 ? [{ name, frames: [...untagged] }, ...cutouts] : cutouts;
}

/** The animations of each layer, as the parts of one figure. */
export function layerCutouts(
  name: string,
  timeline: Timeline,
  layers: readonly string[],
): Cutout[] {
  return layers.flatMap((layer) => {
    const frames = timeline.frames.map((frame) => ({ ...frame, layer }));
    const cutouts = timelineCutouts(`${name}_${layer}`, { ...timeline, frames });
    return cutouts.map((cutout) => ({ ...cutout, part: { character: name, layer } }));
  });
}

/** A cutout for each slice, with a frame wherever the slice shows. */
export function sliceCutouts(name: string, { frames, slices }: Timeline): Cutout[] {
  checkFrameCount(frames.length * slices.length);
  return slices.flatMap((slice) => {
    const cut = frames.flatMap((frame, index): SourceFrame[] => {
      const key = keyAt(slice, index);
      if (!key) return [];
      const { bounds: rect, pivot = bottomCentre(rect) } = key;
      checkImageSize(rect.width, rect.height);
      return [{ ...frame, rect, width: rect.width, height: rect.height, pivot }];
    });
    return cut.length > 0 ? [{ name: `${name}_${slice.name}`, frames: cut }] : [];
  });
}

export function asepriteTimeline(file: string, sprite: AsepriteFile): Timeline {
  const frames = sprite.frames.map(({ duration }, page) => ({
    ...wholeFrame(file, sprite),
    ...(page > 0 && { page }),
    duration: duration || DEFAULT_FRAME_DURATION,
  }));
  return { frames, tags: sprite.tags, slices: sprite.slices };
}
