import { matchLook, type MatchedPart } from '../assets/characters';
import { getOrCreate } from '../collections';
import { FALL_DAMAGE, isSafe } from '../logic/footing';
import { mapIdIn, sameFloor, spotKey, type Spot, type Thing } from '../logic/rulebook';
import { colorOf, fieldOf, MERCY_TICKS } from '../logic/rules';
import { arrival } from '../logic/ways';
import { FACING_DOWN } from '../math/angle';
import { cellOf, type Place, type Rect } from '../math/geometry';
import { COINS, keyColors, keyName } from '../world/condition';
import { kindOf } from '../world/kinds';
import type { WorldSource } from '../world/source';
import { Cast } from './cast';
import { centreOf, inSameCell } from './cells';
import { landingsNear, type Crossing } from './crossing';
import { Hero } from './hero';
import type { Outline } from './outline';
import { Progress } from './progress';
import { activeArea, readArea } from './range';
import { Stage } from './stage';
import { locate, Starts, type Anchor, type Start } from './starts';
import type {
  ActorState,
  GameEvent,
  HeroState,
  Input,
  Message,
  SavedGame,
  SimulationOptions,
  Status,
} from './state';

const SHAKE_TICKS = 18;

/** The game. It reads a world and never writes to it; the same inputs always give the same states. */
export class Simulation {
  private ticks = 0;
  private arrivedAt = -Infinity;
  private readonly starts: Starts;
  private floorId?: string;
  /** Where the hero last stood safely. */
  private safe?: Anchor;
  /** He has been set down, and what lies there has yet to act. */
  private arriving = false;
  private player!: Hero;
  private progress!: Progress;
  /** By map id. */
  private readonly casts = new Map<string, Cast>();
  private stage?: Stage;

  /** Resolves once the hero's surroundings have loaded. Rejects if he has nowhere to begin. */
  static async create(world: WorldSource, options: SimulationOptions = {}): Promise<Simulation> {
    await world.loadEntities();
    const simulation = new Simulation(world, options);
    await simulation.load();
    return simulation;
  }

  private constructor(
    /** The map that the game began in. */
    readonly firstWorld: WorldSource,
    readonly options: SimulationOptions,
  ) {
    this.progress = this.newProgress();
    this.starts = new Starts(firstWorld, this.progress.book, options);
    this.begin();
  }

  /** The map that the hero is in, which a portal can change. */
  get world(): WorldSource {
    return this.worldOf(this.progress.spot.map);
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

  /** The project's variables, with those that are counted for each map as they are in this one. */
  get variables(): Readonly<Record<string, number>> {
    return this.progress.variables;
  }

  /** What happened in the last tick. */
  get events(): readonly GameEvent[] {
    return this.progress.events;
  }

  /** It lasts until the hero walks away or presses Use, which reads a sign afresh. */
  get message(): Message | undefined {
    return this.progress.message;
  }

  /** What Use would act on now. */
  get usable(): ActorState | undefined {
    const thing = this.stage?.usable()?.fires[0];
    return thing && this.stage!.actors.find((actor) => actor.thing === thing);
  }

  /** The wall colliders that exist now. */
  get outlines(): readonly Outline[] {
    return this.stage?.walls.outlines ?? [];
  }

  /** The art that shows the hero now, in drawing order. */
  get parts(): MatchedPart[] {
    const { facing, state, cape } = this.player;
    const partTags = cape === undefined ? undefined : { cape: { color: cape } };
    const { library, settings } = this.world;
    return matchLook(library, settings.characters, 'hero', { facing, state, partTags });
  }

  /** How hard the screen shakes: 1 at a hit, fading to 0. */
  get shake(): number {
    return Math.max(0, 1 - (MERCY_TICKS - this.player.hurt) / SHAKE_TICKS);
  }

  /** Ticks since the hero took the stairs, fell or came back from the dead; infinite before that. */
  get sinceArrival(): number {
    return this.ticks - this.arrivedAt;
  }

  setVariable(name: string, value: number): void {
    this.progress.set(name, value);
    this.countHoldings();
  }

  /** Give it to `Simulation.create` as `saved`, with this world or a later version of it. */
  save(): SavedGame {
    const { x, y, facing, health, cape, keys } = this.player;
    const { checkpoint, saved: progress } = this.progress;
    return { floor: this.floorId ?? '', x, y, facing, health, cape, keys, checkpoint, progress };
  }

  /** Runs one tick. Returns false, having run none, while cells that it needs are still loading. */
  step(input: Input = {}): boolean {
    if (!this.refresh() || !this.areReady(this.placesAhead())) return false;
    const { player: hero, progress } = this;
    const stage = this.stage!;
    const { status, hurt } = hero;
    const from = progress.spot;
    const isOverPit = stage.ground.uneven && stage.ground.rowAt(hero).drops === true;
    if (isSafe(stage.ground.rowAt(hero)))
      this.safe = {
        x: hero.x,
        y: hero.y,
        z: hero.z,
        map: progress.spot.map,
        floorId: this.floorId,
      };
    if (progress.events.length > 0) progress.events = [];
    const setDown =
      (this.arriving || isOverPit) &&
      status === 'playing' &&
      progress.attempt(arrival(progress.book, progress.spot));
    this.arriving = false;
    const crossing =
      isOverPit && status === 'playing'
        ? { fell: true, landing: setDown ? progress.spot : undefined }
        : stage.step(input);
    this.ticks++;

    const landing = crossing && hero.status === 'playing' && this.landingOf(crossing);
    if (hero.hurt > hurt) progress.events.push({ type: hero.status === 'dead' ? 'died' : 'hurt' });
    if (landing) this.moveTo(landing, sameFloor(landing, from));
    else if (hero.status === 'dead' && hero.hurt === 0) this.comeBack();
    else return true;
    this.arrivedAt = this.ticks;
    this.refresh();
    return true;
  }

  /** Resolves once the next `step` can run. */
  async load(): Promise<void> {
    let ahead: Spot[] = [];
    while (!this.refresh() || !this.areReady((ahead = this.placesAhead()))) {
      // All at once, so that a pack on a tight budget does not drop one to make room for another.
      const places = [this.progress.spot, ...ahead];
      await Promise.all(
        places.map((place) => this.worldOf(place.map).load(place.z, this.areaRound(place))),
      );
    }
  }

  /** Takes in edits to the world without a tick, as `step` does first. False while cells are loading. */
  refresh(): boolean {
    const { player, progress } = this;
    const isEdited = progress.follow(this.firstWorld);
    if (this.world.floor(player.z)?.id !== this.floorId) this.followFloor();
    if (!this.areReady([progress.spot])) return false;
    const { world } = this;
    player.tune(world.settings.game);
    const cast = getOrCreate(
      this.casts,
      progress.spot.map,
      () => new Cast(this.options.hazards ?? true),
    );
    const changes = cast.update(world, progress);
    if (isEdited) progress.standOn(progress.spot);
    this.stage ??= new Stage(world, cast, player, progress);
    this.stage.update(changes);
    // He is lifted out of a wall that was painted over him, and slides on after he dies.
    if (!inSameCell(player, progress.spot))
      progress.standOn({ ...progress.spot, ...cellOf(player) });
    return true;
  }

  private worldOf(map: string): WorldSource {
    const isFirst = map === mapIdIn(this.firstWorld);
    return (!isFirst && this.progress.book.worlds.get(map)) || this.firstWorld;
  }

  private areaRound(place: Place): Rect {
    return readArea(activeArea(this.world.settings, place));
  }

  private areReady(places: readonly Spot[]): boolean {
    return !places
      .map((place) => this.worldOf(place.map).ready(place.z, this.areaRound(place)))
      .includes(false);
  }

  /** Where else the next tick could put the hero. */
  private placesAhead(): Spot[] {
    if (this.player.status === 'dead')
      return [this.checkpoint() ?? this.starts.current(this.progress.book)];
    return landingsNear(this.stage!.ground, this.progress);
  }

  /** A pit with nowhere to land puts the hero back to safety, at a cost. */
  private landingOf({ fell, landing }: Crossing): Spot | undefined {
    const stage = this.stage!;
    const { hero, ground, cast } = stage;
    if (fell) hero.halt();
    if (landing) {
      if (landing.z !== hero.z || this.worldOf(landing.map) !== stage.world)
        this.progress.events.push({ type: 'entered' });
      return { ...landing, ...centreOf(landing) };
    }
    if (cast.hazards) hero.suffer(FALL_DAMAGE);
    const safe = this.safe && locate(this.progress.book, this.safe);
    // A pit may have been painted where he stood.
    if (
      safe &&
      (safe.floorId !== this.floorId || !stage.inRange(safe) || isSafe(ground.rowAt(safe)))
    )
      return { ...safe, ...centreOf(safe) };
    const near = ground.nearestFree(hero, stage.area, isSafe);
    return near && { ...this.progress.spot, ...near };
  }

  private checkpoint(): Start | undefined {
    const thing = this.progress.book.thing(this.progress.checkpoint ?? '');
    return thing && { ...thing.home, ...centreOf(thing.home), facing: FACING_DOWN };
  }

  private newProgress(): Progress {
    const progress = new Progress((thing) => this.receive(thing), this.options.saved);
    progress.follow(this.firstWorld);
    return progress;
  }

  private begin(): void {
    const { saved } = this.options;
    this.enterAt(this.starts.current(this.progress.book), {
      cape: saved?.cape,
      keys: saved?.keys ?? [],
    });
    const { health } = this.player;
    this.player.heal((saved?.health ?? health) - health);
    // He was there already when the game was saved.
    if (saved) this.arriving = false;
  }

  /** With no checkpoint, the game begins again. */
  private comeBack(): void {
    const checkpoint = this.checkpoint();
    if (!checkpoint) {
      this.progress = this.newProgress();
      return this.begin();
    }
    this.progress.recover();
    this.enterAt(checkpoint, this.player);
  }

  private enterAt(start: Start, { cape, keys }: Pick<HeroState, 'cape' | 'keys'>): void {
    this.player = Object.assign(new Hero(start, start.facing, this.firstWorld.settings.game), {
      cape,
      keys,
    });
    this.casts.clear();
    this.safe = undefined;
    this.arriving = true;
    this.moveTo(start);
    this.countHoldings();
  }

  private moveTo(place: Spot, keepsStage = false): void {
    const { progress } = this;
    const spot = { ...cellOf(place), z: place.z, map: place.map };
    if (keepsStage) this.player.dropWalk();
    else {
      this.stage?.close();
      this.stage = undefined;
    }
    this.player.jumpTo(place);
    this.player.z = place.z;
    if (!progress.spot || spotKey(spot) !== spotKey(progress.spot)) progress.standOn(spot);
    this.floorId = this.world.floor(place.z)?.id;
  }

  /** The hero stays with his floor when it is renumbered, and goes to the start when it is deleted. */
  private followFloor(): void {
    const { x, y } = this.player;
    this.moveTo(
      locate(this.progress.book, { ...this.progress.spot, x, y, floorId: this.floorId }) ??
        this.starts.current(this.progress.book),
    );
  }

  /** What a thing does to the hero himself. */
  private receive({ entity, behaviour, wins }: Thing): void {
    const { player } = this;
    const kind = kindOf(this.firstWorld.settings, entity.kind);
    const variant = behaviour === 'pickup' && fieldOf(kind, entity, 'variant');
    if (wins) player.status = 'won';
    if (variant === 'heart') player.heal(1);
    if (variant === 'cape') player.cape = colorOf(kind, entity);
    if (behaviour === 'key') player.keys = [...player.keys, colorOf(kind, entity)];
    this.countHoldings();
  }

  /** An effect can give or take coins and coloured keys too. */
  private countHoldings(): void {
    const { player, progress } = this;
    const colors = new Set([...player.keys, ...keyColors(this.firstWorld.settings)]);
    player.coins = progress.amount(COINS);
    player.keys = [...colors].filter((color) => progress.amount(keyName(color)) > 0);
  }
}
