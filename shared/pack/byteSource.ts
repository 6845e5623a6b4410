/** Where a pack's bytes come from. Implement it to read from an archive or a store of your own. */
export interface ByteSource {
  /** Names the pack in errors. */
  readonly name: string;
  /** In bytes, if it is known by the end of the first read. */
  readonly size?: number;
  /** Gives fewer bytes than asked for only where the data ends. */
  read(offset: number, length: number): Promise<Uint8Array>;
  close?(): Promise<void>;
}

export function bufferSource(bytes: Uint8Array, name = 'pack'): ByteSource {
  return {
    name,
    size: bytes.length,
    read: (offset, length) => Promise.resolve(bytes.subarray(offset, offset + length)),
  };
}

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
