import type { Droppable } from '@shared/assets/artBudget';
import { cutKey, hasSource, sourcesOf, type Asset, type SourceFrame } from '@shared/assets/asset';
import { FileSprites } from '@shared/assets/fileSprites';
import type { Sprite, SpriteSource } from '@shared/assets/sprite';
import { getOrCreate } from '@shared/collections';
import { Emitter } from '@shared/emitter';

/** A frame of more pixels than this is reduced in the main process. */
const MOST_PIXELS = 256 * 256;

/** Reduces frames of one file. It gives nothing for one that the file lacks. */
export type ThumbnailReader = (
  frames: readonly SourceFrame[],
) => Promise<readonly (Sprite | undefined)[]>;

interface Thumbnail extends Droppable {
  readonly frame: SourceFrame;
  bytes: number;
  /** The last one stays while a new one is made. */
  sprite?: Sprite;
  state: 'due' | 'asked' | 'made' | 'failed';
}

/** Sprites for small pictures. Showing one never keeps a large image, or a whole sheet, in memory. */
export class Thumbnails implements SpriteSource {
  /** Tells the file whose thumbnails would now differ. */
  readonly changed = new Emitter<string>();
  private readonly byFile = new Map<string, Map<string, Thumbnail>>();
  private readonly queue = new Set<Thumbnail>();
  private isReading = false;

  constructor(
    private readonly sprites: FileSprites,
    private readonly read: ThumbnailReader,
  ) {
    sprites.replaced.subscribe((file) => {
      for (const thumbnail of this.byFile.get(file)?.values() ?? []) thumbnail.state = 'due';
      this.changed.emit(file);
    });
    sprites.changed.subscribe((file) => this.changed.emit(file));
  }

  sprite(asset: Asset, index: number): Sprite | undefined {
    const frame = asset.frames[index];
    if (!hasSource(frame)) return undefined;
    if (frame.pieces) return this.sprites.sprite(asset, index);
    const thumbnail = this.thumbnailOf(frame);
    const { budget } = this.sprites;
    budget.noteAsked(thumbnail);
    const isLarge = frame.width * frame.height > MOST_PIXELS;
    if (thumbnail.state === 'due' && isLarge) this.ask(thumbnail);
    else if (thumbnail.state === 'due' || thumbnail.state === 'failed') {
      // After a failure the page reads the file itself, and so learns what is wrong with it.
      budget.borrowing(() => {
        if (!this.sprites.isLoading(frame.file))
          this.settle(thumbnail, this.sprites.sprite(asset, index));
      });
    }
    return thumbnail.sprite;
  }

  load(asset: Asset): Promise<void> {
    return this.sprites.load(asset);
  }

  /** Whether a frame that was asked for has nothing to show yet, not even the placeholder. */
  isLoading(frame: SourceFrame): boolean {
    if (frame.pieces) return sourcesOf(frame).some(({ file }) => this.sprites.isLoading(file));
    const { sprite, state } = this.thumbnailOf(frame);
    return !sprite && state !== 'made';
  }

  private thumbnailOf(frame: SourceFrame): Thumbnail {
    const ofFile = getOrCreate(this.byFile, frame.file, () => new Map<string, Thumbnail>());
    const key = cutKey(frame);
    return getOrCreate(ofFile, key, () => ({
      frame,
      bytes: 0,
      state: 'due',
      drop: () => ofFile.delete(key),
    }));
  }

  private settle(thumbnail: Thumbnail, sprite: Sprite | undefined): void {
    Object.assign(thumbnail, { sprite, bytes: sprite?.image.data.length ?? 0, state: 'made' });
    this.sprites.budget.noteArrived(thumbnail);
  }

  private ask(thumbnail: Thumbnail): void {
    thumbnail.state = 'asked';
    this.queue.add(thumbnail);
    if (this.isReading) return;
    this.isReading = true;
    queueMicrotask(() => void this.readQueue());
  }

  /** One file at a time, so that what has scrolled out of sight meanwhile is never decoded. */
  private async readQueue(): Promise<void> {
    for (const next of this.queue) {
      if (!this.sprites.budget.isShown(next)) {
        this.queue.delete(next);
        next.state = 'due';
        continue;
      }
      const { file } = next.frame;
      const batch = [...this.queue].filter(({ frame }) => frame.file === file);
      for (const thumbnail of batch) this.queue.delete(thumbnail);
      const sprites = await this.read(batch.map(({ frame }) => frame)).catch(() => undefined);
      batch.forEach((thumbnail, index) => {
        // Its file changed while it was being read.
        if (thumbnail.state !== 'asked' || this.queue.has(thumbnail)) return;
        if (sprites) this.settle(thumbnail, sprites[index]);
        else thumbnail.state = 'failed';
      });
      this.changed.emit(file);
    }
    this.isReading = false;
  }
}
