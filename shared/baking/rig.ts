import { DEFAULT_FRAME_DURATION, type Asset, type ProjectAsset } from '../assets/asset';
import { matchClip, matchParts, type Character, type Rig } from '../assets/characters';
import type { TagValues } from '../assets/tags';
import { own, uniqueNamer } from '../collections';
import type { Transaction } from '../document/transaction';
import { DrawList, pixelRect, type DrawItem } from '../draw/drawList';
import { drawRig } from '../draw/rig';
import { paintToImage } from '../draw/software';
import { InputError } from '../errors';
import { newId } from '../ids';
import { checkImageSize, createImage, type Image } from '../image/image';
import { cellsUnder, unionOf, type Point, type Rect } from '../math/geometry';
import { addAssets } from '../tagging/assets';
import { poseOfTags } from '../tagging/clips';
import { facingName } from '../tagging/compass';
import type { Scene, WorldSource } from '../world/source';

const FRAME_MS = 1000 / 30;
/** A clip that is longer than this many frames gets longer frames. */
const MOST_FRAMES = 120;
const LONGEST_LOOP_MS = 4000;

interface BakedPose {
  readonly tags: TagValues;
  readonly once: boolean;
  readonly frames: readonly { readonly rect: Rect; readonly duration: number }[];
}

/** A character in every state and facing, on one sheet. */
export interface BakedCharacter {
  readonly image: Image;
  readonly pivot: Point;
  readonly poses: readonly BakedPose[];
}

function artOf({ library }: WorldSource, { parts }: Character): Asset[] {
  return parts.flatMap(({ type }) => library.ofType(type));
}

/** Each pairing of the states and the facings that its art and its clips have. */
function tagsToBake(world: WorldSource, character: Character): TagValues[] {
  const assets = [
    ...artOf(world, character),
    ...world.library.media('clip').ofType(character.name),
  ];
  const held = (tag: string): TagValues[string][] =>
    assets.flatMap(({ tags }) => own(tags, tag) ?? []);
  const facings = [...new Set(held('facing'))]
    .filter((facing) => typeof facing === 'number')
    .sort((a, b) => a - b);
  const states = world.library.tag('state')
    ? [...new Set(['idle', ...held('state')])].map((state) => ({ state }))
    : [{}];
  return states.flatMap((state) =>
    facings.length > 0 ? facings.map((facing) => ({ facing, ...state })) : [state],
  );
}

function commonMultiple(a: number, b: number): number {
  let multiple = Math.max(a, b);
  while (multiple % Math.min(a, b) !== 0 && multiple <= LONGEST_LOOP_MS) multiple += Math.max(a, b);
  return multiple > LONGEST_LOOP_MS ? Math.max(a, b) : multiple;
}

/** When each frame begins, and last, when the animation ends. */
function timesOf({ assets, clip: asset }: Rig): { times: number[]; once: boolean } {
  const clip = asset?.clip?.tracks.some(({ keys }) => keys.length > 1) ? asset.clip : undefined;
  const animated = assets
    .filter((each) => each !== undefined)
    .filter(({ frames }) => frames.length > 1);
  const lengthOf = ({ frames }: Asset): number =>
    frames.reduce((sum, { duration }) => sum + duration, 0);
  const lengths = [...animated.map(lengthOf), clip?.duration ?? 1].map((ms) =>
    Math.max(1, Math.round(ms)),
  );
  const once = clip
    ? clip.once === true
    : animated.length > 0 && animated.every((each) => each.once);
  const end = once ? Math.max(...lengths) : lengths.reduce(commonMultiple);
  const count = clip ? Math.min(MOST_FRAMES, Math.ceil(end / FRAME_MS)) : 1;
  const times = Array.from({ length: count }, (_, index) => (index * end) / count);
  for (const { frames } of animated)
    for (let [index, time] = [0, 0]; time < end && index < MOST_FRAMES; index++)
      times.push((time += frames[index % frames.length]!.duration));
  const starts = [...new Set(times.map(Math.ceil))]
    .filter((time) => time < end)
    .sort((a, b) => a - b);
  // What plays once rests on its very last pose.
  const last =
    once && clip ? [end, end + Math.round(FRAME_MS)] : [end > 1 ? end : DEFAULT_FRAME_DURATION];
  return { times: [...starts, ...last], once };
}

interface Shot {
  readonly items: readonly DrawItem[];
  duration: number;
}

function shotsOf(scene: Scene, rig: Rig, times: readonly number[]): Shot[] {
  const shots: Shot[] = [];
  times.slice(0, -1).forEach((time, index) => {
    const list = new DrawList(scene);
    drawRig(list, rig, { x: 0, y: 0 }, 1, time);
    const [last, duration] = [shots.at(-1), times[index + 1]! - time];
    const isSame = last?.items.every(({ sprite, x, y }, at) => {
      const item = list.items[at]!;
      return item.sprite === sprite && item.x === x && item.y === y;
    });
    if (last && isSame) last.duration += duration;
    else shots.push({ items: list.items, duration });
  });
  return shots;
}

/** Draws a character as the game does. `load` fetches an asset's pixels. */
export async function bakeCharacter(
  scene: Scene,
  character: Character,
  load = (asset: Asset): Promise<void> => scene.sprites.load(asset),
): Promise<BakedCharacter> {
  const { library } = scene.world;
  const { name, parts } = character;
  const drawn: { tags: TagValues; once: boolean; shots: Shot[] }[] = [];
  for (const tags of tagsToBake(scene.world, character)) {
    const pose = poseOfTags(tags);
    const assets = matchParts(library, parts, pose).map(({ asset }) => asset);
    for (const asset of assets) if (asset) await load(asset);
    const rig = { parts, assets, clip: matchClip(library, name, pose) };
    const { times, once } = timesOf(rig);
    drawn.push({ tags, once, shots: shotsOf(scene, rig, times) });
  }
  const all = drawn.flatMap(({ shots }) => shots);
  const covered = unionOf(all.flatMap(({ items }) => items.map(pixelRect)));
  if (!covered) throw new InputError(`the character "${name}" has no parts to bake`);
  const { x, y, width, height } = cellsUnder(covered);
  const columns = Math.ceil(Math.sqrt(all.length));
  const size = [columns * width, Math.ceil(all.length / columns) * height] as const;
  try {
    checkImageSize(...size);
  } catch {
    throw new InputError(
      `the frames of "${name}" would not fit on one sheet: ${all.length} of ${width}×${height}`,
    );
  }
  const image = createImage(...size);
  let count = 0;
  const poses = drawn.map(({ shots, ...pose }) => ({
    ...pose,
    frames: shots.map(({ items, duration }) => {
      const rect = {
        x: (count % columns) * width,
        y: Math.floor(count++ / columns) * height,
        width,
        height,
      };
      paintToImage(image, { x: x - rect.x, y: y - rect.y }, items);
      return { rect, duration };
    }),
  }));
  return { image, pivot: { x: 0 - x, y: 0 - y }, poses };
}

/** Adds the frames as ordinary sprites of a new type. `file` holds the sheet. */
export function addBaked(
  tx: Transaction,
  character: string,
  { pivot, poses }: BakedCharacter,
  file: string,
  nextId = newId,
): { type: string; ids: string[] } {
  const { types, characters } = tx.project.settings;
  const type = uniqueNamer([...types, ...characters.map(({ name }) => name)])(`${character}_baked`);
  tx.updateSettings({ types: [...types, type] });
  const drafts = poses.map(({ tags, once, frames }): ProjectAsset => {
    const side =
      typeof tags.facing === 'number' ? facingName(tags.facing).replace('-', '_') : undefined;
    return {
      id: '',
      name: [type, tags.state, side].filter(Boolean).join('_'),
      type,
      tags,
      frames: frames.map(({ rect, duration }) => ({
        file,
        rect,
        width: rect.width,
        height: rect.height,
        pivot,
        duration,
      })),
      ...(once && { once }),
    };
  });
  return { type, ids: addAssets(tx, drafts, nextId) };
}
