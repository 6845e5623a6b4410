import { InputError } from '../errors';

/** V8's strings end at about twice this length. */
const MAX_TEXT_BYTES = 2 ** 28;

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** By the byte order mark, or else by the zero byte that UTF-16 gives a first ASCII character. */
export function encodingOf(start: Uint8Array): Encoding {
  const [first, second] = [start[0], start[1]];
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

export function checkTextSize(size: number, file: string): void {
  if (size > MAX_TEXT_BYTES) {
    throw new InputError(`is larger than the limit of ${MAX_TEXT_BYTES >> 20} MB for text`, file);
  }
}

/** The line, counted from 1, that holds a position. */
export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < position; at = text.indexOf('\n', at + 1))
    line++;
  return line;
}

/** Reads UTF-8 or UTF-16, with or without a byte order mark. Every line break becomes `\n`. */
export function decodeText(bytes: Uint8Array, file: string): string {
  checkTextSize(bytes.length, file);
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = (encoding === 'utf-8' ? utf8 : new TextDecoder(encoding, { fatal: true })).decode(bytes);
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    const line = lineAt(lossy, lossy.indexOf('\ufffd'));
    throw new InputError('is not UTF-8 or UTF-16 text; save it as UTF-8', file, line);
  }
  return text.includes('\r') ? text.replace(/\r\r\n|\r\n?/g, '\n') : text;
}

export const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})(?: |$)/m;
export const CONFLICT_REASON = 'has a merge conflict marker; resolve the conflict';

/** `JSON.parse`, with errors that name the file and, where it is known, the line. */
export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const marker = CONFLICT_MARKER.exec(text);
    if (marker) throw new InputError(CONFLICT_REASON, file, lineAt(text, marker.index));
    if (text.trim() === '') throw new InputError('is empty', file);
    const [cause = '', position] = (error as Error).message.split(/(?: in JSON)? at position /);
    const line = position === undefined ? undefined : lineAt(text, parseInt(position));
    throw new InputError(`is not valid JSON: ${cause.replace(/\s+/g, ' ')}`, file, line);
  }
}
