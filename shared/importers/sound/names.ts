import type { TagValues } from '../../assets/tags';
import { own } from '../../collections';
import { findTag } from '../../tagging/values';
import { fold } from '../../words';
import { cueTags, CUE_TYPES } from '../../world/cueTypes';
import type { Settings } from '../../world/settings';
import { terrainRows } from '../../world/terrain';

/** In seconds. A longer sound whose name says nothing is music. */
const LONGEST_EFFECT = 20;

const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  music: ['bgm', 'song'],
  ambience: ['ambient', 'ambiance', 'amb'],
  footstep: ['step', 'foot', 'walk'],
  swing: ['slash', 'swoosh', 'whoosh'],
  hit: ['hurt', 'impact'],
  death: ['die'],
  pickup: ['coin', 'collect'],
  switch: ['lever'],
  win: ['victory'],
};

/** Other words for the values of tags. A door that shuts goes back to `idle`. */
const VALUE_WORDS: Readonly<Record<string, readonly string[]>> = {
  idle: ['close', 'shut'],
  water: ['wet', 'puddle', 'wade'],
  ice: ['icy'],
};

/** Between spaces, so that a phrase is found only whole. */
function spaced(name: string): string {
  return ` ${fold(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
    .replace(/\P{L}+/gu, ' ')
    .trim()} `;
}

function says(name: string, phrase: string): boolean {
  const words = spaced(phrase).trimEnd();
  return words !== '' && [`${words} `, `${words}s `].some((each) => spaced(name).includes(each));
}

function typeIn(name: string): string | undefined {
  const types = ['music', 'ambience', ...Object.keys(CUE_TYPES)];
  return (
    types.find((type) => says(name, type)) ??
    types.find((type) => SYNONYMS[type]?.some((word) => says(name, word)))
  );
}

export function guessSoundType(name: string, folder: string, seconds: number): string {
  return typeIn(name) ?? typeIn(folder) ?? (seconds > LONGEST_EFFECT ? 'music' : 'sound');
}

/** Only tags that the game asks of the type, with values that it can ask for. */
export function guessSoundTags(name: string, type: string, settings: Settings): TagValues {
  const valuesOf = (tag: string): readonly string[] => {
    if (tag === 'terrain') return terrainRows(settings).map((row) => row.name);
    if (tag === 'kind') return ['hero'];
    const declared = findTag(settings, tag);
    const values = declared?.kind === 'choice' ? declared.values : [];
    return tag === 'state' ? [...values, 'idle'] : values;
  };
  const tags = cueTags(type).flatMap((tag) => {
    const values = valuesOf(tag);
    const value =
      values.find((each) => own(VALUE_WORDS, each)?.some((word) => says(name, word))) ??
      values.find((each) => says(name, each));
    return value === undefined ? [] : [[tag, value] as const];
  });
  return Object.fromEntries(tags);
}
