import { compareText, getOrCreate, groupBy } from '../collections';
import { contains, type Place, type Rect } from '../math/geometry';
import type { Condition } from '../world/condition';
import { cellsOf, type Behaviour, type Entity } from '../world/entity';
import { isEditorOnly, kindOf } from '../world/kinds';
import { MAIN_MAP } from '../world/map';
import type { Settings } from '../world/settings';
import { terrainAt, type GameWorld, type WorldSource } from '../world/source';
import { terrainTable, type TerrainRow, type TerrainTable } from '../world/terrain';
import { variableNamed } from '../world/variables';
import { playOf, type Play } from './plays';
import { topSpeed } from './rules';
import { Slots, type Test, type Write } from './slots';

/** A cell of the map of an id. */
export interface Spot extends Place {
  readonly map: string;
}

/** An entity with its play, whose variables have become slots. */
export interface Thing extends Play {
  readonly entity: Entity;
  readonly behaviour: Behaviour | undefined;
  /** The cell of its centre. */
  readonly home: Spot;
  readonly cells: Rect;
  readonly needs: readonly Test[];
  readonly does: readonly Write[];
  /** Holds 1 once it is done or while it is pressed, or how far a block is from home. */
  readonly slot: number;
}

/** The things of one floor, in the order of their ids. */
export interface FloorThings {
  readonly all: readonly Thing[];
  readonly blocks: readonly Thing[];
  readonly areas: readonly Thing[];
  readonly byCell: ReadonlyMap<string, readonly Thing[]>;
}

const NONE: readonly never[] = [];

export function spotKey({ map, x, y, z }: Spot): string {
  return `${map} ${z} ${x} ${y}`;
}

export function sameFloor(a: Spot, b: Spot): boolean {
  return a.z === b.z && a.map === b.map;
}

export function covers({ home, cells }: Thing, spot: Spot): boolean {
  return sameFloor(home, spot) && contains(cells, spot.x, spot.y);
}

function hasMaps(world: WorldSource): world is GameWorld {
  return 'inMap' in world;
}

export function mapIdIn(world: WorldSource): string {
  return hasMaps(world) ? world.map.id : MAIN_MAP;
}

/** A whole game's rules and where they lie. Make a new one when its entities, floors or settings change. */
export class Rulebook {
  readonly settings: Settings;
  readonly table: TerrainTable;
  /** The hero's top speed. */
  readonly top: number;
  /** By map id, in the maps' order. */
  readonly worlds: ReadonlyMap<string, WorldSource>;
  readonly entities: WorldSource['entities'];
  private readonly mapOfFloor = new Map<string | undefined, string>([[undefined, MAIN_MAP]]);
  private readonly placed: ReadonlyMap<string, Entity[]>;
  private readonly floors = new Map<string, FloorThings>();
  private readonly things = new Map<string, Thing | undefined>();

  /** `instead` gives an entity another play than its own, or none. */
  constructor(
    world: WorldSource,
    readonly slots = new Slots(),
    private readonly instead?: (entity: Entity, play: Play | undefined) => Play | undefined,
  ) {
    ({ settings: this.settings, entities: this.entities } = world);
    this.table = terrainTable(this.settings);
    this.top = topSpeed(this.settings.game);
    this.worlds = new Map(
      hasMaps(world) ? world.maps.map(({ id }) => [id, world.inMap(id)]) : [[MAIN_MAP, world]],
    );
    for (const [map, { floors }] of this.worlds)
      for (const { id } of floors) this.mapOfFloor.set(id, map);
    this.placed = groupBy(
      this.entities.values(),
      ({ floor, z }) => `${this.mapOfFloor.get(floor)} ${z}`,
    );
  }

  /** Undefined for one whose floor is gone. */
  spotOf(entity: Entity): Spot | undefined {
    const map = this.mapOfFloor.get(entity.floor);
    return map === undefined
      ? undefined
      : { map, x: Math.floor(entity.x), y: Math.floor(entity.y), z: entity.z };
  }

  terrainAt({ map, x, y, z }: Spot): number {
    return terrainAt(this.worlds.get(map)!, x, y, z);
  }

  rowAt(spot: Spot): TerrainRow {
    return this.table.at(this.terrainAt(spot));
  }

  slotOf(name: string, map: string): number {
    return this.slots.of(variableNamed(this.settings, name)?.perMap ? `${name}@${map}` : name);
  }

  testsOf(condition: Condition, map: string): Test[] {
    return condition.map(({ name, least, most }) => ({
      name,
      slot: this.slotOf(name, map),
      least,
      most,
    }));
  }

  thing(id: string): Thing | undefined {
    if (!this.things.has(id)) this.things.set(id, this.read(this.entities.get(id)));
    return this.things.get(id);
  }

  /** Those of the entities that play as one of some behaviours, in any map. */
  thingsPlaying(...behaviours: Behaviour[]): Thing[] {
    const plays = ({ kind }: Entity): boolean =>
      behaviours.includes(kindOf(this.settings, kind)?.plays as Behaviour);
    return this.thingsOf([...this.entities.values()].filter(plays));
  }

  thingsOn({ map, z }: Pick<Spot, 'map' | 'z'>): FloorThings {
    const floor = `${map} ${z}`;
    return getOrCreate(this.floors, floor, () => {
      const all = this.thingsOf(this.placed.get(floor) ?? NONE);
      const {
        blocks = NONE,
        areas = NONE,
        single = NONE,
      } = Object.fromEntries(
        groupBy(all, ({ bars, cells }) =>
          bars === 'as-block' ? 'blocks' : cells.width * cells.height > 1 ? 'areas' : 'single',
        ),
      );
      return {
        all,
        blocks,
        areas,
        byCell: groupBy(single, ({ cells }) => `${cells.x} ${cells.y}`),
      };
    });
  }

  /** Blocks move, and are left out. */
  thingsAt(spot: Spot): readonly Thing[] {
    const { byCell, areas } = this.thingsOn(spot);
    const single = byCell.get(`${spot.x} ${spot.y}`) ?? NONE;
    const wide = areas.filter(({ cells }) => contains(cells, spot.x, spot.y));
    return wide.length > 0 ? [...wide, ...single] : single;
  }

  /** Where a portal leads, if its target is in the game. */
  destinationOf({ to }: Thing): Spot | undefined {
    const target = to === undefined ? undefined : this.entities.get(to);
    return target && !isEditorOnly(this.settings, target) ? this.spotOf(target) : undefined;
  }

  private thingsOf(entities: readonly Entity[]): Thing[] {
    const things = entities.flatMap(({ id }) => this.thing(id) ?? []);
    return things.sort((a, b) => compareText(a.entity.id, b.entity.id));
  }

  private read(entity: Entity | undefined): Thing | undefined {
    if (!entity || isEditorOnly(this.settings, entity)) return undefined;
    const kind = kindOf(this.settings, entity.kind);
    const own = playOf(kind, entity);
    const play = this.instead ? this.instead(entity, own) : own;
    const home = play && this.spotOf(entity);
    if (!home) return undefined;
    const keepsState = play.once || play.on === 'weight' || play.bars === 'as-block';
    // Every thing, test and write has the same keys in the same order, which the prover's loops gain much by.
    const { on, once = false, bars, wins = false, to, stays = false } = play;
    return {
      on,
      once,
      bars,
      wins,
      to,
      stays,
      entity,
      behaviour: kind?.plays,
      home,
      cells:
        bars === 'as-block' ? { x: home.x, y: home.y, width: 1, height: 1 } : cellsOf(kind, entity),
      needs: this.testsOf(play.needs ?? NONE, home.map),
      does: (play.does ?? NONE).map(({ name, op, amount }) => ({
        name,
        slot: this.slotOf(name, home.map),
        op,
        amount,
      })),
      slot: keepsState ? this.slots.of(`#${entity.id}`) : -1,
    };
  }
}
