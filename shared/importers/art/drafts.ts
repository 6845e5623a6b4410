import type { ProjectAsset } from '../../assets/asset';
import { getOrCreate } from '../../collections';
import { wrap } from '../../math/numbers';
import type { Settings } from '../../world/settings';
import { findAngles } from './angles';
import type { ArtSource, Cutout } from './cutout';
import { NameReader, type ParsedName } from './names';
import type { Word } from './words';

/** An asset that awaits approval. Its name may still be taken. */
export type Draft = Pick<ProjectAsset, 'name' | 'type' | 'tags' | 'frames'>;

export type DraftSource = Pick<ArtSource, 'folder' | 'cutouts'>;

interface Entry {
  readonly cutout: Cutout;
  readonly parsed: ParsedName;
}

function saysPose({ tags }: ParsedName): boolean {
  return tags.has('state') || tags.has('facing');
}

function readCutout(reader: NameReader, cutout: Cutout, folder: string, type?: string): ParsedName {
  const parsed = reader.read(cutout.guessFrom ?? cutout.name, folder, type);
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

function draftOf(name: string, { cutout, parsed }: Entry, frames = cutout.frames): Draft {
  const tags = { ...Object.fromEntries(parsed.tags), ...cutout.tags };
  return { name, type: parsed.type, tags, frames };
}

/** Joins numbered pictures into animations, where their names also give a state or a direction. */
function joinFrames(entries: readonly Entry[], angles: ReadonlyMap<ParsedName, Word>): Draft[] {
  interface Run {
    readonly name: string;
    readonly members: Map<number, Entry>;
  }
  const runs: Run[] = [];
  const byStem = new Map<string, Run>();
  const begin = (name: string): Run => runs[runs.push({ name, members: new Map() }) - 1]!;
  for (const entry of entries) {
    const { cutout, parsed } = entry;
    const last = parsed.numbers.at(-1);
    const numbered = last && last !== angles.get(parsed);
    if (!numbered || cutout.folder === undefined || !saysPose(parsed)) {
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
    return draftOf(ordered.length > 1 ? name : ordered[0]!.cutout.name, ordered[0]!, frames);
  });
}

/** Guesses the assets that some files hold. With no `type`, that is guessed too. */
export function draftAssets(
  sources: readonly DraftSource[],
  settings: Settings,
  type?: string,
): Draft[] {
  const reader = new NameReader(settings);
  const entries = sources.flatMap(({ cutouts, folder }) =>
    cutouts.map((cutout) => ({ cutout, parsed: readCutout(reader, cutout, folder, type) })),
  );
  const parts = settings.characters.flatMap((character) => character.parts);
  const parsedNames = entries.map(({ parsed }) => parsed);
  const angles = findAngles(parsedNames, new Set(parts.map((part) => part.type)));
  for (const [parsed, { number }] of angles) parsed.tags.set('facing', wrap(number!, 360));
  return joinFrames(entries, angles);
}
