import type { Asset } from '../assets/asset';
import { boneNames } from '../assets/bones';
import {
  matchClip,
  matchParts,
  partsOf,
  type Character,
  type Part,
  type Pose,
  type Rig,
} from '../assets/characters';
import {
  CLIP_LIMITS,
  REST,
  stanceAt,
  type Clip,
  type Key,
  type Stance,
  type Track,
} from '../assets/clip';
import type { TagValues } from '../assets/tags';
import { own } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { FACING_DOWN } from '../math/angle';
import { clamp, wrap } from '../math/numbers';
import { addAssets, updateAssets } from './assets';
import { facingName } from './compass';

const NEW_CLIP: Clip = { duration: 400, tracks: [], events: [] };

const MOST: Record<keyof Stance, number> = {
  x: CLIP_LIMITS.shift,
  y: CLIP_LIMITS.shift,
  rotation: CLIP_LIMITS.rotation,
  scaleX: CLIP_LIMITS.scale,
  scaleY: CLIP_LIMITS.scale,
  order: CLIP_LIMITS.order,
};

export function clipIdsOf({ assets }: Project, character: string): string[] {
  return [...assets.values()]
    .filter(({ clip, type }) => clip && type === character)
    .map(({ id }) => id);
}

/** Its parts begin as they stand in the clip that plays for that pose now, such as one that holds a sword. */
export function addClip(tx: Transaction, type: string, pose: Pose): string {
  const { state, facing } = pose;
  const name = `${type}_${state}_${facingName(facing).replace('-', '_')}`;
  const held = matchClip(tx.project.library, type, pose)?.clip;
  const tracks = (held?.tracks ?? []).map((track) => ({
    ...track,
    keys: [tidy({ ...stanceAt(held!, track.keys, 0), time: 0 })],
  }));
  const clip = { ...NEW_CLIP, ...(state === 'attack' && { duration: 160, once: true }), tracks };
  return addAssets(tx, [{ id: '', name, type, tags: { facing, state }, frames: [], clip }])[0]!;
}

export function changeClip(tx: Transaction, id: string, change: (clip: Clip) => Clip): void {
  updateAssets(tx, [id], ({ clip }) => (clip ? { clip: change(clip) } : {}));
}

/** The pose that a clip's tags stand for. */
export function poseOfTags({ facing, state, ...tags }: TagValues): Pose {
  return {
    facing: typeof facing === 'number' ? facing : FACING_DOWN,
    state: `${state ?? 'idle'}`,
    tags,
  };
}

/** A clip on its character, whether or not the game would pick it. */
export function rigOfClip(
  { library, settings }: Pick<Project, 'library' | 'settings'>,
  clip: Asset,
  pose = poseOfTags(clip.tags),
): Rig {
  const parts = partsOf(settings.characters, clip.type);
  return { parts, assets: matchParts(library, parts, pose).map(({ asset }) => asset), clip };
}

export function trackOf(clip: Clip, part: string): Track {
  return clip.tracks.find((track) => track.part === part) ?? { part, keys: [] };
}

/** A track that does nothing is dropped. */
export function withTrack(clip: Clip, { part, flip, keys }: Track): Clip {
  const track = { part, ...(flip && { flip }), keys: keys.toSorted((a, b) => a.time - b.time) };
  const index = clip.tracks.findIndex((each) => each.part === part);
  const put = keys.length > 0 || flip ? [track] : [];
  return {
    ...clip,
    tracks: index < 0 ? [...clip.tracks, ...put] : clip.tracks.toSpliced(index, 1, ...put),
  };
}

/** Within the limits, and without what is at rest. */
function tidy({ time, ease, ...stance }: Key): Key {
  const values = (Object.keys(REST) as (keyof Stance)[]).flatMap((name) => {
    const value =
      Math.round(clamp(stance[name] ?? REST[name], -MOST[name], MOST[name]) * 100) / 100;
    return value === REST[name] ? [] : [[name, value] as const];
  });
  return { time, ...Object.fromEntries(values), ...(ease && ease !== 'linear' && { ease }) };
}

export function withoutKey(clip: Clip, part: string, time: number): Clip {
  const track = trackOf(clip, part);
  return withTrack(clip, { ...track, keys: track.keys.filter((key) => key.time !== time) });
}

/** Changes the key at a time. A new one starts from how the part stands then. */
export function withKeyAt(
  clip: Clip,
  part: string,
  time: number,
  changes: Partial<Key> = {},
): Clip {
  const track = trackOf(clip, part);
  const held = track.keys.find((key) => key.time === time) ?? stanceAt(clip, track.keys, time);
  const key = tidy({ ...held, time, ...changes });
  const others = track.keys.filter((other) => other.time !== time && other.time !== key.time);
  return withTrack(clip, { ...track, keys: [...others, key] });
}

/** Keys and events keep their places in proportion. Keys that fall together become the last of them. */
export function stretched(clip: Clip, duration: number): Clip {
  const moved = <T extends { time: number }>(each: T): T => ({
    ...each,
    time: Math.min(duration, Math.round((each.time * duration) / clip.duration)),
  });
  const tracks = clip.tracks.map((track) => ({
    ...track,
    keys: [...new Map(track.keys.map(moved).map((key) => [key.time, key])).values()],
  }));
  return { ...clip, duration, tracks, events: clip.events.map(moved) };
}

/** Left for right. `flipped` are the parts that have no mirrored art of their own. */
export function mirrorClip(clip: Clip, flipped: readonly string[]): Clip {
  const parts = new Set([...clip.tracks.map(({ part }) => part), ...flipped]);
  return [...parts].reduce((mirrored, part) => {
    const { flip = false, keys } = trackOf(clip, part);
    return withTrack(mirrored, {
      part,
      flip: flip !== flipped.includes(part),
      keys: keys.map((key) => tidy({ ...key, x: -(key.x ?? 0), rotation: -(key.rotation ?? 0) })),
    });
  }, clip);
}

export function mirrorClipOf(project: Project, asset: Asset, clip: Clip): Clip {
  const pose = poseOfTags(asset.tags);
  const { parts, assets } = rigOfClip(project, asset, pose);
  const opposite = rigOfClip(project, asset, { ...pose, facing: wrap(180 - pose.facing, 360) });
  return mirrorClip(
    clip,
    boneNames(parts).filter((_, index) => assets[index] === opposite.assets[index]),
  );
}

/** A part after an edit of the list, and its index before. */
export interface KeptPart {
  readonly part: Part;
  readonly was: number;
}

/** Bones are named by type and place, so tracks and parents must follow an edit of either. */
export function followBones(tx: Transaction, before: Character, kept: readonly KeptPart[]): Part[] {
  const [old, now] = [boneNames(before.parts), boneNames(kept.map(({ part }) => part))];
  const renamed = Object.fromEntries(kept.map(({ was }, index) => [old[was]!, now[index]!]));
  if (old.every((name) => own(renamed, name) === name)) return kept.map(({ part }) => part);
  for (const id of clipIdsOf(tx.project, before.name)) {
    changeClip(tx, id, (clip) => ({
      ...clip,
      tracks: clip.tracks.flatMap((track) => {
        const part = own(renamed, track.part);
        return part === undefined ? [] : { ...track, part };
      }),
    }));
  }
  return kept.map(({ part: { parent, point, ...part } }) => {
    const heir = parent === undefined ? undefined : own(renamed, parent);
    return heir === undefined ? part : { ...part, parent: heir, ...(point && { point }) };
  });
}
