import type { ProjectAsset } from '../assets/asset';
import type { Transaction } from '../document/transaction';
import { addAssets, assetsOf, updateAssets } from './assets';
import { removeAssets } from './remove';

export function moved<T>(items: readonly T[], from: number, to: number): readonly T[] {
  if (from === to || !(from in items && to in items)) return items;
  const result = [...items];
  result.splice(to, 0, ...result.splice(from, 1));
  return result;
}

type Frames = ProjectAsset['frames'];

export function duplicateFrame(frames: Frames, index: number): Frames {
  return frames.flatMap((frame, at) => (at === index ? [frame, { ...frame }] : frame));
}

/** The last frame stays. */
export function deleteFrame(frames: Frames, index: number): Frames {
  return frames.length > 1 ? frames.filter((_, at) => at !== index) : frames;
}

/** Sets one frame's duration, or that of all. */
export function withDuration(frames: Frames, milliseconds: number, index?: number): Frames {
  const duration = Math.max(1, Math.round(milliseconds));
  return frames.map((frame, at) => ((index ?? at) === at ? { ...frame, duration } : frame));
}

/** The first asset takes the frames of the rest, and their places on the map. */
export function joinAssets(tx: Transaction, ids: readonly string[]): void {
  const assets = assetsOf(tx.project, ids);
  const [first, ...rest] = assets.map(({ id }) => id);
  if (first === undefined || rest.length === 0) return;
  updateAssets(tx, [first], () => ({ frames: assets.flatMap(({ frames }) => frames) }));
  removeAssets(tx, rest, first);
}

/** The asset keeps its first frame, and each other becomes an asset. Returns the ids of all. */
export function splitAsset(tx: Transaction, asset: ProjectAsset): string[] {
  const [first, ...rest] = asset.frames.map((frame, index) => ({
    ...asset,
    name: `${asset.name}_${index + 1}`,
    frames: [frame],
  }));
  updateAssets(tx, [asset.id], () => ({ frames: first!.frames }));
  return [asset.id, ...addAssets(tx, rest)];
}
