import { InputError } from '../../errors';
import { asUtf8 } from '../text';
import { blockOf, type Block } from './chunkText';

/** A file's bytes from its start, in pieces. A piece is valid only until the next is asked for. */
export type ByteStream = () => Iterable<Uint8Array>;

/** Gets a line without its break and its trailing white space. */
export type LineVisitor = (block: Block, start: number, end: number) => void;

const MAX_LINE_BYTES = 2 ** 20;
const LINE_FEED = 0x0a;
const RETURN = 0x0d;

export function joinBytes(pieces: Iterable<Uint8Array>): Uint8Array {
  const copies = Array.from(pieces, (piece) => new Uint8Array(piece));
  const joined = new Uint8Array(copies.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of copies) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}

/** Visits each line that is not blank. What the visitor throws gains the file and the line. */
export function forEachLine(stream: ByteStream, file: string, visit: LineVisitor): void {
  let line = 1;
  let rest: Uint8Array = new Uint8Array(0);
  let separator: number | undefined;
  const emit = (block: Block, start: number, end: number): void => {
    while (end > start && block.bytes[end - 1]! <= 0x20) end--;
    checkLength(end - start);
    if (end > start) visit(block, start, end);
    line++;
  };
  try {
    for (const piece of asUtf8(stream())) {
      separator ??= piece.includes(RETURN) && !piece.includes(LINE_FEED) ? RETURN : LINE_FEED;
      const block = blockOf(piece);
      let start = 0;
      for (let end; (end = piece.indexOf(separator, start)) >= 0; start = end + 1) {
        if (rest.length > 0) {
          emit(blockOf(joinBytes([rest, piece.subarray(0, end)])), 0, rest.length + end);
          rest = new Uint8Array(0);
        } else emit(block, start, end);
      }
      rest = joinBytes([rest, piece.subarray(start)]);
      checkLength(rest.length);
    }
    emit(blockOf(rest), 0, rest.length);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, file, line) : error;
  }
}

function checkLength(bytes: number): void {
  if (bytes > MAX_LINE_BYTES) throw new InputError('the line is longer than the limit of 1 MB');
}
