function isSpace(byte: number | undefined): boolean {
  return byte === 32 || byte === 10 || byte === 13 || byte === 9;
}

export function isDigit(byte = 0): boolean {
  return byte >= 48 && byte <= 57;
}

export function skipSpaces(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && isSpace(bytes[at])) at++;
  return at;
}

/** Whether ASCII text stands at a position. */
export function holds(bytes: Uint8Array, at: number, text: string): boolean {
  for (let i = 0; i < text.length; i++) if (bytes[at + i] !== text.charCodeAt(i)) return false;
  return true;
}

/** The next position of an ASCII character, or the end. */
export function find(bytes: Uint8Array, character: string, from: number): number {
  const at = bytes.indexOf(character.charCodeAt(0), from);
  return at < 0 ? bytes.length : at;
}
