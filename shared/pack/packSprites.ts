import type { Asset } from '../assets/asset';
import type { Sprite, SpriteSource } from '../assets/sprite';
import { getOrCreate } from '../collections';
import { InputError } from '../errors';
import { createImage, type Image } from '../image/image';
import { Slot, type BlockStore } from './blockStore';
import { NO_BLOCK, type AssetEntry, type FrameRow, type PageInfo } from './format';
import type { PackFile } from './packFile';

interface Page {
  readonly image: Image;
  /** Kept with the page, so that nothing holds its pixels once it is evicted. */
  readonly sprites: Map<FrameRow, Sprite>;
}

const BLANK_PAGE: Page = { image: createImage(1, 1), sprites: new Map() };

function decodePage({ width, height }: PageInfo, data: Uint8Array): Page {
  if (data.length !== width * height * 4) throw new InputError('the wrong size for its page');
  return { image: { width, height, data }, sprites: new Map() };
}

function spriteOn({ image }: Page, row: FrameRow): Sprite {
  const [frameWidth, frameHeight, , , , , x, y, width, height, left, top] = row;
  return { image, x, y, width, height, left, top, frameWidth, frameHeight };
}

/** Sprites on a pack's atlas pages. */
export class PackSprites implements SpriteSource {
  private readonly entries: ReadonlyMap<string, AssetEntry>;
  private readonly pages: readonly (Slot<Page> | undefined)[];

  /** With `strict`, asking for a sprite whose page failed throws, since nobody else would hear of it. */
  constructor(
    private readonly file: PackFile,
    private readonly store: BlockStore,
    private readonly strict: boolean,
  ) {
    this.entries = new Map(file.index.assets.map((entry) => [entry.id, entry]));
    this.pages = file.index.blocks.map((block) =>
      block.kind === 'page'
        ? new Slot(block, { decode: (raw) => decodePage(block, raw) })
        : undefined,
    );
  }

  sprite(asset: Asset, frame: number): Sprite | undefined {
    const entry = this.entries.get(asset.id);
    const row = entry?.frames[frame];
    if (!row || entry.missing) return undefined;
    if (row[5] === NO_BLOCK) return spriteOn(BLANK_PAGE, row);
    const slot = this.pages[row[5]]!;
    const page = this.store.request(slot);
    if (slot.error && !slot.loading && this.strict) throw slot.error;
    return page && getOrCreate(page.sprites, row, () => spriteOn(page, row));
  }

  async load(asset: Asset): Promise<void> {
    const absence = this.absenceOf(asset);
    if (absence) throw absence;
    await this.store.load(this.slotsOf(asset));
  }

  /** Assets that were exported without their image are passed over. */
  loadAll(assets: readonly Asset[]): Promise<void> {
    return this.store.load(assets.flatMap((asset) => this.slotsOf(asset)));
  }

  prefetch(assets: readonly Asset[]): Promise<void> {
    return this.store.prefetch(assets.flatMap((asset) => this.slotsOf(asset)));
  }

  isLoaded(asset: Asset): boolean {
    return !this.absenceOf(asset) && this.slotsOf(asset).every((slot) => slot.value);
  }

  errorOf(asset: Asset): Error | undefined {
    return this.absenceOf(asset) ?? this.slotsOf(asset).find((slot) => slot.error)?.error;
  }

  private absenceOf({ id, name }: Asset): InputError | undefined {
    const entry = this.entries.get(id);
    if (entry && !entry.missing) return undefined;
    return new InputError(`"${name}" was exported without its image`, this.file.name);
  }

  private slotsOf(asset: Asset): Slot[] {
    return (this.entries.get(asset.id)?.frames ?? []).flatMap((row) => this.pages[row[5]] ?? []);
  }
}
