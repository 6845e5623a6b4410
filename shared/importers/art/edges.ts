import { SIDES } from '../../assets/neighbours';
import { wordsOf } from './words';

const SIDE_WORDS = {
  north: 'top up north n t ne nw tl tr',
  east: 'right east e r ne se tr br',
  south: 'bottom down south s b se sw bl br',
  west: 'left west w l nw sw tl bl',
};
const MIDDLES = ['mid', 'middle', 'center', 'centre', 'c', 'm'];
/** These place a piece in a set too, but by no rule that all artists share. */
const VAGUE = ['side', 'corner', 'edge', 'inner', 'outer', 'front', 'back', 'end', 'cap'];

const MASKS = new Map<string, number>([...MIDDLES, ...VAGUE].map((word) => [word, 0]));
for (const [tag, words] of Object.entries(SIDE_WORDS)) {
  const bit = 1 << SIDES.findIndex((side) => side.tag === tag);
  for (const word of words.split(' ')) MASKS.set(word, (MASKS.get(word) ?? 0) | bit);
}

export function isEdgeWord(text: string): boolean {
  return MASKS.has(text);
}

export interface Edges {
  /** The sides that are open. */
  readonly mask: number;
  /** An inner corner's words do not name open sides. */
  readonly isClear: boolean;
}

/** Where a name places a piece of terrain, if it does. */
export function edgesOf(name: string): Edges | undefined {
  const words = wordsOf(name)
    .map(({ text }) => text)
    .filter(isEdgeWord);
  // `floor_b` is a variant.
  if (words.every((word) => word.length === 1 && !'nsew'.includes(word))) return undefined;
  const mask = words.reduce((all, word) => all | MASKS.get(word)!, 0);
  return {
    mask,
    isClear: !words.some((word) => ['inner', 'front', 'back', 'end', 'cap'].includes(word)),
  };
}
