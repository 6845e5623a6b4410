import { isSprite } from '../../assets/asset';
import { SIDES } from '../../assets/neighbours';
import type { TagValue } from '../../assets/tags';
import { cueTags } from '../../world/cueTypes';
import { defaultSettings, type Settings } from '../../world/settings';
import type { WorldSource } from '../../world/source';
import { isBaseTerrain, terrainRows, terrainTypes } from '../../world/terrain';
import { findDirection, type Direction } from './directions';
import { isEdgeWord } from './edges';
import { findPhrase, wordsOf, type Word } from './words';

export const FALLBACK_TYPE = 'tile';

const STATES = [
  ...['idle', 'walk', 'run', 'attack', 'hurt', 'hit', 'die', 'death', 'dead', 'jump', 'fall'],
  ...['dash', 'roll', 'cast', 'shoot', 'climb', 'swim', 'push', 'sleep', 'open', 'closed'],
];
const STATE_SYNONYMS = {
  idle: ['stand', 'standing'],
  walk: ['walking', 'move', 'moving'],
  run: ['running'],
  attack: ['atk', 'attacking', 'slash', 'swing', 'stab', 'thrust', 'melee'],
};

export function namesAnimation(name: string): boolean {
  const marks = ['anim', 'animation', 'strip', ...STATES, ...Object.values(STATE_SYNONYMS).flat()];
  return wordsOf(name).some(({ text }) => marks.includes(text));
}

/** What one name says, with its numbers not yet told apart as angles or frames. */
export interface ParsedName {
  readonly name: string;
  readonly type: string;
  /** The words that named the type, if any did. */
  readonly typeWords: readonly Word[];
  readonly direction?: Direction;
  readonly tags: Map<string, TagValue>;
  /** The words that gave no type and no tag. */
  readonly rest: readonly Word[];
  /** The numbers that end the name: two at most. */
  readonly numbers: readonly Word[];
}

type Phrases = (readonly [value: string, words: readonly Word[]])[];

function phrasesOf(values: readonly string[]): Phrases {
  return values
    .map((value) => [value, wordsOf(value)] as const)
    .filter(([, words]) => words.some(({ number }) => number === undefined))
    .sort(([, a], [, b]) => b.length - a.length);
}

/** The longest phrase in the words; of equals the last, since `ball_chain` is a chain. */
function bestPhrase(words: readonly Word[], phrases: Phrases): [string, Word[]] | undefined {
  const letters = words.map(({ text }) => text).join(' ');
  let best: [string, Word[]] | undefined;
  for (const [value, phrase] of phrases) {
    if (best && phrase.length < best[1].length) break;
    // Nearly every phrase fails this quick test, which matters with ten thousand names.
    if (!letters.includes(phrase[0]!.text.slice(0, -1))) continue;
    const found = findPhrase(words, phrase);
    if (found && (!best || found[0]!.start > best[1][0]!.start)) best = [value, found];
  }
  return best;
}

/** Without the types and tags that only other kinds of asset use: `hero_hit.png` is no `hit`. */
export function spriteVocabulary({
  settings,
  library,
}: Pick<WorldSource, 'settings' | 'library'>): Settings {
  const media = library.all.filter((asset) => !isSprite(asset));
  const types = new Set(media.map(({ type }) => type));
  const tags = new Set(media.flatMap(({ type, tags }) => [...cueTags(type), ...Object.keys(tags)]));
  for (const { name } of defaultSettings('').tags) tags.delete(name);
  const isHeld = (tag: string): boolean =>
    library.assets.some((asset) => Object.hasOwn(asset.tags, tag));
  return {
    ...settings,
    types: settings.types.filter((type) => !types.has(type) || library.first(type)),
    tags: settings.tags.filter(({ name }) => !tags.has(name) || isHeld(name)),
  };
}

/** Reads types and tags out of names, in the words of one project. */
export class NameReader {
  private readonly types: Phrases;
  /** Those of the project's own terrains, whose names also describe other things: `ice_wall`. */
  private readonly grounds: Phrases;
  private readonly choices = new Map<string, Phrases>();

  constructor(settings: Settings) {
    const terrains = terrainRows(settings).filter(({ value }) => !isBaseTerrain(value));
    const grounds = terrainTypes({ terrains }).filter(
      (type) => !defaultSettings('').types.includes(type),
    );
    this.grounds = phrasesOf(grounds);
    this.types = phrasesOf(
      settings.types.filter((type) => type !== FALLBACK_TYPE && !grounds.includes(type)),
    );
    this.choices.set('state', []);
    for (const tag of settings.tags) {
      if (tag.kind !== 'choice' || SIDES.some((side) => side.tag === tag.name)) continue;
      this.choices.set(tag.name, phrasesOf(tag.values));
    }
    const synonyms = Object.entries(STATE_SYNONYMS).flatMap(([state, words]) =>
      words.map((word) => [state, wordsOf(word)] as const),
    );
    this.choices.get('state')!.push(...phrasesOf(STATES), ...synonyms);
  }

  /** `folder` is asked for the type where the name has none. */
  read(name: string, folder: string, givenType?: string): ParsedName {
    const words = wordsOf(name);
    let rest = words;
    const use = (used: readonly Word[] = []): void => {
      rest = rest.filter((word) => !used.includes(word));
    };
    // `slash_up` is the effect, but `hero_up_slash` is the hero making one.
    const nouns = words.filter(({ text }, at) => at === 0 || text !== 'slash');
    const named = bestPhrase(nouns, this.types);
    // The `up` of `stairs_up` is no direction, and the `cape` of `cape_red` no variant.
    use(named?.[1]);
    const tags = new Map<string, TagValue>();
    for (const [tag, phrases] of this.choices) {
      const [value, used] = bestPhrase(rest, phrases) ?? [];
      if (value !== undefined) tags.set(tag, value);
      use(used);
    }
    const direction = findDirection(
      words.filter((word) => !this.inLongType(word, named)),
      tags.has('state'),
    );
    if (direction) tags.set('facing', direction.facing);
    use(direction?.words);
    const lastWord = words.findLastIndex(({ number }) => number === undefined);
    const type =
      givenType ?? named?.[0] ?? this.groundOf(rest) ?? this.typeOfFolder(folder) ?? FALLBACK_TYPE;
    const numbers = words.slice(lastWord + 1).slice(-2);
    return { name, type, typeWords: named?.[1] ?? [], direction, tags, rest, numbers };
  }

  /** Only where the other words are numbers or sides, as in `water_n_2`. */
  private groundOf(words: readonly Word[]): string | undefined {
    const [type, used] = bestPhrase(words, this.grounds) ?? [];
    const isMark = ({ text, number }: Word): boolean =>
      number !== undefined || text.length <= 2 || isEdgeWord(text);
    return words.every((word) => used?.includes(word) || isMark(word)) ? type : undefined;
  }

  private inLongType(word: Word, named: [string, Word[]] | undefined): boolean {
    return named !== undefined && named[1].length > 1 && named[1].includes(word);
  }

  /** Only a folder that is named for a type and nothing else, such as `walls`. */
  private typeOfFolder(folder: string): string | undefined {
    const words = wordsOf(folder);
    const [type, used] = bestPhrase(words, this.types) ?? bestPhrase(words, this.grounds) ?? [];
    return used?.length === words.length ? type : undefined;
  }
}
