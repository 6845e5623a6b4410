import { matchParts, partsOf, type MatchedPart } from '../assets/characters';
import { InputError } from '../errors';
import { FACING_DOWN } from '../math/angle';
import type { Place, Rect } from '../math/geometry';
import { wrap } from '../math/numbers';
import type { Entity } from '../world/entity';
import { findHeroStart } from '../world/kinds';
import type { WorldSource } from '../world/source';
import { Cast } from './cast';
import { centreOf } from './cells';
import { FALL_DAMAGE, isSafe } from './footing';
import { Hero } from './hero';
import type { Outline } from './outline';
import { landingBelow, pitUnder } from './pits';
import { activeArea, readArea } from './range';
import { MERCY_TICKS } from './rules';
import { Stage } from './stage';
import { landingsNear, stairsTaken } from './stairs';
import type { ActorState, HeroState, Input, SimulationOptions, Status } from './state';

const SHAKE_TICKS = 18;

/** A place that follows its floor when floors are inserted or deleted. */
interface Spot extends Place {
  readonly floorId?: string;
}

interface Start extends Spot {
  readonly facing: number;
}

/** The game. It reads a world and never writes to it; the same inputs always give the same states. */
export class Simulation {
  private ticks = 0;
  private arrivedAt = -Infinity;
  private start: Start;
  private floorId?: string;
  /** Where the hero last stood safely. */
  private safe?: Spot;
  private player!: Hero;
  private cast!: Cast;
  private stage?: Stage;
  /** Finding the hero start reads every entity, which a tick must not. */
  private found?: Pick<WorldSource, 'entities' | 'settings'> & { readonly start?: Entity };

  /** Resolves once the hero's surroundings have loaded. Rejects if he has nowhere to begin. */
  static async create(world: WorldSource, options: SimulationOptions = {}): Promise<Simulation> {
    await world.loadEntities();
    const simulation = new Simulation(world, options);
    await simulation.load();
    return simulation;
  }

  private constructor(
    readonly world: WorldSource,
    readonly options: SimulationOptions,
  ) {
    const placed = this.placedStart();
    const at = options.start ?? placed;
    if (!at) throw new InputError('there is no hero start; place one to play');
    const floorId = world.floor(at.z)?.id;
    this.start = { ...at, facing: placed?.facing ?? FACING_DOWN, floorId };
    this.begin();
  }

  /** How many ticks have run. There are 60 in a second. */
  get tick(): number {
    return this.ticks;
  }

  get status(): Status {
    return this.player.status;
  }

  get hero(): HeroState {
    return this.player;
  }

  /** The entities and shots in play: those near the hero, on his floor. */
  get actors(): readonly ActorState[] {
    return this.stage?.actors ?? [];
  }

  /** The wall colliders that exist now. */
  get outlines(): readonly Outline[] {
    return this.stage?.walls.outlines ?? [];
  }

  /** The art that shows the hero now, in drawing order. */
  get parts(): MatchedPart[] {
    const { facing, state, cape } = this.player;
    const partTags = cape === undefined ? undefined : { cape: { color: cape } };
    const parts = partsOf(this.world.settings.characters, 'hero');
    return matchParts(this.world.library, parts, { facing, state, partTags });
  }

  /** How hard the screen shakes: 1 at a hit, fading to 0. */
  get shake(): number {
    return Math.max(0, 1 - (MERCY_TICKS - this.player.hurt) / SHAKE_TICKS);
  }

  /** Ticks since the hero took the stairs, fell or came back from the dead; infinite before that. */
  get sinceArrival(): number {
    return this.ticks - this.arrivedAt;
  }

  /** Runs one tick. Returns false, having run none, while cells that it needs are still loading. */
  step(input: Input = {}): boolean {
    if (!this.refresh() || !this.areReady(this.placesAhead())) return false;
    const hero = this.player;
    if (isSafe(this.stage!.ground.rowAt(hero)))
      this.safe = { x: hero.x, y: hero.y, z: hero.z, floorId: this.floorId };
    this.stage!.step(input);
    this.ticks++;
    const landing = hero.status === 'playing' && (stairsTaken(this.world, hero) ?? this.fall());
    if (landing) this.moveTo(landing);
    else if (hero.status === 'dead' && hero.hurt === 0) this.begin();
    else return true;
    this.arrivedAt = this.ticks;
    this.refresh();
    return true;
  }

  /** Resolves once the next `step` can run. */
  async load(): Promise<void> {
    let ahead: Place[] = [];
    while (!this.refresh() || !this.areReady((ahead = this.placesAhead()))) {
      // All at once, so that a pack on a tight budget does not drop one to make room for another.
      const places = [this.player, ...ahead];
      await Promise.all(places.map((place) => this.world.load(place.z, this.areaRound(place))));
    }
  }

  /** Takes in edits to the world without a tick, as `step` does first. False while cells are loading. */
  refresh(): boolean {
    const { world } = this;
    if (world.floor(this.player.z)?.id !== this.floorId) this.followFloor();
    if (!this.areReady([this.player])) return false;
    this.player.tune(world.settings.game);
    const changes = this.cast.update(world);
    this.stage ??= new Stage(world, this.cast, this.player);
    this.stage.update(changes);
    return true;
  }

  private areaRound(place: Place): Rect {
    return readArea(activeArea(this.world.settings, place));
  }

  private areReady(places: readonly Place[]): boolean {
    return !places.map((place) => this.world.ready(place.z, this.areaRound(place))).includes(false);
  }

  /** Where else the next tick could put the hero. */
  private placesAhead(): Place[] {
    const { player, stage } = this;
    if (player.status === 'dead') return [this.currentStart()];
    return landingsNear(stage!.ground, player);
  }

  /** Where a pit takes the hero, if he is over one: down, or else back to safety, at a cost. */
  private fall(): Place | undefined {
    const stage = this.stage!;
    const { hero, ground } = stage;
    const pit = pitUnder(stage);
    if (!pit) return undefined;
    hero.fall();
    const landing = landingBelow(stage, pit);
    if (landing) return landing;
    if (this.cast.hazards) hero.suffer(FALL_DAMAGE);
    const { safe } = this;
    const z = this.world.floors.find(({ id }) => id === safe?.floorId)?.z;
    // A pit may have been painted where he stood.
    if (
      safe &&
      z !== undefined &&
      (z !== hero.z || !stage.inRange(safe) || isSafe(ground.rowAt(safe)))
    )
      return { ...centreOf(safe), z };
    const near = ground.nearestFree(pit, stage.area, isSafe);
    return near && { ...near, z: hero.z };
  }

  private placedStart(): Start | undefined {
    const { entities, settings } = this.world;
    if (this.found?.entities !== entities || this.found.settings !== settings)
      this.found = { entities, settings, start: findHeroStart(this.world) };
    const entity = this.found.start;
    return entity && { ...centreOf(entity), z: entity.z, facing: wrap(entity.facing, 360) };
  }

  /** The chosen start while its floor is there; otherwise the hero start, wherever that is now. */
  private currentStart(): Start {
    const floor = this.world.floors.find(({ id }) => id === this.start.floorId);
    const chosen = { ...this.start, z: floor?.z ?? this.start.z };
    const gone = !floor && this.start.floorId !== undefined;
    return this.options.start && !gone ? chosen : (this.placedStart() ?? chosen);
  }

  private begin(): void {
    const start = this.currentStart();
    this.player = new Hero(start, start.facing, this.world.settings.game);
    this.cast = new Cast(this.options.hazards ?? true);
    this.safe = undefined;
    this.moveTo(start);
  }

  private moveTo(place: Place): void {
    this.stage?.close();
    this.stage = undefined;
    this.player.jumpTo(place);
    this.player.z = place.z;
    this.floorId = this.world.floor(place.z)?.id;
  }

  /** The hero stays with his floor when it is renumbered, and goes to the start when it is deleted. */
  private followFloor(): void {
    const floor = this.world.floors.find(({ id }) => id === this.floorId);
    const { x, y } = this.player;
    this.moveTo(floor ? { x, y, z: floor.z } : this.currentStart());
  }
}
