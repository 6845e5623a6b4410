const LONGEST_CODE = 15;

/** How deep each leaf lies in the Huffman tree of weights that are sorted from the lightest. */
function leafDepths(sorted: readonly number[]): number[] {
  const weights = [...sorted];
  const parents: number[] = [];
  let [leaf, branch] = [0, sorted.length];
  const lightest = (): number =>
    leaf < sorted.length && !(weights[branch]! < weights[leaf]!) ? leaf++ : branch++;
  while (weights.length < sorted.length * 2 - 1) {
    const [a, b] = [lightest(), lightest()];
    parents[a] = parents[b] = weights.push(weights[a]! + weights[b]!) - 1;
  }
  const depths = weights.map(() => 0);
  for (let node = weights.length - 2; node >= 0; node--) depths[node] = depths[parents[node]!]! + 1;
  return depths.slice(0, sorted.length);
}

/** The length of each symbol's code. Two symbols always get one, as a complete code needs. */
export function codeLengths(counts: Uint32Array): Uint8Array {
  const symbols = [...counts.keys()].filter((symbol) => symbol < 2 || counts[symbol]! > 0);
  symbols.sort((a, b) => counts[a]! - counts[b]! || a - b);
  // Raising the rarest symbols' weights flattens the tree until it is shallow enough.
  for (let least = 1; ; least *= 4) {
    const depths = leafDepths(symbols.map((symbol) => Math.max(least, counts[symbol]!)));
    if (Math.max(...depths) > LONGEST_CODE) continue;
    const lengths = new Uint8Array(counts.length);
    symbols.forEach((symbol, index) => (lengths[symbol] = depths[index]!));
    return lengths;
  }
}

export function reverseBits(value: number, bits: number): number {
  let reversed = 0;
  for (let bit = 0; bit < bits; bit++) reversed = (reversed << 1) | ((value >> bit) & 1);
  return reversed;
}

/** Each symbol's canonical code, bit-reversed and ready to write, as `code << 4 | length`. */
export function canonicalCodes(lengths: Uint8Array): Int32Array {
  const codes = new Int32Array(lengths.length);
  for (let length = 1, code = 0; length <= LONGEST_CODE; length++, code <<= 1) {
    for (let symbol = 0; symbol < lengths.length; symbol++) {
      if (lengths[symbol] === length) codes[symbol] = (reverseBits(code++, length) << 4) | length;
    }
  }
  return codes;
}
