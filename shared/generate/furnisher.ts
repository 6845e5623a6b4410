import { getOrCreate } from '../collections';
import { FACING_DOWN } from '../math/angle';
import { grow, type Place, type Point } from '../math/geometry';
import { randomInt, type Random } from '../math/random';
import type { Behaviour, Entity } from '../world/entity';
import { Terrain } from '../world/terrain';
import type { Variable } from '../world/variables';
import { shuffled } from './chance';
import { placeKey, sideTo, type Link, type Room } from './layout';
import { cellsIn, ringOf, type Plot } from './plot';
import { openPrefab } from './prefab';
import { doorway, stairCell } from './shapes';

/** An entity to be. It gets whichever of the project's kinds plays so. */
export interface Piece extends Omit<Entity, 'id' | 'kind'> {
  readonly kind: Behaviour;
}

type Fields = Entity['fields'];

const TRIES_FOR_A_CELL = 200;
const TRIES_FOR_STAIRS = 40;

/** Joins rooms, and puts stairs and entities in them, each on a cell of its own. */
export class Furnisher {
  /** The lower end of each pair. */
  readonly stairs: Place[] = [];
  readonly entities: Piece[] = [];
  readonly variables: Variable[] = [];
  /** For each room, the cell of its screen's edge by which it is left for each neighbour. */
  readonly ports = new Map<Room, Map<Room, Place>>();
  private readonly taken = new Set<string>();

  constructor(
    readonly plots: ReadonlyMap<Room, Plot>,
    readonly random: Random,
  ) {}

  /** A stamp's doorway decides where the passage lies. Two stamps are never neighbours. */
  addPassage({ from, to }: Link): void {
    const ends = [from, to].map((room, i) => {
      const other = [to, from][i]!;
      return { room, other, plot: this.plots.get(room)!, side: sideTo(room, other) };
    });
    const stamped = ends.find(({ plot }) => plot.prefab);
    const line = stamped ? openPrefab(stamped.plot, stamped.side) : ends[0]!.plot.shape.hub;
    for (const { room, other, plot, side } of ends) {
      const port = plot.edge(side, line);
      if (!plot.prefab) plot.dig(port);
      getOrCreate(this.ports, room, () => new Map()).set(other, { ...port, z: room.z });
    }
  }

  /** Stairs can always be walked round. Where the rooms have no such place in common, one is dug. */
  addStairs({ from, to }: Link): void {
    const plots = [this.plots.get(from)!, this.plots.get(to)!] as const;
    const lower = Math.min(from.z, to.z);
    const draw = (): Place => stairCell(plots[0].shape, plots[1].shape, lower, this.random);
    const blocked = (cell: Point): number =>
      plots.flatMap((plot) => ringOf(cell).filter((each) => !plot.isOpen(each))).length;
    let stair = draw();
    for (let tries = 0; tries < TRIES_FOR_STAIRS && blocked(stair) > 0; tries++) {
      const other = draw();
      if (blocked(other) < blocked(stair)) stair = other;
    }
    for (const plot of plots) {
      plot.dig(stair);
      for (const cell of ringOf(stair)) plot.set(cell, Terrain.Floor);
    }
    this.stairs.push(stair);
    this.claim(stair);
    this.claim({ ...stair, z: lower + 1 });
  }

  /** The cell that shuts a passage, which is never a stamp's. */
  threshold({ from, to }: Link): Place {
    const [near, far] = this.plots.get(from)!.prefab ? [to, from] : [from, to];
    const isBoxed = [near, ...this.ports.get(near)!.keys()].every((room) => {
      const { style, prefab } = this.plots.get(room)!;
      return style === 'box' && !prefab;
    });
    const port = this.ports.get(near)!.get(far)!;
    this.claim(port);
    return isBoxed ? doorway(this.plots.get(near)!.shape, { from: near, to: far }) : port;
  }

  addAcross(kind: Behaviour, link: Link, fields: Fields, cell = this.threshold(link)): void {
    this.place(kind, cell, fields, link.from.y === link.to.y ? 0 : FACING_DOWN);
  }

  addAtHub(kind: Behaviour, room: Room, fields: Fields = {}): void {
    const plot = this.plots.get(room)!;
    const hub = { ...plot.shape.hub, z: room.z };
    if (plot.isOpen(hub) && this.claim(hub)) this.place(kind, hub, fields);
    else this.addSurely(kind, room, fields);
  }

  /** Keeps a cell away from the walls. In a room that is full, it places nothing. */
  addAnywhere(kind: Behaviour, room: Room, fields: Fields = {}): boolean {
    const plot = this.plots.get(room)!;
    const { x, y, width, height } = plot.shape.inside;
    for (let tries = 0; tries < TRIES_FOR_A_CELL; tries++) {
      const cell = {
        x: randomInt(this.random, x + 1, x + width - 2),
        y: randomInt(this.random, y + 1, y + height - 2),
        z: room.z,
      };
      if (plot.isOpen(cell) && this.claim(cell)) return this.place(kind, cell, fields);
    }
    return false;
  }

  /** For what the dungeon cannot do without. */
  addSurely(kind: Behaviour, room: Room, fields: Fields = {}): void {
    if (!this.addAnywhere(kind, room, fields)) this.place(kind, this.freeCells(room)[0]!, fields);
  }

  /** As near the hub as it can be walked round. With no such place, what it holds lies on the floor. */
  addChest(room: Room, does: string, text: string): void {
    const plot = this.plots.get(room)!;
    const { hub } = plot.shape;
    const ring = (cell: Point): Place[] => ringOf(cell).map((each) => ({ ...each, z: room.z }));
    const away = ({ x, y }: Point): number => Math.hypot(x - hub.x, y - hub.y);
    const [cell] = this.freeCells(room)
      .filter((each) => plot.isClearRound(each) && ring(each).every((at) => this.isFree(at)))
      .sort((a, b) => away(a) - away(b));
    if (!cell) return this.addSurely('item', room, { does });
    this.place('chest', cell, { does, text });
    for (const each of ring(cell)) this.claim(each);
  }

  /** In no order. */
  freeCells(room: Room): Place[] {
    const plot = this.plots.get(room)!;
    const cells = cellsIn(grow(plot.area, -1)).map((cell) => ({ ...cell, z: room.z }));
    return shuffled(this.random, cells).filter((cell) => plot.isOpen(cell) && this.isFree(cell));
  }

  /** Returns the name, which is the plan's own: a project that has it already is given another. */
  declare(stem: string, traits: Omit<Variable, 'name'> = {}): string {
    const count = this.variables.filter(({ name }) => name.startsWith(stem)).length;
    this.variables.push({ name: `${stem}_${count + 1}`, ...traits });
    return this.variables.at(-1)!.name;
  }

  isFree(cell: Place): boolean {
    return !this.taken.has(placeKey(cell));
  }

  place(kind: Behaviour, cell: Place, fields: Fields = {}, facing = FACING_DOWN): true {
    this.claim(cell);
    this.entities.push({ kind, x: cell.x + 0.5, y: cell.y + 0.5, z: cell.z, facing, fields });
    return true;
  }

  private claim(cell: Place): boolean {
    return this.isFree(cell) && Boolean(this.taken.add(placeKey(cell)));
  }
}
