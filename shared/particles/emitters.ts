import type { Asset } from '../assets/asset';
import type { Effect } from '../assets/effect';
import type { Query } from '../assets/query';
import { getOrCreate } from '../collections';
import { restingPose } from '../draw/entities';
import { fieldOf } from '../logic/rules';
import { FACING_DOWN } from '../math/angle';
import { grow, overlaps, type Rect } from '../math/geometry';
import { hashText } from '../math/random';
import { chunkKeyAt, chunkKeysIn, CHUNK_SIZE } from '../world/chunk';
import { areaOf, type Entity } from '../world/entity';
import { behaviourOf, kindOf } from '../world/kinds';
import { entitiesOf, type WorldSource } from '../world/source';
import { reachOf, type Source } from './motion';

/** The type that an emitter asks for until it is given an effect. */
export const EMITTER_TYPE = 'emitter';

/** An effect at a place. `reach` is all that its particles can cover, in tiles. */
export interface Playing extends Source {
  readonly effect: Effect;
  readonly reach: Rect;
}

export interface PlacedEmitter extends Playing {
  readonly entity: Entity;
}

export function playing(effect: Effect, source: Source): Playing {
  const { x, y, width, height } = reachOf(effect);
  const { width: across = 0, height: down = 0 } = source.size ?? {};
  const reach = {
    x: source.x + x - across / 2,
    y: source.y + y - down / 2,
    width: width + across,
    height: height + down,
  };
  return { ...source, effect, reach };
}

/** What an emitter with no effect chosen asks for. */
export function emitterQuery(world: WorldSource, entity: Entity): Query {
  return { type: EMITTER_TYPE, tags: restingPose(world, entity).tags };
}

/** The one that it names, or else the best match for its kind's tags. None for any other entity. */
export function effectOfEmitter(world: WorldSource, entity: Entity): Asset | undefined {
  const kind = kindOf(world.settings, entity.kind);
  if (kind?.plays !== 'emitter') return undefined;
  const effects = world.library.media('effect');
  const chosen = fieldOf(kind, entity, 'effect');
  if (typeof chosen === 'string') return effects.get(chosen);
  return effects.match(emitterQuery(world, entity));
}

export function placedEmitter(world: WorldSource, entity: Entity): PlacedEmitter | undefined {
  const { settings } = world;
  const effect = effectOfEmitter(world, entity)?.effect;
  if (!effect) return undefined;
  const { id, x, y, facing } = entity;
  const size = areaOf(kindOf(settings, entity.kind), entity);
  const source = { x, y, size, seed: hashText(id, settings.seed), turn: facing - FACING_DOWN };
  return { ...playing(effect, source), entity };
}

/** One floor's emitters, filed by chunk so that only near ones cost time. */
class FloorEmitters {
  private readonly byChunk = new Map<number, PlacedEmitter[]>();
  /** Those that reach further than a chunk. */
  private readonly wide: PlacedEmitter[] = [];

  constructor(world: WorldSource, z: number) {
    for (const entity of entitiesOf(world, z)) {
      const emitter =
        behaviourOf(world.settings, entity) === 'emitter' && placedEmitter(world, entity);
      if (!emitter) continue;
      const { x, y, width, height } = emitter.reach;
      if (Math.max(width, height) > CHUNK_SIZE) this.wide.push(emitter);
      else
        getOrCreate(this.byChunk, chunkKeyAt(Math.floor(x), Math.floor(y)), () => []).push(emitter);
    }
  }

  within(area: Rect): PlacedEmitter[] {
    const keys = this.byChunk.size > 0 ? [...chunkKeysIn(grow(area, CHUNK_SIZE))] : [];
    return [...this.wide, ...keys.flatMap((key) => this.byChunk.get(key) ?? [])]
      .filter(({ reach }) => overlaps(reach, area))
      .sort((a, b) => a.y - b.y || a.seed - b.seed);
  }
}

interface Filed extends Pick<WorldSource, 'entities' | 'library' | 'settings'> {
  readonly floors: Map<string | undefined, FloorEmitters>;
}

const filed = new WeakMap<WorldSource, Filed>();

/** The emitters whose particles can show in an area of cells, the further ones first. */
export function emittersIn(world: WorldSource, z: number, area: Rect): PlacedEmitter[] {
  const { entities, library, settings } = world;
  if (library.media('effect').assets.length === 0) return [];
  let known = filed.get(world);
  if (known?.entities !== entities || known.library !== library || known.settings !== settings)
    filed.set(world, (known = { entities, library, settings, floors: new Map() }));
  return getOrCreate(known.floors, world.floor(z)?.id, () => new FloorEmitters(world, z)).within(
    area,
  );
}
