import type { Frame, FrameMarks, ProjectAsset, SourceFrame } from '../assets/asset';
import { skeletonOf } from '../assets/bones';
import { compareText, own, sameValue } from '../collections';
import type { Transaction } from '../document/transaction';
import type { Rect } from '../math/geometry';
import { updateAssets } from './assets';
import { checkName, withKey } from './names';

// Hitboxes and attach points. To edit the two alike, a point is a box of no size.

export interface Mark {
  readonly kind: keyof FrameMarks;
  readonly name: string;
}

export function sameMark(a: Mark, b: Mark | undefined): boolean {
  return a.kind === b?.kind && a.name === b.name;
}

/** Those that any of the frames has: hitboxes, then points. */
export function marksOn(frames: readonly Frame[]): Mark[] {
  return (['hitboxes', 'points'] as const).flatMap((kind) =>
    [...new Set(frames.flatMap((frame) => Object.keys(frame[kind] ?? {})))]
      .sort(compareText)
      .map((name) => ({ kind, name })),
  );
}

export function boxOf(frame: Frame, { kind, name }: Mark): Rect | undefined {
  const place = own(frame[kind] ?? {}, name);
  return place && { width: 0, height: 0, ...place };
}

/** Undefined takes the mark off the frame. */
export function withMark<F extends Frame>(frame: F, mark: Mark, box: Rect | undefined): F {
  if (sameValue(boxOf(frame, mark), box)) return frame;
  const place = box && (mark.kind === 'points' ? { x: box.x, y: box.y } : box);
  const { [mark.kind]: held = {}, ...rest } = frame;
  const marks = withKey(held, mark.name, place);
  return (Object.keys(marks).length > 0 ? { ...rest, [mark.kind]: marks } : rest) as F;
}

export function mapMarks<F extends Frame>(frame: F, change: (box: Rect) => Rect): F {
  return marksOn([frame]).reduce(
    (held, mark) => withMark(held, mark, change(boxOf(frame, mark)!)),
    frame,
  );
}

/** A box of `model`, at the same distance from another frame's pivot. A mirror image gets its mirror image. */
export function boxLike(model: SourceFrame, box: Rect, frame: SourceFrame): Rect {
  const left = box.x - model.pivot.x;
  const x = frame.pivot.x + (!frame.mirror === !model.mirror ? left : -left - box.width);
  return { ...box, x, y: frame.pivot.y + box.y - model.pivot.y };
}

export function changeFrames(
  tx: Transaction,
  ids: Iterable<string>,
  change: (frame: SourceFrame, index: number) => SourceFrame,
): void {
  updateAssets(tx, ids, (asset) => {
    const frames = asset.frames.map(change);
    return frames.every((frame, index) => frame === asset.frames[index]) ? {} : { frames };
  });
}

/** Returns the mark as it is now called. */
export function renameMark(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  mark: Mark,
  typed: string,
): Mark {
  const taken = marksOn(assets.flatMap(({ frames }) => frames))
    .filter((other) => other.kind === mark.kind && other.name !== mark.name)
    .map(({ name }) => name);
  const renamed = {
    ...mark,
    name: checkName(mark.kind === 'points' ? 'point' : 'hitbox', typed, taken),
  };
  changeFrames(
    tx,
    assets.map(({ id }) => id),
    (frame) => withMark(withMark(frame, mark, undefined), renamed, boxOf(frame, mark)),
  );
  if (mark.kind === 'points') followPoint(tx, mark.name, renamed.name);
  return renamed;
}

/** Parts that hang at a point take its new name, once their parent's art has only that. */
function followPoint(tx: Transaction, from: string, to: string): void {
  const { library, settings } = tx.project;
  const has = (type: string, name: string): boolean =>
    library.ofType(type).some(({ frames }) => frames.some(({ points = {} }) => own(points, name)));
  const characters = settings.characters.map(({ name, parts }) => ({
    name,
    parts: parts.map((part, index) => {
      const holder = parts[skeletonOf(parts)[index]!.parent];
      const follows =
        holder && part.point === from && has(holder.type, to) && !has(holder.type, from);
      return follows ? { ...part, point: to } : part;
    }),
  }));
  if (!sameValue(characters, settings.characters)) tx.updateSettings({ characters });
}
