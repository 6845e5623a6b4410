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

export class PackChanged extends InputError {
  constructor(name: string) {
    super('the pack has changed since it was opened; call reload(), or open it again', name);
  }
}

/** A read also fails if the source holds another pack than when its header was read. */
async function blame(source: ByteSource, header: Uint8Array, error: unknown): Promise<InputError> {
  try {
    const now = await source.read(0, HEADER_SIZE);
    decodeHeader(now);
    if (now.join() !== header.join()) return new PackChanged(source.name);
  } catch {
    // The first failure says more.
  }
  return inFile(source.name, error);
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
    /** It holds the index's checksum, which covers every block's. */
    private readonly header: Uint8Array,
  ) {
    this.bytesRead = blocksStart;
  }

  /** Reads the header and the index, and nothing else. A failure closes the source. */
  static async open(source: ByteSource): Promise<PackFile> {
    try {
      const header = Uint8Array.from(await source.read(0, HEADER_SIZE));
      const { version, fileSize, index: stored } = decodeHeader(header);
      if ((source.size ?? fileSize) < fileSize) throw cutShort();
      const parse = (raw: Uint8Array): PackIndex => parseIndex(raw, version);
      const index = await readStored(source, 'index', HEADER_SIZE, stored, parse).catch(
        async (error: unknown) => Promise.reject(await blame(source, header, error)),
      );
      return new PackFile(source, index, fileSize, HEADER_SIZE + stored.size, header);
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
      throw this.closed ? inFile(this.name, error) : await blame(this.source, this.header, error);
    }
  }

  isSameAs({ header }: PackFile): boolean {
    return header.join() === this.header.join();
  }

  /** Reads every block of a known kind, and rejects at the first that is damaged. */
  async verify(): Promise<void> {
    for (const block of this.index.blocks) {
      if (block.kind === 'sound' && !block.format) continue;
      if (BLOCK_KINDS.includes(block.kind)) await this.read(block, () => undefined);
    }
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await this.source.close?.();
  }
}
