import type { Asset } from '../assets/asset';
import { own } from '../collections';

/** Each word keeps the separator that follows it. */
function wordsOf(name: string): string[] {
  return name.split(/(?<=[_\- .])(?![_\- .])|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/u);
}

function trimmed(text: string): string {
  return text.replace(/^[_\- .]+|[_\- .]+$/g, '');
}

/** What is left of each name without the words that all have. A number goes only if all begin with it. */
function distinguishingWords(names: readonly string[]): string[] {
  let lists = names.map(wordsOf);
  const beginsLikeFirst = ([word]: readonly string[]): boolean =>
    word !== undefined && trimmed(word) === trimmed(lists[0]![0]!);
  while (lists.every(beginsLikeFirst)) lists = lists.map((words) => words.slice(1));
  const shared = lists[0]!
    .map(trimmed)
    .filter(
      (word) => /\p{L}/u.test(word) && lists.every((words) => words.map(trimmed).includes(word)),
    );
  return lists.map((words) =>
    trimmed(words.filter((word) => !shared.includes(trimmed(word))).join('')),
  );
}

/**
 * In a pattern, `*` is the words that tell a name from the others, `#` counts from 1 (`##` from 01), and
 * `{TAG}` is a tag's value. A plain name is followed by those words, or by the count if they are only numbers.
 */
export function namesByPattern(assets: readonly Asset[], typed: string): string[] {
  if (assets.length === 0) return [];
  const words = distinguishingWords(assets.map(({ name }) => name));
  const areNumbers = words.every((text) => !/\p{L}/u.test(text));
  const token = /\*|#+|\{([^{}]+)\}/g;
  const pattern = typed.search(token) >= 0 ? typed : `${typed.trim()}_${areNumbers ? '#' : '*'}`;
  return assets.map(({ tags }, index) =>
    trimmed(
      pattern.replace(token, (text, tag?: string) => {
        if (tag !== undefined) return String(own(tags, tag) ?? '');
        return text === '*' ? words[index]! : String(index + 1).padStart(text.length, '0');
      }),
    ),
  );
}
