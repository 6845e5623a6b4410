import { InputError } from '../errors';

/** Expands zlib data that should hold `size` bytes, and takes no memory for much more. */
export type Inflate = (data: Uint8Array, size: number) => Uint8Array;

export function cutShort(): InputError {
  return new InputError('the file is cut short');
}

/** Reads little-endian fields in order, and refuses to pass the end. */
export class Cursor {
  private readonly view: DataView;

  constructor(
    private readonly bytes: Uint8Array,
    public offset = 0,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  /** Returns where the skipped bytes start. */
  skip(length: number): number {
    if (length < 0 || length > this.remaining) throw cutShort();
    return (this.offset += length) - length;
  }

  take(length = this.remaining): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.offset);
  }

  u8(): number {
    return this.view.getUint8(this.skip(1));
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  i16(): number {
    return this.view.getInt16(this.skip(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  i32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  u32BigEndian(): number {
    return this.view.getUint32(this.skip(4));
  }
}
