import { getOrCreate } from '@shared/collections';
import type { ByteSource } from '@shared/pack/byteSource';
import { findInPieces, type Piece } from '@shared/pack/webBuild';
import type { Downloads } from './downloads';

function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The pack, from its pieces. One that is read before its turn is loaded at once. */
export function pieceSource(pieces: readonly Piece[], downloads: Downloads): ByteSource {
  const decoded = new Map<Piece, Uint8Array>();
  return {
    name: 'its data',
    async read(offset, length) {
      const found = findInPieces(pieces, offset);
      if (!found) return new Uint8Array();
      const { piece, at } = found;
      const payload = await downloads[piece.urgency === 'sound' ? 'get' : 'need'](piece);
      const bytes = getOrCreate(decoded, piece, () => fromBase64(payload as string));
      return bytes.subarray(at, at + length);
    },
  };
}
