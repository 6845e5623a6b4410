import { TICK } from '../logic/rules';
import { cellsUnder, grow, overlaps, scaled, type Rect } from '../math/geometry';
import { hashCell, hashText } from '../math/random';
import type { Simulation } from '../sim/simulation';
import { LIGHT_RANGES } from '../world/light';
import type { WorldSource } from '../world/source';
import { blockersRound, MOST_SHIFT, reachOf, type Blockers } from './blockers';
import { glowOf, texelOf, type Glow } from './glow';
import { Mixer, type LightMap, type Shine } from './lightMap';
import {
  gloomOf,
  placedSources,
  playingSources,
  type Gloom,
  type Lamp,
  type Sources,
} from './sources';

/** In milliseconds. A flame changes as often as its art might, and the frames between cost nothing. */
export const FLICKER_STEP = 50;
/** How many cells beyond an area can change its light. */
export const LIGHT_MARGIN = LIGHT_RANGES.radius[1] + MOST_SHIFT + 3;
/** Texels a tile, from the most wanted down. The first that keeps to whole pixels of art is taken. */
const DETAILS = [8, 9, 10, 7, 6, 12, 11, 13];

export interface PlacedOptions {
  /** The animation clock, in milliseconds. */
  readonly time?: number;
  /** Screen pixels for each pixel of art. Below 1, light is worked out more coarsely. */
  readonly zoom?: number;
  /** Gives the lights to show, in place of the floor's own. */
  readonly revise?: (lamps: readonly Lamp[]) => readonly Lamp[];
}

function detailOf(tileSize: number, zoom: number): number {
  const full = DETAILS.find((detail) => tileSize % detail === 0) ?? DETAILS[0]!;
  return zoom < 1 ? Math.min(full, 2 ** Math.floor(Math.log2((tileSize * zoom) / 2))) : full;
}

/** From 0 to 1: a slow sway with a quick flutter on it. */
function waver(seed: number, step: number): number {
  const noise = (period: number): number => {
    const [knot, share] = [Math.floor(step / period), (step % period) / period];
    return (
      (hashCell(seed, period, knot) * (1 - share) + hashCell(seed, period, knot + 1) * share) /
      2 ** 32
    );
  };
  return 0.55 * noise(7) + 0.45 * noise(2);
}

interface KeptGlow {
  readonly shape: string;
  readonly blockers: Blockers | undefined;
  readonly glow: Glow;
}

/**
 * Works out the light of one view. It keeps each light's shadows until the light or what is round it
 * changes, and gives the same object while the picture is the same.
 */
export class Lighting {
  private readonly mixer = new Mixer();
  /** By entity id. */
  private glows = new Map<string, KeptGlow>();
  private last?: { readonly key: string; readonly map: LightMap };

  /** An area of cells, with the entities as they were placed. Undefined where the floor is not dark. */
  placed(
    world: WorldSource,
    z: number,
    area: Rect,
    { time = 0, zoom = 1, revise }: PlacedOptions = {},
  ): LightMap | undefined {
    const gloom = gloomOf(world, z);
    if (!gloom) return undefined;
    const { lamps, obstacles } = placedSources(world, z);
    const sources = { obstacles, lamps: revise?.(lamps) ?? lamps };
    return this.light(world, z, area, gloom, sources, time, zoom);
  }

  /** The hero's floor as it is now. `blend` goes from 0, the last tick, to 1, this one. */
  playing(simulation: Simulation, area: Rect, blend = 1): LightMap | undefined {
    const { world, hero, tick } = simulation;
    const gloom = gloomOf(world, hero.z);
    const time = Math.max(0, tick - 1 + blend) * TICK * 1000;
    return (
      gloom && this.light(world, hero.z, area, gloom, playingSources(simulation, blend), time, 1)
    );
  }

  private light(
    world: WorldSource,
    z: number,
    area: Rect,
    { darkness, rooms }: Gloom,
    sources: Sources,
    time: number,
    zoom: number,
  ): LightMap {
    const { tileSize, seed } = world.settings;
    const detail = detailOf(tileSize, zoom);
    const cells = cellsUnder(area);
    const texels = cellsUnder(scaled(cells, detail));
    const gloom = { darkness, rooms: rooms.filter((room) => overlaps(grow(cells, 1), room.area)) };
    const lamps = sources.lamps.filter((lamp) => overlaps(cells, reachOf(lamp)));
    const before = this.glows;
    this.glows = new Map();
    let isReshaped = false;
    const shines = lamps.map((exact): Shine => {
      const { id, light } = exact;
      // One that barely moves or turns keeps its shadows.
      const { x, y } = texelOf(exact, detail);
      const facing = Math.round(exact.facing);
      const lamp = { id, light, facing, x: (x + 0.5) / detail, y: (y + 0.5) / detail };
      const shape = `${x} ${y} ${facing} ${light.radius} ${light.cone} ${detail}`;
      const blockers =
        light.shadows && detail > 1 ? blockersRound(world, z, lamp, sources.obstacles) : undefined;
      let kept = before.get(id);
      if (kept?.shape !== shape || !sameBlockers(kept.blockers, blockers)) {
        kept = { shape, blockers, glow: glowOf(lamp, detail, blockers) };
        isReshaped = true;
      }
      this.glows.set(id, kept);
      const lost = light.flicker * waver(hashText(id, seed), Math.floor(time / FLICKER_STEP));
      return { glow: kept.glow, color: light.color, strength: light.brightness * (1 - lost) };
    });
    const flickers = lamps.some(({ light }) => light.flicker > 0);
    const looks = shines.map(({ color, strength }) => color + strength);
    const key = JSON.stringify([texels, detail, tileSize, gloom, flickers, looks]);
    if (isReshaped || key !== this.last?.key) {
      const image = this.mixer.mix(texels, detail, gloom, shines);
      this.last = { key, map: { image, area: scaled(texels, tileSize / detail), flickers } };
    }
    return this.last.map;
  }
}

function sameBlockers(a: Blockers | undefined, b: Blockers | undefined): boolean {
  if (!a || !b) return a === b;
  for (let at = 0; at < a.cells.length; at++) if (a.cells[at] !== b.cells[at]) return false;
  return true;
}
