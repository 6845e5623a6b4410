function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** An unsigned 32-bit hash of a seed and a position. */
export function hashCell(seed: number, x: number, y: number): number {
  return mix(mix(mix(seed + 0x9e3779b9) + x) + y);
}

export function hashText(text: string, seed = 0): number {
  let hash = mix(seed + 0x9e3779b9);
  for (let i = 0; i < text.length; i++) hash = mix(hash + text.charCodeAt(i));
  return hash;
}

/** Gives numbers in [0, 1). */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  let draws = 0;
  const highBits = Math.floor(seed / 2 ** 32);
  return () => hashCell(seed, highBits, draws++) / 2 ** 32;
}

/** A whole number from `min` to `max`, both included. */
export function randomInt(random: Random, min: number, max: number): number {
  return min + Math.floor(random() * (max - min + 1));
}
