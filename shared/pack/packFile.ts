import { inFile, InputError, messageOf } from '../errors';
import type { ByteSource } from './byteSource';
import { BLOCK_KINDS, type BlockEntry, type PackIndex, type Stored } from './format';
import { cutShort, damaged, decodeHeader, HEADER_SIZE } from './header';
import { parseIndex } from './parse';
import { inflateStored } from './stored';

async function readStored<T>(
  source: ByteSource,
  part: string,
  offset: number,
  stored: Stored,
  decode: (raw: Uint8Array) => T,
): Promise<T> {
  const data = await source.read(offset, stored.size);
  if (data.length < stored.size) throw cutShort();
  try {
    return decode(inflateStored(data, stored));
  } catch (error) {
    throw damaged(part, messageOf(error));
  }
}

/** A pack's index, and checked access to its blocks. */
export class PackFile {
  bytesRead: number;
  private closed = false;

  private constructor(
    private readonly source: ByteSource,
    readonly index: PackIndex,
    readonly size: number,
    private readonly blocksStart: number,
  ) {
    this.bytesRead = blocksStart;
  }

  /** Reads the header and the index, and nothing else. A failure closes the source. */
  static async open(source: ByteSource): Promise<PackFile> {
    try {
      const { version, fileSize, index: stored } = decodeHeader(await source.read(0, HEADER_SIZE));
      if ((source.size ?? fileSize) < fileSize) throw cutShort();
      const index = await readStored(source, 'index', HEADER_SIZE, stored, (raw) =>
        parseIndex(raw, version),
      );
      return new PackFile(source, index, fileSize, HEADER_SIZE + stored.size);
    } catch (error) {
      await source.close?.();
      throw inFile(source.name, error);
    }
  }

  get name(): string {
    return this.source.name;
  }

  async read<T>(block: BlockEntry, decode: (raw: Uint8Array) => T): Promise<T> {
    const offset = this.blocksStart + block.offset;
    const part = `${block.kind} block at byte ${offset}`;
    try {
      if (this.closed) throw new InputError('the pack is closed');
      if (offset + block.size > this.size) throw damaged(part, 'beyond the end');
      this.bytesRead += block.size;
      return await readStored(this.source, part, offset, block, decode);
    } catch (error) {
      throw inFile(this.name, error);
    }
  }

  /** Reads every block of a known kind, and rejects at the first that is damaged. */
  async verify(): Promise<void> {
    for (const block of this.index.blocks) {
      if (BLOCK_KINDS.includes(block.kind)) await this.read(block, () => undefined);
    }
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await this.source.close?.();
  }
}
