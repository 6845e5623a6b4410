import { randomInt, type Random } from '@shared/math/random';

/** Overwrites, drops, repeats or cuts off a few of a text file's bytes. */
export function mutateText(bytes: Uint8Array, random: Random): Uint8Array {
  let result = [...bytes];
  for (let edits = randomInt(random, 1, 4); edits > 0; edits--) {
    const at = randomInt(random, 0, result.length);
    const span = randomInt(random, 1, 24);
    const choice = random();
    if (choice < 0.2) result[at] = randomInt(random, 0, 255);
    else if (choice < 0.55) result[at] = '0189-*^,."{[ \n'.charCodeAt(randomInt(random, 0, 13));
    else if (choice < 0.75) result.splice(at, span);
    else if (choice < 0.95) result.splice(at, 0, ...result.slice(at, at + span));
    else result = result.slice(0, at);
  }
  return Uint8Array.from(result);
}
