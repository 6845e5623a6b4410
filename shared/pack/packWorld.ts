// A game holds these for as long as it runs. They show whichever export was loaded last.
import type { Asset } from '../assets/asset';
import type { Library } from '../assets/library';
import type { SoundFile, SoundSource } from '../assets/sound';
import type { Sprite, SpriteSource } from '../assets/sprite';
import { getOrCreate } from '../collections';
import { Emitter } from '../emitter';
import { InputError } from '../errors';
import type { Rect } from '../math/geometry';
import type { Grid } from '../world/chunk';
import type { Entity } from '../world/entity';
import type { Floor } from '../world/floor';
import type { GameMap } from '../world/map';
import type { Settings } from '../world/settings';
import type { GameWorld } from '../world/source';
import type { ByteSource } from './byteSource';
import { PackContent, type PackOptions, type PackStack } from './packContent';
import { PackFile } from './packFile';

export class OpenPack implements SpriteSource, SoundSource {
  readonly changed = new Emitter();
  private readonly worlds = new Map<string, PackWorld>();
  private closed = false;
  private reloading: Promise<unknown> = Promise.resolve();

  constructor(
    public content: PackContent,
    private readonly options: PackOptions,
  ) {}

  /** Always the same object for a map. */
  world(mapId: string): PackWorld {
    const { id } = this.content.stack(mapId).map;
    return getOrCreate(this.worlds, id, () => new PackWorld(this, id));
  }

  sprite(asset: Asset, frame: number): Sprite | undefined {
    return this.content.sprites.sprite(asset, frame);
  }

  load(asset: Asset): Promise<void> {
    return this.content.sprites.load(asset);
  }

  fileOf({ id }: Pick<Asset, 'id'>): SoundFile {
    const { sounds, file } = this.content;
    const refuse = (): Promise<never> =>
      Promise.reject(new InputError(`there is no sound with the id "${id}"`, file.name));
    return sounds.get(id) ?? { read: refuse };
  }

  /** One at a time, so that the last to be asked for wins. */
  reload(open: () => ByteSource | Promise<ByteSource>): Promise<boolean> {
    const done = this.reloading.then(async () => this.changeTo(await PackFile.open(await open())));
    this.reloading = done.catch(() => undefined);
    return done;
  }

  close(): Promise<void> {
    this.closed = true;
    return this.content.file.close();
  }

  private async changeTo(file: PackFile): Promise<boolean> {
    const earlier = this.content;
    try {
      if (file.isSameAs(earlier.file)) return false;
      const content = new PackContent(file, this.options);
      await content.catchUp(earlier);
      if (this.closed) return false;
      this.content = content;
      this.changed.emit();
      return true;
    } finally {
      await (this.content.file === file ? earlier.file : file).close();
    }
  }
}

/** One map of a pack. */
export class PackWorld implements GameWorld {
  constructor(
    private readonly pack: OpenPack,
    private readonly mapId: string,
  ) {}

  get stack(): PackStack {
    return this.pack.content.stack(this.mapId);
  }

  get settings(): Settings {
    return this.pack.content.settings;
  }

  get library(): Library {
    return this.pack.content.library;
  }

  get maps(): readonly GameMap[] {
    return this.pack.content.maps;
  }

  get entities(): ReadonlyMap<string, Entity> {
    return this.pack.content.entities;
  }

  get map(): GameMap {
    return this.stack.map;
  }

  get floors(): readonly Floor[] {
    return this.stack.floors;
  }

  get palette(): GameWorld['palette'] {
    return this.stack.palette;
  }

  inMap(id: string): PackWorld {
    return this.pack.world(id);
  }

  floor(z: number): Floor | undefined {
    return this.stack.floor(z);
  }

  grid(z: number, plane: string): Grid {
    return this.stack.grid(z, plane);
  }

  ready(z: number, area: Rect): boolean {
    return this.stack.ready(z, area);
  }

  load(z: number, area?: Rect): Promise<void> {
    return this.stack.load(z, area);
  }

  loadEntities(): Promise<void> {
    return this.pack.content.loadEntities();
  }
}
