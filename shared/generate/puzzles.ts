// Locks and fights. None can strand a player: the locks lie in a row, each opens for good, and what
// opens it lies before it.
import { groupBy } from '../collections';
import { withArea } from '../edit/areas';
import { SMALL_KEY } from '../edit/recipes';
import { FACING_DOWN } from '../math/angle';
import { grow, type Point } from '../math/geometry';
import { randomInt } from '../math/random';
import type { Entity } from '../world/entity';
import type { Settings } from '../world/settings';
import { isFooting, terrainRows } from '../world/terrain';
import type { Variable } from '../world/variables';
import { pick, shuffled } from './chance';
import type { Furnisher } from './furnisher';
import { neighboursBy, sideTo, walksFrom, type Layout, type Link, type Room } from './layout';

export const BOSS_KEY: Variable = {
  name: 'boss_key',
  item: { look: 'item', tags: { variant: 'boss_key' } },
  perMap: true,
};
export const SMALL_DOOR = { needs: SMALL_KEY.name, does: `${SMALL_KEY.name}-1` };
export const BOSS_NAME = 'Boss';

const BOSS = { health: 8, speed: 3, sight: 12 };
/** Of each of `SIDEWAYS`. */
const FACINGS = [0, 180, 90, 270];

export class Puzzles {
  /** The rooms that hold something to come for. */
  private readonly prized = new Set<Room>();
  private readonly peaceful: Set<Room>;
  private readonly neighbours: Map<Room, Room[]>;

  constructor(
    private readonly furnisher: Furnisher,
    private readonly layout: Layout,
  ) {
    const { chain, bossDoor, links, shortcuts } = layout;
    this.peaceful = new Set([chain[0]!, ...(bossDoor ? chain.slice(-2) : [])]);
    this.neighbours = neighboursBy([...links, ...shortcuts]);
  }

  /** Each key or switch lies in the zone before its lock: in a side room if there is one. */
  addLocks(palette: readonly string[]): void {
    const { furnisher, layout } = this;
    const colors = shuffled(furnisher.random, palette);
    const [sideRooms, chain] = [layout.sideRooms, layout.chain].map((rooms) =>
      groupBy(this.unstamped(rooms), ({ zone }) => zone),
    );
    const roomsBefore = (zone: number): Room[] =>
      sideRooms!.get(zone) ?? chain!.get(zone) ?? roomsBefore(zone - 1);
    layout.locked.forEach((lock, zone) => {
      const room = pick(furnisher.random, roomsBefore(zone));
      this.prized.add(room);
      if (lock.opener === 'switch') return this.addGate(lock, room);
      if (lock.opener === 'smallKey') {
        furnisher.addAcross('door', lock, SMALL_DOOR);
        return furnisher.addChest(room, `${SMALL_KEY.name}+1`, 'A small key.');
      }
      const color = colors.shift()!;
      furnisher.addAcross('door', lock, { color });
      furnisher.addSurely('key', room, { color });
    });
  }

  /** A ledge where the project has one, and else a gate with its switch on the far side. */
  addShortcuts(settings: Settings): void {
    const { furnisher } = this;
    for (const link of this.layout.shortcuts) {
      const facing = FACINGS[sideTo(link.from, link.to)];
      const ledge = terrainRows(settings).find(
        (row) => row.oneWay && row.facing === facing && isFooting(row) && !row.needs,
      );
      if (ledge) furnisher.plots.get(link.from)!.set(furnisher.threshold(link), ledge.value);
      else this.addGate(link, link.from);
    }
  }

  /** His key lies in the side room that is the longest walk from his door. */
  addBoss(door: Link): void {
    const { furnisher, layout } = this;
    const walks = walksFrom(door.from, layout.links);
    const rooms = this.unstamped(layout.rooms).filter(({ zone }) => zone < door.to.zone);
    const sideRooms = new Set(layout.sideRooms);
    const merit = (room: Room): number[] => [
      Number(!this.prized.has(room) && !this.peaceful.has(room)),
      Number(sideRooms.has(room)),
      room.zone,
      walks.get(room)!,
    ];
    const hideout = rooms.reduce((best, room) => {
      const lead = merit(room).map((value, i) => value - merit(best)[i]!);
      return lead.find(Boolean)! > 0 ? room : best;
    });
    this.prized.add(hideout);
    furnisher.addChest(hideout, `${BOSS_KEY.name}+1`, 'The boss key!');
    furnisher.addAcross('door', door, { color: 'red', needs: BOSS_KEY.name });
    furnisher.addAtHub('checkpoint', door.from);
    this.shut(door.to, 1, BOSS);
    furnisher.entities.push({ ...furnisher.entities.pop()!, name: BOSS_NAME });
  }

  /** Rooms with a prize come first. Returns how many were made. */
  addAmbushes(wanted: number): number {
    if (wanted === 0) return 0;
    const { furnisher } = this;
    const canShut = (room: Room): boolean =>
      !this.peaceful.has(room) &&
      room !== this.layout.chain.at(-1) &&
      this.neighbours.get(room)!.every((other) => {
        const port = furnisher.ports.get(room)?.get(other);
        return port && furnisher.isFree(port);
      });
    const rooms = shuffled(furnisher.random, this.unstamped(this.layout.rooms).filter(canShut))
      .sort((a, b) => Number(this.prized.has(b)) - Number(this.prized.has(a)))
      .slice(0, wanted);
    for (const room of rooms) this.shut(room, randomInt(furnisher.random, 2, 3));
    return rooms.length;
  }

  /** So that no dead end is walked for nothing. */
  addTreasure(): void {
    const { furnisher } = this;
    for (const room of this.unstamped(this.layout.sideRooms)) {
      if (this.prized.has(room) || this.neighbours.get(room)!.length > 1) continue;
      furnisher.addAnywhere('pickup', room, { variant: 'heart' });
      for (let coins = randomInt(furnisher.random, 2, 4); coins > 0; coins--)
        furnisher.addAnywhere('pickup', room, { variant: 'coin' });
    }
  }

  /** They are dealt evenly, and the hero begins in peace. Returns how many found a cell. */
  addMonsters(count: number): number {
    const { furnisher } = this;
    const open = this.unstamped(this.layout.rooms).filter((room) => !this.peaceful.has(room));
    const rooms = shuffled(furnisher.random, open);
    let placed = 0;
    for (let i = 0; i < count && rooms.length > 0; i++)
      if (furnisher.addAnywhere('monster', rooms[i % rooms.length]!)) placed++;
    return placed;
  }

  private unstamped(rooms: readonly Room[]): Room[] {
    return rooms.filter((room) => !this.furnisher.plots.get(room)!.prefab);
  }

  private addGate(link: Link, room: Room): void {
    const name = this.furnisher.declare('gate');
    this.furnisher.addAcross('gate', link, { needs: name });
    this.furnisher.addSurely('switch', room, { does: `${name}=1` });
  }

  /** Its monsters come last among the entities, and stand as far from the ways in as they can. */
  private shut(room: Room, monsters: number, fields: Entity['fields'] = {}): void {
    const { furnisher } = this;
    const name = furnisher.declare('fight', { fight: true });
    const ports = furnisher.ports.get(room)!;
    for (const [to, port] of ports)
      furnisher.addAcross('gate', { from: room, to }, { needs: `!${name}` }, port);
    const plot = furnisher.plots.get(room)!;
    const away = ({ x, y }: Point): number =>
      Math.min(6, ...[...ports.values()].map((port) => Math.hypot(port.x - x, port.y - y)));
    const merit = (cell: Point): number => away(cell) + 3 * Number(plot.isClearRound(cell));
    const cells = furnisher
      .freeCells(room)
      .sort((a, b) => merit(b) - merit(a))
      .slice(0, monsters);
    const trigger = { does: `${name}+${cells.length}`, once: true };
    const piece = { kind: 'trigger', z: room.z, facing: FACING_DOWN, fields: trigger } as const;
    furnisher.entities.push(withArea(piece, grow(plot.area, -1)));
    for (const cell of cells) furnisher.place('monster', cell, { ...fields, does: `${name}-1` });
    this.peaceful.add(room);
  }
}
