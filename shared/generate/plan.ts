import { groupBy } from '../collections';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { FACING_DOWN } from '../math/angle';
import { spanning, type Place, type Rect } from '../math/geometry';
import { randomInt, seededRandom, type Random } from '../math/random';
import type { Entity } from '../world/entity';
import { HERO_START } from '../world/kinds';
import type { Settings } from '../world/settings';
import { pick, shuffled } from './chance';
import { layOut, type Layout, type Link, type Room } from './layout';
import { refusalOf, type GeneratorOptions } from './options';
import { doorway, roomScreen, shapeRoom, stairCell, type RoomShape } from './shapes';

/** Floor cells, with walls round them wherever no other floor lies. */
export interface Space extends Rect {
  readonly z: number;
}

/** A dungeon before it is written to a project. */
export interface Plan {
  readonly options: GeneratorOptions;
  readonly layout: Layout;
  /** The rooms, in the layout's order, and then the passages between them. */
  readonly spaces: readonly Space[];
  /** The lower end of each pair. */
  readonly stairs: readonly Place[];
  /** The hero start comes first. */
  readonly entities: readonly Omit<Entity, 'id'>[];
}

const TRIES_FOR_A_CELL = 200;

/** Puts stairs and entities in rooms, each on a cell of its own. */
class Furnisher {
  readonly stairs: Place[] = [];
  readonly entities: Omit<Entity, 'id'>[] = [];
  private readonly taken = new Set<string>();

  constructor(
    private readonly shapes: ReadonlyMap<Room, RoomShape>,
    private readonly random: Random,
  ) {}

  addStairs({ from, to }: Link): void {
    const lower = Math.min(from.z, to.z);
    const stair = stairCell(this.shapes.get(from)!, this.shapes.get(to)!, lower, this.random);
    this.stairs.push(stair);
    this.claim(stair);
    this.claim({ ...stair, z: lower + 1 });
  }

  addDoor(link: Link, color: string): void {
    const facing = link.from.y === link.to.y ? 0 : FACING_DOWN;
    this.place('door', doorway(this.shapes.get(link.from)!, link), { color }, facing);
  }

  addAtHub(kind: string, room: Room): void {
    const hub = { ...this.shapes.get(room)!.hub, z: room.z };
    if (this.claim(hub)) this.place(kind, hub);
    else this.addAnywhere(kind, room);
  }

  /** Keeps a cell away from the walls. In a room that is full, it places nothing. */
  addAnywhere(kind: string, room: Room, fields: Entity['fields'] = {}): void {
    const { x, y, width, height } = this.shapes.get(room)!.inside;
    for (let tries = 0; tries < TRIES_FOR_A_CELL; tries++) {
      const cell = {
        x: randomInt(this.random, x + 1, x + width - 2),
        y: randomInt(this.random, y + 1, y + height - 2),
        z: room.z,
      };
      if (this.claim(cell)) return this.place(kind, cell, fields);
    }
  }

  private claim({ x, y, z }: Place): boolean {
    const key = `${x},${y},${z}`;
    return !this.taken.has(key) && Boolean(this.taken.add(key));
  }

  private place(kind: string, cell: Place, fields = {}, facing = FACING_DOWN): void {
    this.entities.push({ kind, x: cell.x + 0.5, y: cell.y + 0.5, z: cell.z, facing, fields });
  }
}

/** One key opens every door of its colour, so a dungeon has at most one lock of each. */
export function keyColors({ tags }: Settings): readonly string[] {
  const tag = tags.find(({ name }) => name === 'color');
  return tag?.kind === 'choice' && tag.values.length > 0 ? tag.values : ['gold'];
}

/** Each key lies in the zone before its door: in a side room if there is one. */
function addLocks(furnisher: Furnisher, layout: Layout, colors: string[], random: Random): void {
  const [sideRooms, chain] = [layout.sideRooms, layout.chain].map((rooms) =>
    groupBy(rooms, ({ zone }) => zone),
  );
  layout.locked.forEach((link, zone) => {
    const color = colors[zone]!;
    const room = pick(random, sideRooms!.get(zone) ?? chain!.get(zone)!);
    furnisher.addDoor(link, color);
    furnisher.addAnywhere('key', room, { color });
  });
}

/** Monsters are dealt evenly, and the hero begins in peace. */
function addMonsters(furnisher: Furnisher, layout: Layout, count: number, random: Random): void {
  const rooms = shuffled(random, layout.rooms.slice(1));
  for (let i = 0; i < count && rooms.length > 0; i++)
    furnisher.addAnywhere('monster', rooms[i % rooms.length]!);
}

export function planDungeon(settings: Settings, options: GeneratorOptions): Plan {
  const refusal = refusalOf(options);
  if (refusal) throw new InputError(refusal);
  const random = seededRandom(options.seed);
  const palette = keyColors(settings);
  const layout = layOut({ ...options, keys: Math.min(options.keys, palette.length) }, random);
  const screen = roomScreen(settings.screen);
  if (layout.rooms.length * screen.width * screen.height > LIMITS.gestureCells) {
    const size = `${screen.width}×${screen.height}`;
    throw new InputError(`${layout.rooms.length} rooms of ${size} cells are too many to generate`);
  }

  const shapes = new Map(
    layout.rooms.map((room) => [
      room,
      shapeRoom(room, screen, options.varied ? random : undefined),
    ]),
  );
  const spaces = layout.rooms.map((room): Space => ({ ...shapes.get(room)!.inside, z: room.z }));
  const furnisher = new Furnisher(shapes, random);
  for (const link of layout.links) {
    const { from, to } = link;
    if (from.z !== to.z) furnisher.addStairs(link);
    else spaces.push({ ...spanning(shapes.get(from)!.hub, shapes.get(to)!.hub), z: from.z });
  }
  furnisher.addAtHub(HERO_START, layout.chain[0]!);
  furnisher.addAtHub('exit', layout.chain.at(-1)!);
  addLocks(furnisher, layout, shuffled(random, palette), random);
  addMonsters(furnisher, layout, options.monsters, random);
  return { options, layout, spaces, stairs: furnisher.stairs, entities: furnisher.entities };
}
