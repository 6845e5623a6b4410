import { getEncoding } from 'encoding-sniffer/sniffer';
import { InputError } from '../errors';

/** V8's strings end at about twice this length. */
const MAX_TEXT_BYTES = 2 ** 28;

/** How far to look for the encoding: at a byte order mark, or at an XML declaration too. */
const LOOK_AT = { mark: 3, declaration: 64 };

function encodingOf(bytes: Uint8Array, lookAt: keyof typeof LOOK_AT = 'mark'): string {
  // No byte order mark starts with ASCII.
  if (lookAt === 'mark' && bytes[0]! < 0x80) return 'utf-8';
  return getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: LOOK_AT[lookAt] });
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

/** Reads UTF-8, or UTF-16 with a byte order mark. Every line break becomes `\n`. */
export function decodeText(bytes: Uint8Array, file: string): string {
  checkTextSize(bytes.length, file);
  const encoding = encodingOf(bytes);
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (text.includes('\0')) throw new TypeError('Text holds no zero.');
    return text.includes('\r') ? text.replace(/\r\r\n|\r\n?/g, '\n') : text;
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    const reason = 'is not UTF-8, or UTF-16 with a byte order mark; save it as UTF-8';
    throw new InputError(reason, file, lineAt(lossy, lossy.search(/[\0\ufffd]/)));
  }
}

/** For parsers that work on bytes. UTF-8 passes through as it is, byte order mark and all. */
export function* asUtf8(
  pieces: Iterable<Uint8Array>,
  lookAt?: keyof typeof LOOK_AT,
): Generator<Uint8Array> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for (const piece of pieces) {
    decoder ??= new TextDecoder(encodingOf(piece, lookAt));
    if (decoder.encoding === 'utf-8') yield piece;
    else yield new TextEncoder().encode(decoder.decode(piece, { stream: true }));
  }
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
