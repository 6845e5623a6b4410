import { sourcesOf, type ProjectAsset, type SourceFrame } from '../assets/asset';
import { hasSoundExtension } from '../assets/sound';
import { hasImageExtension } from '../image/format';
import type { Size } from '../math/geometry';

/** One animation of an Aseprite file: its tag, and each frame's page and duration. */
export interface Run {
  readonly tag: string;
  readonly frames: readonly (readonly [page: number, duration: number])[];
}

/** How a file's animations changed when it was saved. */
export interface Retiming {
  readonly before: readonly Run[];
  readonly after: readonly Run[];
}

/** What became of some source files, each by the path that the frames hold now. */
export interface FileChanges {
  readonly moves?: ReadonlyMap<string, string>;
  readonly sizes?: ReadonlyMap<string, Size>;
  readonly retimings?: ReadonlyMap<string, Retiming>;
}

export function hasSourceExtension(path: string): boolean {
  return hasImageExtension(path) || hasSoundExtension(path);
}

export function filesOf(assets: Iterable<Pick<ProjectAsset, 'frames' | 'sound'>>): Set<string> {
  const files = new Set<string>();
  for (const { frames, sound } of assets) {
    for (const { file } of frames.flatMap(sourcesOf)) files.add(file);
    if (sound) files.add(sound.file);
  }
  return files;
}

/** A frame with a rectangle keeps it, so that a wider sheet changes nothing. */
export function needsResize(frame: SourceFrame, size: Size): boolean {
  const whole = !frame.rect && !frame.inset && !frame.rotated && !frame.pieces;
  return whole && (frame.width !== size.width || frame.height !== size.height);
}

function followFrame(frame: SourceFrame, { moves, sizes }: FileChanges): SourceFrame {
  if (frame.pieces) {
    const pieces = frame.pieces.map((piece) => ({
      ...piece,
      from: followFrame(piece.from, { moves, sizes }),
    }));
    const same = pieces.every(({ from }, index) => from === frame.pieces![index]!.from);
    return same ? frame : { ...frame, file: pieces[0]!.from.file, pieces };
  }
  const [file, size] = [moves?.get(frame.file), sizes?.get(frame.file)];
  const moved = file === undefined || file === frame.file ? frame : { ...frame, file };
  if (!size || !needsResize(frame, size)) return moved;
  return { ...moved, width: size.width, height: size.height };
}

/** Follows an animation that the asset still plays as the file had it. Edited durations stay. */
function retime({ frames }: ProjectAsset, { retimings }: FileChanges): readonly SourceFrame[] {
  const file = frames[0]?.file ?? '';
  const retiming = retimings?.get(file);
  const plays = (run: Run): boolean =>
    run.frames.length === frames.length &&
    frames.every((frame, i) => frame.file === file && (frame.page ?? 0) === run.frames[i]![0]);
  const before = retiming?.before.find(plays);
  const after = retiming?.after.find(({ tag }) => tag === before?.tag);
  if (!before || !after || String(before.frames) === String(after.frames)) return frames;
  return after.frames.map(([page, duration], index) => {
    const frame = frames[index] ?? frames.at(-1)!;
    const edited = index < frames.length && frame.duration !== before.frames[index]![1];
    return { ...frame, page: page || undefined, duration: edited ? frame.duration : duration };
  });
}

/** The assets that must change to keep up with their files. Tags and pivots stay as they are. */
export function followFiles(assets: Iterable<ProjectAsset>, changes: FileChanges): ProjectAsset[] {
  return [...assets].flatMap((asset) => {
    const file = asset.sound && changes.moves?.get(asset.sound.file);
    if (file) return { ...asset, sound: { ...asset.sound, file } };
    const frames = retime(asset, changes).map((frame) => followFrame(frame, changes));
    const same = frames.length === asset.frames.length;
    return same && frames.every((frame, i) => frame === asset.frames[i])
      ? []
      : { ...asset, frames };
  });
}
