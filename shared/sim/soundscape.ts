// What is to be heard in a game. Playing it is another matter.
import type { Asset } from '../assets/asset';
import { getOrCreate, own } from '../collections';
import { fieldOf } from '../logic/rules';
import { contains, type Place, type Point } from '../math/geometry';
import { clamp } from '../math/numbers';
import { areaOf, type Entity } from '../world/entity';
import type { FieldDefinition, FieldValues } from '../world/fields';
import { behaviourOf, kindOf } from '../world/kinds';
import { entitiesOf, type GameWorld, type WorldSource } from '../world/source';
import type { Cue } from './cues';
import { lengthOf } from './vectors';

/** A sound as the listener hears it. */
export interface Heard {
  readonly asset: Asset;
  /** Multiplies its samples. The sound's own volume is in it. */
  readonly gain: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan: number;
}

export interface HeardOnce extends Heard {
  /** Multiplies its speed, and so its pitch. */
  readonly rate: number;
}

export interface HeardLoop extends Heard {
  /** The name of the field that asks for it, or the id of the entity. */
  readonly from: string;
}

/** In tiles: how far a cue carries, and how far to the side a sound lies furthest over. */
const CUE_RANGE = 24;
const PAN_REACH = 8;
const WIDEST_PAN = 0.8;
const MOST_PLACED = 16;

function heardFrom(asset: Asset, at: Point, listener: Point, range: number, volume = 1): Heard {
  const [dx, dy] = [at.x - listener.x, at.y - listener.y];
  const nearness = Math.max(0, 1 - lengthOf(dx, dy) / range);
  const gain = (asset.sound?.volume ?? 1) * volume * nearness ** 2;
  return { asset, gain, pan: clamp(dx / PAN_REACH, -1, 1) * WIDEST_PAN };
}

export function variedRate({ sound }: Asset, random: () => number): number {
  return 2 ** (((sound?.pitchVariation ?? 0) * (2 * random() - 1)) / 12);
}

/** Answers cues. Sounds that tie take turns at random, and none plays twice running. */
export class SoundPicker {
  private readonly last = new Map<string, string>();

  constructor(private readonly random: () => number = Math.random) {}

  pick({ library }: WorldSource, cue: Cue, listener: Point): HeardOnce | undefined {
    const ties = library.media('sound').ties(cue);
    const fresh = ties.length > 1 ? ties.filter(({ id }) => id !== this.last.get(cue.type)) : ties;
    const asset = fresh[Math.floor(this.random() * fresh.length)];
    if (!asset) return undefined;
    this.last.set(cue.type, asset.id);
    return { ...heardFrom(asset, cue, listener, CUE_RANGE), rate: variedRate(asset, this.random) };
  }
}

const floorLists = new WeakMap<object, WeakMap<object, Map<string, Entity[]>>>();

/** A floor's rooms and placed sounds, found again only after an edit. */
function sourcesOn(world: WorldSource, z: number): Entity[] {
  const byKinds = getOrCreate(floorLists, world.entities, () => new WeakMap());
  const byFloor = getOrCreate(byKinds, world.settings.kinds, () => new Map<string, Entity[]>());
  return getOrCreate(byFloor, world.floor(z)?.id ?? '', () =>
    entitiesOf(world, z).filter((entity) =>
      ['room', 'sound'].includes(behaviourOf(world.settings, entity) ?? ''),
    ),
  );
}

type Holder = readonly [
  fields: readonly FieldDefinition[] | undefined,
  values: FieldValues | undefined,
];

/** From the widest to the narrowest: the map, the floor, and the rooms that the listener is in. */
function holdersAround(world: WorldSource | GameWorld, listener: Place): Holder[] {
  const { settings } = world;
  const rooms = sourcesOn(world, listener.z).flatMap((entity) => {
    const kind = kindOf(settings, entity.kind)!;
    const area = kind.plays === 'room' && areaOf(kind, entity);
    if (!area || !contains(area, listener.x, listener.y)) return [];
    return { size: area.width * area.height, holder: [kind.fields, entity.fields] as const };
  });
  return [
    [settings.fields?.map, 'map' in world ? world.map.fields : undefined],
    [settings.fields?.floor, world.floor(listener.z)?.fields],
    ...rooms.sort((a, b) => b.size - a.size).map(({ holder }) => holder),
  ];
}

function placedLoops(world: WorldSource, listener: Place): HeardLoop[] {
  const sounds = world.library.media('sound');
  const loops = sourcesOn(world, listener.z).flatMap((entity) => {
    const kind = kindOf(world.settings, entity.kind)!;
    const asset = kind.plays === 'sound' && sounds.get(String(fieldOf(kind, entity, 'sound')));
    if (!asset) return [];
    const [range, volume] = ['range', 'volume'].map((name) => Number(fieldOf(kind, entity, name)));
    const heard = heardFrom(asset, entity, listener, range!, clamp(volume!, 0, 2));
    return heard.gain > 0 ? { ...heard, from: entity.id } : [];
  });
  return loops.sort((a, b) => b.gain - a.gain).slice(0, MOST_PLACED);
}

/** The music, the ambience and the placed sounds at a place. A field that is empty leaves the wider one's. */
export function loopsAt(world: WorldSource, listener: Place): HeardLoop[] {
  const sounds = world.library.media('sound');
  const byField = new Map<string, HeardLoop>();
  for (const [fields = [], values = {}] of holdersAround(world, listener)) {
    for (const { name, media, default: usual } of fields) {
      const asset = media === 'sound' && sounds.get(String(own(values, name) ?? usual));
      if (asset) byField.set(name, { asset, from: name, gain: asset.sound?.volume ?? 1, pan: 0 });
    }
  }
  return [...byField.values(), ...placedLoops(world, listener)];
}
