/** A word or a number in a name. */
export interface Word {
  /** In lower case. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly number?: number;
}

const WORD = /\d+(?:\.5(?!\d))?|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}'\u2019]+|\u00b0/gu;

/** Splits at punctuation, at digits and at the humps of camelCase. */
export function wordsOf(name: string): Word[] {
  return Array.from(name.matchAll(WORD), ({ 0: text, index: start }) => ({
    text: text.toLowerCase(),
    start,
    end: start + text.length,
    number: /^\d/.test(text) ? Number(text) : undefined,
  }));
}

/** The run of words that spells a phrase such as `stairs_up`. Any word may be a plural, and any but the last a singular. */
export function findPhrase(words: readonly Word[], phrase: readonly Word[]): Word[] | undefined {
  const start = words.findIndex((_, at) =>
    phrase.every(({ text }, index) => {
      const word = words[at + index]?.text;
      return (
        word === text || word === `${text}s` || (index < phrase.length - 1 && `${word}s` === text)
      );
    }),
  );
  return start < 0 || phrase.length === 0 ? undefined : words.slice(start, start + phrase.length);
}
