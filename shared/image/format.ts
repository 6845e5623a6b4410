import { InputError } from '../errors';

export const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

export type ImageFormat = 'png' | 'bmp' | 'aseprite' | 'gif' | 'jpeg' | 'webp';

export const IMAGE_EXTENSIONS = [
  'png',
  'bmp',
  'dib',
  'aseprite',
  'ase',
  'gif',
  'jpg',
  'jpeg',
  'webp',
];

export const IMAGE_KINDS = 'PNG, BMP, GIF, JPEG, WebP or Aseprite';

const SIGNATURES = [
  ['jpeg', '\xff\xd8\xff'],
  ['gif', 'GIF8?a'],
  ['webp', 'RIFF????WEBP'],
] as const;

/** A question mark stands for any byte. */
function startsWith(bytes: Uint8Array, text: string): boolean {
  return [...text].every(
    (letter, index) => letter === '?' || bytes[index] === letter.charCodeAt(0),
  );
}

/** Goes by content: a file's extension is often wrong. */
export function sniffImage(bytes: Uint8Array): ImageFormat | undefined {
  if (PNG_SIGNATURE.every((byte, index) => bytes[index] === byte)) return 'png';
  const aseprite = bytes[4] === 0xe0 && bytes[5] === 0xa5;
  // The low bytes of an Aseprite file's length may spell BM, and a BMP's its magic number.
  if (startsWith(bytes, 'BM') && !(aseprite && bytes[133] === 0xf1)) return 'bmp';
  if (aseprite) return 'aseprite';
  return SIGNATURES.find(([, start]) => startsWith(bytes, start))?.[0];
}

/** What to do about a file that was meant to be an image, where that can be told. */
export function whyNotAnImage(bytes: Uint8Array): string | undefined {
  if (bytes.length === 0) return 'the file is empty';
  if (startsWith(bytes, 'version https://git-lfs'))
    return 'this is a Git LFS pointer; run "git lfs pull" to get the image';
  if (startsWith(bytes, '8BPS')) return 'Photoshop images are not supported; save it as PNG';
  return undefined;
}

export function imageFormatOf(bytes: Uint8Array): ImageFormat {
  const format = sniffImage(bytes);
  if (format) return format;
  throw new InputError(whyNotAnImage(bytes) ?? `this is not a ${IMAGE_KINDS} file`);
}

export function hasImageExtension(path: string): boolean {
  return IMAGE_EXTENSIONS.includes(path.slice(path.lastIndexOf('.') + 1).toLowerCase());
}
