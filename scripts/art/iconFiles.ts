import { encodePng } from '../../electron/images/png';
import { drawIcon } from './icon';

const ICO_SIZES = [16, 32, 48, 64, 128, 256];
const ICNS_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512 };

function iconPng(size: number): Uint8Array {
  return encodePng(drawIcon(size));
}

/** Windows: a header, a directory entry for each size, then the PNGs. */
function ico(): Uint8Array {
  const pictures = ICO_SIZES.map(iconPng);
  const directory = Buffer.alloc(6 + 16 * pictures.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(pictures.length, 4);
  let offset = directory.length;
  pictures.forEach((picture, index) => {
    const entry = directory.subarray(6 + 16 * index);
    // The width and the height are a byte each, in which 0 means 256.
    entry.fill(ICO_SIZES[index]! % 256, 0, 2);
    entry.writeUInt16LE(1, 4);
    entry.writeUInt16LE(32, 6);
    entry.writeUInt32LE(picture.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += picture.length;
  });
  return Buffer.concat([directory, ...pictures]);
}

/** macOS: the file and each PNG in it start with a type and a length that counts those 8 bytes. */
function icnsBlock(type: string, body: Uint8Array): Uint8Array {
  const header = Buffer.alloc(8);
  header.write(type, 'ascii');
  header.writeUInt32BE(header.length + body.length, 4);
  return Buffer.concat([header, body]);
}

/** The contents of assets/icons, by file name. */
export function iconFiles(): Record<string, Uint8Array> {
  const blocks = Object.entries(ICNS_SIZES).map(([type, size]) => icnsBlock(type, iconPng(size)));
  return {
    'icon.png': iconPng(512),
    'logo.png': iconPng(64),
    'icon.ico': ico(),
    'icon.icns': icnsBlock('icns', Buffer.concat(blocks)),
  };
}
