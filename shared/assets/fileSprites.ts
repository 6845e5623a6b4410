import { getOrCreate } from '../collections';
import { Emitter } from '../emitter';
import { inFile, type InputError } from '../errors';
import type { Image } from '../image/image';
import { ArtBudget, type Droppable } from './artBudget';
import { hasSource, sourcesOf, type Asset, type Frame, type SourceFrame } from './asset';
import { cutFrame, drawFrame } from './cutFrame';
import { wholeSprite, type Sprite, type SpriteSource } from './sprite';

/** Decodes a project's source file into its pages. */
export type ImageReader = (file: string) => Promise<readonly Image[]>;

interface SourceFile extends Droppable {
  bytes: number;
  pages?: readonly Image[];
  error?: InputError;
  reading?: Promise<void>;
  sprites: WeakMap<Frame, Sprite>;
}

/** Sprites cut on demand from a project's source files. */
export class FileSprites implements SpriteSource {
  /** Tells the file whose pixels, or whose error, have just arrived. */
  readonly changed = new Emitter<string>();
  /** Tells a file that is not as it was, so that whatever was made from it is out of date. */
  readonly replaced = new Emitter<string>();
  private readonly files = new Map<string, SourceFile>();
  private built = new WeakMap<Frame, Sprite>();

  constructor(
    private readonly read: ImageReader,
    readonly budget = new ArtBudget(Infinity),
  ) {
    this.replaced.subscribe(() => (this.built = new WeakMap()));
  }

  sprite(asset: Asset, index: number): Sprite | undefined {
    const frame = asset.frames[index];
    if (!hasSource(frame)) return undefined;
    if (frame.pieces) return this.builtSprite(frame);
    const { pages, sprites } = this.open(frame.file);
    if (!pages?.[frame.page ?? 0]) return undefined;
    return getOrCreate(sprites, frame, () => wholeSprite(cutFrame(pages, frame)));
  }

  async load(asset: Asset): Promise<void> {
    await Promise.all(
      asset.frames
        .filter(hasSource)
        .flatMap(sourcesOf)
        .map(({ file }) => this.loadPages(file)),
    );
  }

  /** A file's pages if they are here. Otherwise they start to load. */
  pages(file: string): readonly Image[] | undefined {
    return this.open(file).pages;
  }

  /** A file's pages if they are here, loading nothing. */
  held(file: string): readonly Image[] | undefined {
    return this.files.get(file)?.pages;
  }

  async loadPages(file: string): Promise<readonly Image[]> {
    const source = this.open(file);
    let awaited: Promise<void> | undefined;
    while (awaited !== source.reading) await (awaited = source.reading);
    if (!source.pages) throw source.error;
    return source.pages;
  }

  /** Neither here yet nor failed. Asking starts it loading. */
  isLoading(file: string): boolean {
    return !this.pages(file) && !this.errorOf(file);
  }

  /** Whether a file of the asset is being read, with nothing to show meanwhile. */
  isOnItsWay({ frames }: Asset): boolean {
    return frames
      .filter(hasSource)
      .flatMap(sourcesOf)
      .some(({ file }) => this.files.has(file) && this.isLoading(file));
  }

  /** Counts as asking for a file that is here, but loads none. */
  keep(file: string): void {
    if (this.files.has(file)) this.open(file);
  }

  /** Why the latest read of a file failed, if it did. */
  errorOf(file: string): InputError | undefined {
    return this.files.get(file)?.error;
  }

  /** Reads a file again. The last good pixels stay meanwhile, and stay if it is half written. */
  reload(file: string): void {
    const source = this.files.get(file);
    if (source) this.startReading(file, source);
    else this.replaced.emit(file);
  }

  /** Drops the pixels of a file that is gone, so that it shows as a placeholder. */
  forget(file: string): void {
    this.files.delete(file);
    this.replaced.emit(file);
    this.changed.emit(file);
  }

  private builtSprite(frame: SourceFrame): Sprite | undefined {
    const absent = sourcesOf(frame).filter(({ file, page }) => !this.pages(file)?.[page ?? 0]);
    if (absent.length > 0) return undefined;
    return getOrCreate(this.built, frame, () =>
      wholeSprite(drawFrame((file) => this.pages(file)!, frame)),
    );
  }

  private open(file: string): SourceFile {
    const source: SourceFile = getOrCreate(this.files, file, () =>
      this.startReading(file, {
        sprites: new WeakMap(),
        bytes: 0,
        drop: () => this.files.get(file) === source && this.files.delete(file),
      }),
    );
    this.budget.noteAsked(source);
    return source;
  }

  private startReading(file: string, source: SourceFile): SourceFile {
    const isAgain = source.reading !== undefined;
    const settle = (outcome: Partial<SourceFile>): void => {
      if (source.reading !== reading) return;
      Object.assign(source, outcome);
      source.bytes = (source.pages ?? []).reduce((sum, { data }) => sum + data.length, 0);
      this.budget.noteArrived(source);
      if (isAgain) this.replaced.emit(file);
      this.changed.emit(file);
    };
    const reading: Promise<void> = this.read(file).then(
      (pages) => settle({ pages, error: undefined, sprites: new WeakMap() }),
      (error: unknown) => settle({ error: inFile(file, error) }),
    );
    source.reading = reading;
    return source;
  }
}
