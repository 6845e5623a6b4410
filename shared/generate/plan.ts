import type { Project } from '../document/project';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import type { Place, Size } from '../math/geometry';
import { hashText, seededRandom, type Random } from '../math/random';
import { keyColors } from '../world/condition';
import { HERO_START } from '../world/kinds';
import type { Settings } from '../world/settings';
import { Terrain } from '../world/terrain';
import type { Variable } from '../world/variables';
import { castRooms, overRooms } from './casting';
import { decorate, decorOf } from './decor';
import { Furnisher, type Piece } from './furnisher';
import { layOut, placeKey, type Layout, type Room } from './layout';
import { isBare, type GeneratorOptions } from './options';
import { carveCave, carveHall } from './outlines';
import { Plot } from './plot';
import { layPrefab, type Prefab } from './prefab';
import { Puzzles } from './puzzles';
import { roomScreen, screenOf, shapeRoom } from './shapes';

/** What is written to a project. */
export interface Blueprint {
  readonly options: GeneratorOptions;
  readonly plots: readonly Plot[];
  /** The lower end of each pair. */
  readonly stairs: readonly Place[];
  /** The hero start comes first. Those of stamps are not among them. */
  readonly entities: readonly Piece[];
  /** Those of its gates and fights. */
  readonly variables: readonly Variable[];
}

export interface Plan extends Blueprint {
  readonly layout: Layout;
  /** Each room before it was joined and furnished, which is what a pin keeps. In the layout's order. */
  readonly interiors: readonly Plot[];
  readonly monsters: number;
  readonly ambushes: number;
  /** What the designer should know, in sentences. */
  readonly notes: readonly string[];
  readonly isProved: boolean;
}

export interface Materials {
  readonly prefabs?: readonly Prefab[];
  /** Interiors of earlier plans. */
  readonly pins?: readonly Plot[];
}

/** Layouts are tried until one has all that was asked for, or until they come to this many rooms. */
const ROOMS_TRIED = 4000;

/** One key opens every door of its colour, so a dungeon has at most one lock of each. */
export function lockColors(settings: Settings): readonly string[] {
  const colors = keyColors(settings);
  return colors.length > 0 ? colors : ['gold'];
}

/** Every room takes as many cells as the largest needs. */
export function plotSize(settings: Settings, sizes: readonly Size[]): Size {
  const all = [roomScreen(settings.screen), ...sizes];
  return {
    width: Math.max(...all.map(({ width }) => width)),
    height: Math.max(...all.map(({ height }) => height)),
  };
}

export function boxPlot(place: Place, size: Size, varied?: Random): Plot {
  const plot = new Plot(place, screenOf(place, size), shapeRoom(place, size, varied));
  const { x, y, width, height } = plot.shape.inside;
  for (let row = y; row < y + height; row++) {
    const start = plot.indexOf({ x, y: row });
    plot.cells.fill(Terrain.Floor, start, start + width);
  }
  return plot;
}

function chooseLayout(
  settings: Settings,
  options: GeneratorOptions,
  prefabs: readonly Prefab[],
  pins: ReadonlyMap<string, Plot>,
  random: Random,
): { layout: Layout; cast: Map<Room, Prefab> } {
  const keys = Math.min(options.keys, lockColors(settings).length);
  const places = [...pins.values()].map(({ place }) => place);
  const count = options.stampRooms;
  let best: { layout: Layout; cast: Map<Room, Prefab>; faults: number } | undefined;
  for (let tried = 0; tried < ROOMS_TRIED && best?.faults !== 0;) {
    const layout = layOut({ ...options, keys }, places, random);
    const cast = castRooms(settings, layout, { prefabs, count, pins }, random);
    if (cast && isBare(options)) return { layout, cast };
    tried += layout.rooms.length;
    if (!cast) continue;
    const faults =
      options.loops -
      layout.loops +
      (options.shortcuts - layout.shortcuts.length) +
      (layout.sideRooms.length - options.branches) +
      Math.max(0, count - cast.size) +
      Math.max(0, Math.min(count, prefabs.length) - new Set(cast.values()).size);
    if (!best || faults < best.faults) best = { layout, cast, faults };
  }
  if (!best) throw new InputError('no layout was found that suits the pinned rooms; unpin one');
  return best;
}

/** Each roll of the same seed is another dungeon. Nothing here is proved yet. */
export function draftDungeon(
  project: Project,
  asked: GeneratorOptions,
  materials: Materials,
  roll: number,
): Plan {
  const { settings } = project;
  const prefabs = asked.stampRooms > 0 ? (materials.prefabs ?? []) : [];
  const options = prefabs.length > 0 ? asked : { ...asked, stampRooms: 0 };
  const random = seededRandom(roll === 0 ? options.seed : hashText(`${options.seed} ${roll}`));
  const kept = (materials.pins ?? []).filter(({ place }) => place.z < options.floors);
  const needed = plotSize(
    settings,
    prefabs.map(({ size }) => size),
  );
  const size = kept[0]?.area ?? needed;
  if (needed.width > size.width || needed.height > size.height)
    throw new InputError('a stamp is larger than the pinned rooms; leave it out, or unpin them');
  const pins = new Map(kept.map((pin) => [placeKey(pin.place), pin]));
  const { layout, cast } = chooseLayout(settings, options, prefabs, pins, random);
  const { rooms, links, chain, shortcuts, bossDoor } = layout;
  if (rooms.length * size.width * size.height > LIMITS.gestureCells) {
    const cells = `${size.width}×${size.height}`;
    throw new InputError(`${rooms.length} rooms of ${cells} cells are too many to generate`);
  }

  const decor = decorOf(project);
  const isOverRoom = overRooms(layout);
  const lair = bossDoor ? chain.slice(-2) : [];
  const interiorOf = (room: Room): Plot => {
    const [prefab, isLair] = [cast.get(room), room === lair[0]];
    const { shapes } = options;
    const plot =
      shapes === 'boxes' && !prefab
        ? boxPlot(room, size, options.varied ? random : undefined)
        : new Plot(room, screenOf(room, size), shapeRoom(room, size));
    if (prefab) {
      layPrefab(plot, prefab);
      return plot;
    }
    // In a mix, every other floor is caves, or the far half of a lone one. The boss has halls.
    const isFar = options.floors > 1 ? room.z % 2 === 1 : room.x > chain.at(-1)!.x / 2;
    const isCave = shapes === 'mixed' ? isFar && !lair.includes(room) : shapes === 'caves';
    if (isCave && !isLair) carveCave(plot, random);
    else if (shapes !== 'boxes') carveHall(plot, random, lair.includes(room));
    const pools = decor.pools.filter(({ drops, hurts }) =>
      room === chain[0] ? !drops && !hurts : !lair.includes(room) && !(drops && isOverRoom(room)),
    );
    if (options.decorate) decorate(plot, { ...decor, pools }, random);
    return plot;
  };
  const interiors = rooms.map((room) => pins.get(placeKey(room)) ?? interiorOf(room));
  const plots = interiors.map((interior) => interior.clone());

  const furnisher = new Furnisher(new Map(rooms.map((room, i) => [room, plots[i]!])), random);
  for (const link of [...links, ...shortcuts])
    if (link.from.z === link.to.z) furnisher.addPassage(link);
  for (const link of links) if (link.from.z !== link.to.z) furnisher.addStairs(link);
  furnisher.addAtHub(HERO_START, chain[0]!);
  furnisher.addAtHub('exit', chain.at(-1)!);
  const puzzles = new Puzzles(furnisher, layout);
  puzzles.addLocks(lockColors(settings));
  puzzles.addShortcuts(settings);
  if (bossDoor) puzzles.addBoss(bossDoor);
  const ambushes = puzzles.addAmbushes(options.ambushes);
  if (options.decorate) puzzles.addTreasure();
  const monsters = puzzles.addMonsters(options.monsters);
  for (const plot of plots) {
    plot.wallIn();
    for (const [index, variant] of plot.props)
      furnisher.place('prop', { ...plot.cellAt(index), z: plot.place.z }, { variant });
  }
  const { stairs, entities, variables } = furnisher;
  const made = { layout, interiors, plots, stairs, entities, variables, monsters, ambushes };
  return { options, ...made, notes: [], isProved: false };
}
