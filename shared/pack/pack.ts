import type { Asset } from '../assets/asset';
import { partsOf, type Pose } from '../assets/characters';
import type { Query } from '../assets/query';
import type { SoundSource } from '../assets/sound';
import type { SpriteSource } from '../assets/sprite';
import { AT_REST, entityParts, lookParts, restingPose } from '../draw/entities';
import type { Unsubscribe } from '../emitter';
import { InputError } from '../errors';
import { linkAt } from '../logic/links';
import type { Place, Rect } from '../math/geometry';
import type { Outline } from '../sim/outline';
import { groundBounds } from '../world/bounds';
import type { Condition } from '../world/condition';
import { fieldsOf, type Entity } from '../world/entity';
import { findHeroStart, kindOf } from '../world/kinds';
import type { GameMap } from '../world/map';
import { entitiesOf, findMap, type GameWorld, type Scene } from '../world/source';
import { terrainTable, type TerrainRow } from '../world/terrain';
import { handleOf, type AssetHandle } from './assetHandle';
import { bufferSource, type ByteSource } from './byteSource';
import { cellIn, type Cell } from './cell';
import { HttpSource } from './httpSource';
import { liveLink } from './liveLink';
import type { EntityOf, GameNames, QueryOf } from './names';
import { PackContent, type PackOptions } from './packContent';
import { PackFile } from './packFile';
import { OpenPack, type PackWorld } from './packWorld';

/** A string is a URL. */
export type PackInput = Uint8Array | ArrayBuffer | string | URL | ByteSource;

/** The cell that a stair or a portal leads to, and the name of its map. */
export interface Destination<G extends GameNames = GameNames> extends Place {
  readonly map: G['map'];
  /** What a portal asks of the game's variables. */
  readonly needs: Condition;
}

export interface PackStats {
  /** The size of the file. */
  readonly bytes: number;
  /** Asked of the source so far. */
  readonly bytesRead: number;
  /** Held in atlas pages and map regions. */
  readonly memoryUsed: number;
}

/**
 * An open pack, seen in one map: the first, unless it came from `inMap`. It is a `Scene`, so it can be
 * drawn and simulated as it is.
 */
export interface Pack<G extends GameNames = GameNames> extends Scene {
  readonly world: GameWorld;
  /** In their order. The game starts in the first. */
  readonly maps: readonly GameMap[];
  readonly sprites: SpriteSource;
  readonly sounds: SoundSource;
  readonly stats: PackStats;
  /** The same pack and its memory, seen in the map of an id, or of a name in any letter case. */
  inMap(nameOrId: G['map']): Pack<G>;
  /** The best asset for a query, if its type has any. */
  match(query: QueryOf<G>): AssetHandle | undefined;
  /** The art of a character, a type or an entity in a pose, in drawing order. */
  parts(
    of: G['look'] | Entity,
    pose?: Partial<Pick<Pose, 'facing' | 'state'>> & { readonly tags?: G['tags'] },
  ): AssetHandle[];
  /** By id, or by name in any letter case. */
  asset(nameOrId: string): AssetHandle | undefined;
  /** Loads all of the hero's art, ahead of any prefetch. */
  prefetchHero(): Promise<void>;
  /** Loads whole types in the background. It never rejects. */
  prefetch(types: readonly G['type'][]): Promise<void>;
  /** Undefined until the cell's region has loaded, which this starts. */
  cell(x: number, y: number, z: number): Cell | undefined;
  /** The name and traits of a cell's terrain. */
  terrain(value: number): TerrainRow;
  /** One floor's, or the whole map's. */
  entities(z?: number): Promise<EntityOf<G>[]>;
  /** The map's hero start, whatever its kind is called. */
  start(): Promise<EntityOf<G> | undefined>;
  /** Every field of an entity, with its kind's defaults filled in. */
  fields<Kind extends string>(entity: Entity & { readonly kind: Kind }): G['kinds'][Kind];
  /** Undefined for a cell that holds no stair or portal, or one that leads nowhere. */
  destination(x: number, y: number, z: number): Promise<Destination<G> | undefined>;
  /** The cells that hold a floor's terrain and tiles. It loads the whole floor. */
  bounds(z: number): Promise<Rect | undefined>;
  /** The collision outlines of the regions that an area touches, or of the whole floor. */
  outlines(z: number, area?: Rect): Promise<Outline[]>;
  /**
   * Changes over to a newer export, under a running game: from the same path or URL, unless another
   * input is given. Resolves to whether it differed. If it rejects, the pack stays as it was.
   */
  reload(input?: PackInput): Promise<boolean>;
  /** The listener hears of each `reload` that changed the pack. */
  onChange(listener: () => void): Unsubscribe;
  close(): Promise<void>;
}

export function sourceOf(input: PackInput): ByteSource {
  if (typeof input === 'string' || input instanceof URL) return new HttpSource(String(input));
  if ('read' in input) return input;
  return bufferSource(ArrayBuffer.isView(input) ? input : new Uint8Array(input));
}

type Lifetime = Pick<Pack, 'reload' | 'close'>;

function packOf(pack: OpenPack, world: PackWorld, lifetime: Lifetime): Pack {
  const handle = (asset?: Asset): AssetHandle | undefined => asset && handleOf(asset, pack);
  const ofTypes = (types: readonly string[]): Asset[] =>
    types.flatMap((type) => world.library.ofType(type));
  return {
    ...lifetime,
    world,
    sprites: pack,
    sounds: pack,
    get maps() {
      return world.maps;
    },
    get stats() {
      const { file, store } = pack.content;
      return { bytes: file.size, bytesRead: file.bytesRead, memoryUsed: store.used };
    },
    inMap: (nameOrId) => {
      const map = findMap(world, nameOrId) ?? world.maps.find(({ id }) => id === nameOrId);
      if (map) return packOf(pack, world.inMap(map.id), lifetime);
      const names = world.maps.map(({ name }) => name).join(', ');
      throw new InputError(
        `there is no map "${nameOrId}"; the maps are: ${names}`,
        pack.content.file.name,
      );
    },
    match: (query) => handle(world.library.match(query as Query)),
    parts: (of, given) => {
      const rest = typeof of === 'string' ? AT_REST : restingPose(world, of);
      const pose = { ...rest, ...given, tags: { ...rest.tags, ...given?.tags } } as Pose;
      const parts =
        typeof of === 'string'
          ? lookParts(world, { look: of }, pose)
          : entityParts(world, of, pose);
      return parts.flatMap(({ asset }) => handle(asset) ?? []);
    },
    asset: (nameOrId) => handle(world.library.find(nameOrId)),
    prefetchHero: () =>
      pack.content.sprites.loadAll(
        ofTypes(partsOf(world.settings.characters, 'hero').map(({ type }) => type)),
      ),
    prefetch: (types) => pack.content.sprites.prefetch(ofTypes(types)),
    cell: (x, y, z) => cellIn(world, Math.floor(x), Math.floor(y), z),
    terrain: (value) => terrainTable(world.settings).at(value),
    entities: async (z) => {
      await world.loadEntities();
      return entitiesOf(world, z);
    },
    start: () => world.loadEntities().then(() => findHeroStart(world)),
    fields: (entity) => fieldsOf(kindOf(world.settings, entity.kind), entity),
    destination: async (x, y, z) => {
      const link = await linkAt(world, { x, y, z });
      return link && { ...link, map: world.inMap(link.map).map.name };
    },
    bounds: async (z) => {
      await world.load(z);
      return groundBounds(world, z);
    },
    outlines: (z, area) => world.stack.outlines(z, area),
    onChange: pack.changed.subscribe,
  };
}

/** `openPack`, for a platform with its own way to open an input. */
export async function openPackBy<G extends GameNames>(
  open: (input: PackInput) => ByteSource | Promise<ByteSource>,
  first: PackInput,
  options: PackOptions = {},
): Promise<Pack<G>> {
  if (!((options.memoryBudget ?? 0) >= 0)) throw new InputError('memoryBudget must be 0 or more');
  const pack = new OpenPack(
    new PackContent(await PackFile.open(await open(first)), options),
    options,
  );
  const isAddress = typeof first === 'string' || first instanceof URL;
  const reload = async (input = isAddress ? first : undefined): Promise<boolean> => {
    if (input !== undefined) return pack.reload(() => open(input));
    throw new InputError(
      'it was not opened from a path or a URL, so reload needs the new pack',
      pack.content.file.name,
    );
  };
  const follow = (): void => void reload().catch(options.onError ?? console.error);
  if (isAddress) liveLink()?.add(follow);
  const close = (): Promise<void> => {
    liveLink()?.delete(follow);
    return pack.close();
  };
  return packOf(pack, pack.world(pack.content.maps[0]!.id), {
    reload,
    close,
  }) as unknown as Pack<G>;
}

/** Reads the header and the index. All else loads when it is asked for. */
export function openPack<G extends GameNames = GameNames>(
  input: PackInput,
  options?: PackOptions,
): Promise<Pack<G>> {
  return openPackBy(sourceOf, input, options);
}
