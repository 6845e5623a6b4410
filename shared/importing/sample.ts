import { sniffSound } from '../assets/sound';
import { sniffImage } from '../image/format';

export const END_BYTES = 2 ** 17;

/** A file's two ends as text, to look for keywords in. Only ASCII is sure to survive. */
export function sampleOf(bytes: Uint8Array): string {
  const tail = bytes.subarray(Math.max(END_BYTES, bytes.length - END_BYTES));
  const ends = [bytes.subarray(0, END_BYTES), tail].map((end) => new TextDecoder().decode(end));
  return ends.join('').replaceAll('\0', '').replaceAll('\ufffd', '');
}

/** What importers know a file by. An image or a sound has no text. */
export interface Glimpse {
  readonly ends: Uint8Array;
  readonly text: string;
}

export function glimpseOf(ends: Uint8Array): Glimpse {
  return { ends, text: (sniffImage(ends) ?? sniffSound(ends)) ? '' : sampleOf(ends) };
}
