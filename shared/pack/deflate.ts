// A DEFLATE (RFC 1951) encoder that matches whole 32-bit words: pixels, or cells. It is here for
// speed, as fflate takes over three times as long on a page. Native zlib will not do, since its
// bytes differ from one build to the next. Any inflater reads the result.
import { canonicalCodes, codeLengths, reverseBits } from './huffman';

/** DEFLATE reaches back 32,768 bytes and copies at most 258. */
const WINDOW_WORDS = 8192;
const MATCH_WORDS = 64;
const HASH_BITS = 14;
const END_OF_BLOCK = 256;
const LITERAL_SYMBOLS = 286;
const DISTANCE_SYMBOLS = 30;

/** A token is a literal word (0), or a match: `distance << 7 | length`, both in words. */
interface Tokens {
  readonly tokens: Int32Array;
  readonly literalCounts: Uint32Array;
  readonly distanceCounts: Uint32Array;
}

/** By count of words, `symbol << 20 | extra bit count << 16 | extra bits`. */
function symbolTable(words: number, first: number, least: number, groupBits: number): Int32Array {
  return Int32Array.from({ length: words + 1 }, (_, count) => {
    const value = Math.max(0, count * 4 - least);
    const extra = Math.max(0, 31 - Math.clz32(value) - groupBits);
    const symbol = first + (extra << groupBits) + (value >> extra);
    return (symbol << 20) | (extra << 16) | (value & ((1 << extra) - 1));
  });
}

const LENGTHS = /* @__PURE__ */ symbolTable(MATCH_WORDS, END_OF_BLOCK + 1, 3, 2);
const DISTANCES = /* @__PURE__ */ symbolTable(WINDOW_WORDS, 0, 1, 1);

function matchLength(words: Int32Array, at: number, distance: number, most: number): number {
  if (distance > at || distance > WINDOW_WORDS) return 0;
  let length = 0;
  while (length < most && words[at + length] === words[at + length - distance]) length++;
  return length;
}

/** Tries the word before, the one a row above, and the last places of this pair and this word. */
function parse(words: Int32Array, stride: number): Tokens {
  const tokens = new Int32Array(words.length);
  const literalCounts = new Uint32Array(LITERAL_SYMBOLS);
  const distanceCounts = new Uint32Array(DISTANCE_SYMBOLS);
  const lastWord = new Int32Array(1 << HASH_BITS).fill(-1);
  const lastPair = lastWord.slice();
  let count = 0;
  for (let at = 0; at < words.length; count++) {
    const word = words[at]!;
    const mixed = Math.imul(word, 0x9e3779b1);
    const slot = mixed >>> (32 - HASH_BITS);
    const seen = lastWord[slot]!;
    lastWord[slot] = at;
    let length = 0;
    let distance = 0;
    if (seen >= 0 && words[seen] === word) {
      const most = Math.min(MATCH_WORDS, words.length - at);
      const next = most > 1 ? words[at + 1]! : 0;
      const pairSlot = Math.imul(mixed + next, 0x85ebca6b) >>> (32 - HASH_BITS);
      for (let tried = 0; tried < 3 && length < most; tried++) {
        const near = words[at - 1 < 0 ? 0 : at - 1] === word ? 1 : at - seen;
        const back = tried === 0 ? near : tried === 1 ? stride : at - lastPair[pairSlot]!;
        const found = matchLength(words, at, back, most);
        if (found <= length) continue;
        length = found;
        distance = back;
      }
      lastPair[pairSlot] = at;
    }
    if (length > 0) {
      tokens[count] = (distance << 7) | length;
      literalCounts[LENGTHS[length]! >> 20]!++;
      distanceCounts[DISTANCES[distance]! >> 20]!++;
      at += length;
    } else {
      literalCounts[word & 255]!++;
      literalCounts[(word >> 8) & 255]!++;
      literalCounts[(word >> 16) & 255]!++;
      literalCounts[word >>> 24]!++;
      at++;
    }
  }
  literalCounts[END_OF_BLOCK] = 1;
  return { tokens: tokens.subarray(0, count), literalCounts, distanceCounts };
}

class BitWriter {
  private readonly units: Uint16Array;
  private written = 0;
  private pending = 0;
  private pendingBits = 0;

  constructor(mostBytes: number) {
    this.units = new Uint16Array(Math.ceil(mostBytes / 2));
  }

  /** At most 15 bits at a time. */
  put(value: number, bits: number): void {
    this.pending |= value << this.pendingBits;
    this.pendingBits += bits;
    this.units[this.written] = this.pending;
    const full = this.pendingBits & 16;
    this.written += full >> 4;
    this.pending >>= full;
    this.pendingBits &= 15;
  }

  putCode(code: number): void {
    this.put(code >> 4, code & 15);
  }

  putSymbol(codes: Int32Array, entry: number): void {
    this.putCode(codes[entry >> 20]!);
    this.put(entry & 0xffff, (entry >> 16) & 15);
  }

  finish(): Uint8Array {
    this.units[this.written] = this.pending;
    const size = this.written * 2 + Math.ceil(this.pendingBits / 8);
    return new Uint8Array(this.units.buffer.slice(0, size));
  }
}

/** One final block with its own codes, whose lengths are spelled out in four bits each. */
function putHeader(writer: BitWriter, lengths: readonly number[]): void {
  writer.put(0b101, 3);
  writer.put(LITERAL_SYMBOLS - 257, 5);
  writer.put(DISTANCE_SYMBOLS - 1, 5);
  writer.put(19 - 4, 4);
  // The three repeat symbols come first, and are not used.
  for (let symbol = 0; symbol < 19; symbol++) writer.put(symbol < 3 ? 0 : 4, 3);
  for (const length of lengths) writer.put(reverseBits(length, 4), 4);
}

function putTokens(
  writer: BitWriter,
  words: Int32Array,
  tokens: Int32Array,
  literals: Int32Array,
  distances: Int32Array,
): void {
  for (let index = 0, at = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    if (token === 0) {
      const word = words[at++]!;
      writer.putCode(literals[word & 255]!);
      writer.putCode(literals[(word >> 8) & 255]!);
      writer.putCode(literals[(word >> 16) & 255]!);
      writer.putCode(literals[word >>> 24]!);
    } else {
      writer.putSymbol(literals, LENGTHS[token & 127]!);
      writer.putSymbol(distances, DISTANCES[token >> 7]!);
      at += token & 127;
    }
  }
}

/** `bytes` holds whole, aligned words, and `stride` is the number of words in a row. */
export function deflateWords(bytes: Uint8Array, stride = 1): Uint8Array {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const { tokens, literalCounts, distanceCounts } = parse(words, stride);
  const [literals, distances] = [codeLengths(literalCounts), codeLengths(distanceCounts)];
  const writer = new BitWriter(256 + tokens.length * 8);
  const literalCodes = canonicalCodes(literals);
  putHeader(writer, [...literals, ...distances]);
  putTokens(writer, words, tokens, literalCodes, canonicalCodes(distances));
  writer.putCode(literalCodes[END_OF_BLOCK]!);
  return writer.finish();
}
