import { compareText } from '../../collections';
import { hashText } from '../../math/random';

const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Four characters, so that a key is read and written as one 32-bit word. */
export const KEY_LENGTH = 4;

/** Starts the entry of a key that nothing explains. It is written back as that key, with no line. */
const LOST = 'key ';

export function keyWithNoLine(entry: string): string | undefined {
  return entry.startsWith(LOST)
    ? /^[0-9A-Za-z]{4}$/.exec(entry.slice(LOST.length))?.[0]
    : undefined;
}

/**
 * What a key with no line stands for. One branch may drop the line with a floor's last such tile while
 * another paints one; but the key is a hash, so the asset or the theme can be found again.
 */
export function entryOfKey(key: string, candidates: Iterable<string>): string {
  return [...candidates].find((entry) => keyFor(entry, 0) === key) ?? LOST + key;
}

function keyFor(entry: string, attempt: number): string {
  const lost = attempt === 0 && keyWithNoLine(entry);
  if (lost) return lost;
  let key = '';
  for (let rest = hashText(entry, attempt); key.length < KEY_LENGTH;) {
    key += ALPHABET[rest % ALPHABET.length];
    rest = Math.floor(rest / ALPHABET.length);
  }
  return key;
}

/**
 * The palette of a floor file, by key. A key is a hash of its entry, so it owes nothing to the other
 * entries, unless two hash alike: then the one that sorts later is hashed again.
 */
export function assignKeys(entries: readonly string[]): Map<string, string> {
  const palette = new Map<string, string>();
  let waiting = [...entries].sort(compareText);
  for (let attempt = 0; waiting.length > 0; attempt++) {
    waiting = waiting.filter((entry) => {
      const key = keyFor(entry, attempt);
      if (palette.has(key)) return true;
      palette.set(key, entry);
      return false;
    });
  }
  return new Map([...palette].sort(([a], [b]) => compareText(a, b)));
}

/** The key's bytes as a little-endian word. It is positive, since they are ASCII. */
export function keyWord(key: string): number {
  return [...key].reduceRight((word, character) => (word << 8) | character.charCodeAt(0), 0);
}

/** From key words to cells, by open addressing: a `Map` is several times slower per cell. */
export class KeyTable {
  readonly slots: Int32Array;
  private readonly mask: number;
  readonly shift: number;
  /** Random, so that no file can be made whose keys all share a slot. */
  readonly multiplier = (0x9e3779b1 ^ (Math.random() * 2 ** 24)) | 1;

  /** `cellOfKey` gives the cell for a key that is not among `cells`. */
  constructor(
    cells: ReadonlyMap<number, number>,
    readonly cellOfKey: (key: string) => number,
  ) {
    const bits = 32 - Math.clz32(Math.max(cells.size, 64) * 8);
    this.slots = new Int32Array(2 << bits);
    this.mask = (2 << bits) - 1;
    this.shift = 32 - bits;
    for (const [word, cell] of cells) this.slots.set([word, cell], this.find(word));
  }

  /** 0 for a word that is no key here. */
  cellOf(word: number): number {
    return this.slots[this.find(word) + 1]!;
  }

  private find(word: number): number {
    const { slots } = this;
    let at = (Math.imul(word, this.multiplier) >>> this.shift) << 1;
    for (let held = slots[at]; held !== word && held !== 0; held = slots[at])
      at = (at + 2) & this.mask;
    return at;
  }
}
