import type { ProjectAsset } from '../../assets/asset';
import { getOrCreate, groupBy } from '../../collections';
import { assetName } from '../../importing/assetName';
import { wrap } from '../../math/numbers';
import { terrainFacings } from '../../tagging/gameNames';
import type { Settings } from '../../world/settings';
import { findAngles } from './angles';
import { gatherCreatures, type Side } from './creatures';
import type { ArtSource, Cutout } from './cutout';
import { settleDoubts } from './doubts';
import { NameReader, type ParsedName } from './names';
import type { Word } from './words';

/** An asset that awaits approval. Its name may still be taken. */
export interface Draft extends Pick<ProjectAsset, 'name' | 'type' | 'tags' | 'frames' | 'once'> {
  /** The character that its type is to be a part of. */
  readonly character?: string;
  /** It is drawn from one side only. */
  readonly isSideView?: boolean;
  /** Its mirror image comes with it, for the other side. */
  readonly mirrored?: boolean;
  /** Why it was left a plain tile, though its name suggests more. */
  readonly doubt?: string;
}

export type DraftSource = Pick<ArtSource, 'folder' | 'cutouts'>;

interface Entry {
  readonly cutout: Cutout;
  readonly parsed: ParsedName;
  readonly isFrame: boolean;
}

/** A draft, with what it was guessed from. */
export interface Guess extends Entry {
  draft: Draft;
}

/** As in `torch_anim_f0`, `torch_frame_2` and `torch_anim3`. */
const FRAME_MARK =
  /(?<=[^\s_.-])[\s_.-](?:anim(?:ation)?[\s_.-]?(?:f|frame[\s_.-]?)?|f|frame[\s_.-]?)(\d+)$/i;
/** Numbered files in these are variants, or different things. */
const COLLECTION = /^(.*(s|\d)|floor|wall|tile|tileset|art|img|image|sprite|png)$/i;

function saysPose({ tags }: ParsedName): boolean {
  return tags.has('state') || tags.has('facing');
}

/** Bare numbers that count up, on pictures of one size, in a folder that is named for one thing. */
function frameFolders(cutouts: readonly Cutout[]): Set<string | undefined> {
  const loose = groupBy(
    cutouts.filter(({ folder }) => folder !== undefined),
    ({ folder }) => folder!,
  );
  const isRun = ([folder, members]: [string, Cutout[]]): boolean => {
    const sizes = new Set(members.map(({ frames }) => `${frames[0]!.width} ${frames[0]!.height}`));
    const numbers = members
      .map(({ name }) => (/^\d+$/.test(name) ? Number(name) : NaN))
      .sort((a, b) => a - b);
    const counts = numbers[0]! <= 1 && numbers.every((number, at) => number === numbers[0]! + at);
    return (
      members.length > 1 &&
      counts &&
      sizes.size === 1 &&
      !COLLECTION.test(folder.split('/').at(-1)!)
    );
  };
  return new Set([...loose].filter(isRun).map(([folder]) => folder));
}

/** The name of a picture that is plainly a frame, as its animation's name and its number. */
function frameName(
  { name, folder }: Cutout,
  runs: ReadonlySet<string | undefined>,
): string | undefined {
  if (folder === undefined) return undefined;
  if (runs.has(folder)) return `${folder.split('/').at(-1)}_${name}`;
  return FRAME_MARK.test(name) ? name.replace(FRAME_MARK, '_$1') : undefined;
}

function readCutout(
  reader: NameReader,
  cutout: Cutout,
  folder: string,
  type?: string,
  asFrame?: string,
): ParsedName {
  const parsed = reader.read(cutout.guessFrom ?? asFrame ?? cutout.name, folder, type);
  if (cutout.folder !== undefined && /^\d+$/.test(cutout.name)) {
    // In `walk/left/01.png` the folders do the naming.
    const folders = cutout.folder.split('/').slice(-2);
    const posed = folders.filter((name) => saysPose(reader.read(name, '')));
    if (posed.includes(folders.at(-1)!))
      return reader.read([...posed, cutout.name].join('_'), folder, type);
  }
  if (cutout.animation === undefined) return parsed;
  // An animation's own name is its state, even in words that are new to the project.
  const own = reader.read(cutout.animation, '');
  const words = own.rest.some(({ number }) => number === undefined) ? own.rest : [];
  const unknown = words
    .map(({ text }) => text)
    .join('_')
    .replace(/_(?=\d)/g, '');
  const state =
    own.tags.get('state') ?? (saysPose(own) ? parsed.tags.get('state') : undefined) ?? unknown;
  if (state) parsed.tags.set('state', state);
  return parsed;
}

function guessOf(name: string, entry: Entry, frames: Draft['frames']): Guess {
  const {
    parsed,
    cutout: { once, part, tags: given },
  } = entry;
  const tags = { ...Object.fromEntries(parsed.tags), ...given };
  const draft = { name, type: parsed.type, tags, frames, ...(once && { once }) };
  if (!part)
    return { ...entry, draft: parsed.direction?.isSide ? { ...draft, isSideView: true } : draft };
  const { character, layer } = part;
  return {
    ...entry,
    draft: {
      ...draft,
      character,
      type: assetName(`${character}_${layer}`.replace(/[^\p{L}\p{N}]+/gu, '_'), 'part'),
    },
  };
}

/** Joins numbered pictures into animations, where they are marked as frames or give a pose. */
function joinFrames(
  entries: readonly Entry[],
  angles: ReadonlyMap<ParsedName, Word>,
  settings: Settings,
): Guess[] {
  // `wall_left_1` and `wall_left_2` are variants of an edge.
  const isPosed = ({ parsed }: Entry): boolean =>
    saysPose(parsed) && !terrainFacings(settings, parsed.type).includes(undefined);
  interface Run {
    readonly name: string;
    readonly members: Map<number, Entry>;
  }
  const runs: Run[] = [];
  const byStem = new Map<string, Run>();
  const begin = (name: string): Run => runs[runs.push({ name, members: new Map() }) - 1]!;
  for (const entry of entries) {
    const { cutout, parsed, isFrame } = entry;
    const last = parsed.numbers.at(-1);
    const numbered = last && last !== angles.get(parsed);
    if (!numbered || cutout.folder === undefined || !(isFrame || isPosed(entry))) {
      begin(cutout.name).members.set(0, entry);
      continue;
    }
    const stem = parsed.name.slice(0, last.start).replace(/[\s_.(#-]+$/, '');
    const run = getOrCreate(byStem, `${cutout.folder}/${stem.toLowerCase()}`, () => begin(stem));
    (run.members.has(last.number!) ? begin(stem) : run).members.set(last.number!, entry);
  }
  return runs.map(({ name, members }) => {
    const ordered = [...members].sort(([a], [b]) => a - b).map(([, entry]) => entry);
    const frames = ordered.flatMap(({ cutout }) => cutout.frames);
    const first = ordered[0]!;
    return guessOf(ordered.length > 1 || first.isFrame ? name : first.cutout.name, first, frames);
  });
}

/** Guesses the assets that some files hold. With no `type`, that is guessed too. */
export function draftAssets(
  sources: readonly DraftSource[],
  settings: Settings,
  type?: string,
  side?: Side,
): Draft[] {
  const reader = new NameReader(settings);
  const runs = frameFolders(sources.flatMap(({ cutouts }) => cutouts));
  const entries = sources.flatMap(({ cutouts, folder }) =>
    cutouts.map((cutout) => {
      const asFrame = frameName(cutout, runs);
      return {
        cutout,
        isFrame: asFrame !== undefined,
        parsed: readCutout(reader, cutout, folder, type, asFrame),
      };
    }),
  );
  const parts = settings.characters.flatMap((character) => character.parts);
  const parsedNames = entries
    .filter(({ isFrame, parsed }) => !isFrame || parsed.numbers.length > 1)
    .map(({ parsed }) => parsed);
  const angles = findAngles(parsedNames, new Set(parts.map((part) => part.type)));
  for (const [parsed, { number }] of angles) parsed.tags.set('facing', wrap(number!, 360));
  const guesses = joinFrames(entries, angles, settings);
  gatherCreatures(guesses, settings, type, side);
  if (type === undefined) settleDoubts(guesses, settings);
  return guesses.map(({ draft, parsed }) => {
    const turns = parsed.direction?.isSide && draft.tags.facing === 0 && side !== 'none';
    if (!turns) return draft;
    return { ...draft, mirrored: true, tags: { ...draft.tags, facing: side === 'left' ? 180 : 0 } };
  });
}
