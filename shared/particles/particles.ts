import type { Asset } from '../assets/asset';
import type { Library } from '../assets/library';
import type { Query } from '../assets/query';
import { own } from '../collections';
import type { DrawList } from '../draw/drawList';
import { TICK } from '../logic/rules';
import { overlaps, type Rect } from '../math/geometry';
import { hashCell, hashText } from '../math/random';
import type { Cue } from '../sim/cues';
import type { Simulation } from '../sim/simulation';
import type { Scene, WorldSource } from '../world/source';
import { Flip } from '../world/tiles';
import { emittersIn, playing, type Playing } from './emitters';
import { durationOf } from './motion';
import { ParticlePool } from './pool';

/** A new one then takes the place of the oldest. */
const MOST_BURSTS = 512;
/** Over all actors. */
const DEPTH = Number.MAX_VALUE;

/**
 * The effects that tie for a cue. One that is tagged for another choice is no answer, however near:
 * a project whose only footstep is a splash shows nothing on stone.
 */
export function effectsFor(library: Library, query: Query): Asset[] {
  const effects = library.media('effect');
  const choices = Object.entries(query.tags ?? {}).filter(
    ([tag]) => effects.tag(tag)?.kind === 'choice',
  );
  const fitting = effects
    .rank(query)
    .filter(({ asset }) =>
      choices.every(([tag, value]) => (own(asset.tags, tag) ?? value) === value),
    );
  const [best] = fitting;
  return fitting
    .filter(({ score, asset }) => score === best!.score && !asset.starter === !best!.asset.starter)
    .map(({ asset }) => asset);
}

interface Burst extends Playing {
  readonly world: WorldSource;
  readonly z: number;
  readonly since: number;
}

/** The particles of one game: those of its emitters, and of the cues that it is told. Times are in ms. */
export class Particles {
  readonly pool = new ParticlePool();
  /** Where in the pool those that glow begin. They come last, to be drawn over the light. */
  firstGlowing = 0;
  private bursts: Burst[] = [];

  /** Plays the effect that best answers a cue on floor `z`, if any does. */
  play(world: WorldSource, z: number, cue: Cue, time: number): void {
    const effects = effectsFor(world.library, cue);
    const { x, y } = cue;
    const place = hashCell(
      hashText(cue.type, world.settings.seed),
      Math.round(x * 64),
      Math.round(y * 64),
    );
    const seed = hashCell(place, Math.round(time), z);
    const effect = effects[seed % effects.length]?.effect;
    if (!effect) return;
    const since = time / 1000;
    this.bursts = this.bursts
      .filter((old) => since < old.since + durationOf(old.effect))
      .slice(1 - MOST_BURSTS);
    this.bursts.push({ ...playing(effect, { x, y, seed }), world, z, since });
  }

  /** Plays a cue of the tick that has just run, on the simulation's clock. */
  answer({ world, hero, tick }: Simulation, cue: Cue): void {
    this.play(world, hero.z, cue, (tick - 1) * TICK * 1000);
  }

  /** Fills the pool with what shows in an area of cells. Returns whether any effect plays there. */
  gather(
    scene: Scene,
    z: number,
    area: Rect,
    time: number,
    cellPixels: number,
    shows?: (id: string) => boolean,
  ): boolean {
    const seconds = time / 1000;
    const emitters = emittersIn(scene.world, z, area).filter(
      ({ entity }) => shows?.(entity.id) ?? true,
    );
    const bursts = this.bursts.filter(
      (burst) =>
        burst.world === scene.world &&
        burst.z === z &&
        seconds < burst.since + durationOf(burst.effect) &&
        overlaps(burst.reach, area),
    );
    this.pool.begin(area, cellPixels);
    const all = [...emitters, ...bursts];
    for (const each of all)
      if (!each.effect.glows) this.pool.add(scene, each.effect, each, seconds);
    this.firstGlowing = this.pool.count;
    for (const each of all) if (each.effect.glows) this.pool.add(scene, each.effect, each, seconds);
    return all.length > 0;
  }

  /** Adds what shows in an area of cells at the list's time, as an item each. Draw the actors before. */
  draw(list: DrawList, z: number, area: Rect, shows?: (id: string) => boolean): void {
    const { scene, time, items } = list;
    if (this.gather(scene, z, area, time, scene.world.settings.tileSize, shows))
      list.animated = true;
    const { count, lefts, tops, specks, window, waiting } = this.pool;
    for (let i = 0; i < count; i++) {
      const [x, y] = [window.x + lefts[i]!, window.y + tops[i]!];
      items.push({
        sprite: specks[i]!.sprite,
        x,
        y,
        flip: Flip.None,
        opacity: 1,
        scale: 1,
        depth: DEPTH,
        glows: i >= this.firstGlowing,
      });
    }
    for (const asset of waiting) list.waiting.add(asset);
  }
}
