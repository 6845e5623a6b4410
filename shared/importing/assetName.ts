const LONGEST_NAME = 110;

/** Names inside other programs' files may hold anything. */
export function assetName(name: string, fallback: string): string {
  const letters = [...name.replace(/\p{Cc}/gu, ' ').normalize('NFC')];
  return letters.slice(0, LONGEST_NAME).join('').trim() || fallback;
}
