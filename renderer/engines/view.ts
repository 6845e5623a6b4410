// All of `undercroft/phaser` and `undercroft/pixi` that is the same in both.
import type { TagValues } from '@shared/assets/tags';
import { colorArt } from '@shared/draw/colorArt';
import { DrawList, type DrawItem } from '@shared/draw/drawList';
import { drawCharacter, drawEntities } from '@shared/draw/entities';
import { drawGround } from '@shared/draw/floor';
import { pictureReach } from '@shared/draw/picture';
import { PLACEHOLDER } from '@shared/draw/placeholder';
import { InputError } from '@shared/errors';
import { Lighting } from '@shared/light/lighting';
import type { LightMap } from '@shared/light/lightMap';
import { heroLamps, type Lamp } from '@shared/light/sources';
import { TICK } from '@shared/logic/rules';
import { FACING_DOWN, facingOf } from '@shared/math/angle';
import { contains, grow, scaled, type Place, type Point, type Rect } from '@shared/math/geometry';
import type { GameNames } from '@shared/pack/names';
import type { Pack } from '@shared/pack/pack';
import { PackChanged } from '@shared/pack/packFile';
import { Particles } from '@shared/particles/particles';
import { Cues, type Cue } from '@shared/sim/cues';
import { drawActors, positionOf, SIGHT_MARGIN } from '@shared/sim/draw';
import type { Simulation } from '@shared/sim/simulation';
import type { GameEvent, Input } from '@shared/sim/state';
import { isHeroStart } from '@shared/world/kinds';
import { entitiesOf, type GameWorld, type WorldSource } from '@shared/world/source';
import { GameAudio } from '../audio/gameAudio';

/** After a long pause, the game does not try to make up for all of it. */
const MOST_SECONDS = 0.1;

/** A character that the game moves by its own rules. Its position is in tiles. */
export class Character<G extends GameNames = GameNames> {
  /** In degrees. */
  facing = FACING_DOWN;
  state: 'idle' | 'walk' | (G['tags']['state'] & string) = 'idle';
  /** Wanted of the art of each part, such as `{ color: 'red' }`. */
  tags: G['tags'] = {};

  constructor(
    public look: G['look'],
    public x: number,
    public y: number,
  ) {}

  /** Moves it, turns it that way, and has it walk. With no distance it stands idle. */
  move(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
    if (dx || dy) this.facing = facingOf(dx, dy);
    this.state = dx || dy ? 'walk' : 'idle';
  }
}

interface Playing {
  readonly game: Simulation;
  readonly cues: Cues;
  readonly input: () => Input;
  readonly onEvent?: (event: GameEvent) => void;
  /** Seconds that no tick has used yet. */
  spare: number;
}

/** One floor of a pack, with its entities and the game's characters. */
export abstract class FloorView<G extends GameNames> {
  /** The number of the floor on show. */
  z = 0;
  /** Whether the camera keeps the hero, or else the first character, in the middle. */
  follows = true;
  /** Stops the clock, and Undercroft's rules. */
  paused = false;
  /** The clock of the animations, in milliseconds. */
  time = 0;
  readonly characters = new Set<Character<G>>();
  /** The ids of the entities to leave out, such as those that the game has taken over. */
  readonly hidden = new Set<string>();
  /** The sound of a game that `play` runs. It is silent until `audio.setAudible(true)`. */
  readonly audio = new GameAudio();
  /** Whether darkness and lights show. */
  lit = true;
  /** That of the last frame. */
  protected light?: LightMap;
  private readonly lighting = new Lighting();
  private playing?: Playing;
  private readonly particles = new Particles();
  /** When each character took its state, which times its animation. */
  private readonly states = new WeakMap<Character<G>, { state: string; since: number }>();

  /** `pack` is seen in the map on show. */
  constructor(public pack: Pack<G>) {
    void pack.world.loadEntities();
  }

  /** `look` is a character's name or an asset type. From now on the hero start is not drawn. */
  addCharacter(look: G['look'], { x, y }: Point): Character<G> {
    if (this.pack.parts(look).length === 0)
      throw new InputError(`"${look}" is neither a character nor a type that has art`);
    const character = new Character<G>(look, x, y);
    this.characters.add(character);
    return character;
  }

  /** Shows the floor of a place, such as a pack's `destination`. */
  show({ map, z }: Pick<Place, 'z'> & { readonly map?: G['map'] }): void {
    if (map !== undefined) this.pack = this.pack.inMap(map);
    this.z = z;
  }

  /** Runs Undercroft's own rules, at 60 ticks a second, and shows the floor that the hero is on. */
  play(game: Simulation, input: () => Input, onEvent?: (event: GameEvent) => void): void {
    this.playing = { game, cues: new Cues(game), input, onEvent, spare: 0 };
  }

  /** Plays the effect that best answers a type and tags, at a position on the floor on show. */
  playEffect(cue: Cue): void {
    this.particles.play(this.pack.world, this.z, cue, this.time);
  }

  /** The world pixel to put in the middle of the screen, if the camera follows anybody. */
  protected get focus(): Point | undefined {
    const { playing } = this;
    const [first] = this.characters;
    const at = playing ? positionOf(playing.game.hero, playing.spare / TICK) : first;
    const { tileSize } = this.pack.world.settings;
    if (!at || !this.follows) return undefined;
    return { x: Math.round(at.x * tileSize), y: Math.round(at.y * tileSize) };
  }

  /** `seen` is asked for the world pixels on screen once the game has moved. */
  protected frame(seconds: number, seen: () => Rect): DrawItem[] | undefined {
    try {
      this.advance(this.paused ? 0 : Math.min(seconds, MOST_SECONDS));
      return this.itemsIn(seen());
    } catch (error) {
      if (!(error instanceof PackChanged)) throw error;
      // It was exported again under the game. The last frame stays until the new one is here.
      void this.pack.reload();
      return undefined;
    }
  }

  private advance(seconds: number): void {
    this.time += seconds * 1000;
    const { playing } = this;
    if (!playing) return;
    const { game, input, onEvent } = playing;
    for (playing.spare += seconds; playing.spare >= TICK; playing.spare -= TICK) {
      if (!game.step(input())) continue;
      for (const cue of playing.cues.read()) {
        this.audio.cue(this.pack.sounds, game, cue);
        this.particles.play(game.world, game.hero.z, cue, this.time);
      }
      for (const event of game.events) onEvent?.(event);
    }
    this.audio.follow(this.pack.sounds, game);
    const isShown = ({ id }: { readonly id: string }): boolean =>
      this.pack.world.inMap(id) === game.world;
    const map = this.pack.world === game.world ? undefined : this.pack.maps.find(isShown)?.id;
    this.show({ map, z: game.hero.z });
  }

  private itemsIn(seen: Rect): DrawItem[] {
    const { pack, z, playing } = this;
    const { world } = pack;
    const area = scaled(seen, 1 / world.settings.tileSize);
    const list = new DrawList(pack, this.time);
    drawGround(list, z, area);
    if (list.read.map(({ area }) => world.ready(z, area)).includes(false)) return [];
    if (playing) drawActors(list, playing.game, area, playing.spare / TICK);
    else this.drawPlaced(list, world, area);
    for (const character of this.characters)
      drawCharacter(list, {
        ...character,
        tags: character.tags as TagValues,
        time: this.timeOf(character),
      });
    this.particles.draw(list, z, area, (id) => !this.hidden.has(id));
    this.light = this.lit ? this.lightIn(world, area) : undefined;
    const isLoading = ({ sprite, asset }: DrawItem): boolean =>
      sprite === PLACEHOLDER && asset !== undefined && !pack.asset(asset.id)?.error;
    const isHidden = ({ source }: DrawItem): boolean =>
      source?.type === 'entity' && this.hidden.has(source.entity.id);
    return [
      ...backdrop(world, z, seen),
      ...list.items.filter((item) => !isLoading(item) && !isHidden(item)),
    ];
  }

  /** The first character takes over the light of the hero start. */
  private lightIn(world: GameWorld, area: Rect): LightMap | undefined {
    const { lighting, playing, z, time } = this;
    if (playing) return lighting.playing(playing.game, area, playing.spare / TICK);
    const [first] = this.characters;
    const isOut = ({ id }: Lamp): boolean =>
      this.hidden.has(id) || (!!first && isHeroStart(world.settings, world.entities.get(id)!));
    const revise = (lamps: readonly Lamp[]): Lamp[] => [
      ...lamps.filter((lamp) => !isOut(lamp)),
      ...(first ? heroLamps(world.inMap(world.maps[0]!.id), first) : []),
    ];
    return lighting.placed(world, z, area, { time, revise });
  }

  private drawPlaced(list: DrawList, world: WorldSource, area: Rect): void {
    const shown = entitiesOf(world, this.z).filter(
      (entity) =>
        contains(grow(area, SIGHT_MARGIN + pictureReach(world, entity)), entity.x, entity.y) &&
        !(this.characters.size > 0 && isHeroStart(world.settings, entity)),
    );
    drawEntities(list, shown);
  }

  private timeOf(character: Character<G>): number {
    const { state } = character;
    if (this.states.get(character)?.state !== state)
      this.states.set(character, { state, since: this.time });
    return Math.max(0, this.time - this.states.get(character)!.since);
  }
}

function backdrop(world: WorldSource, z: number, seen: Rect): DrawItem[] {
  const color = world.floor(z)?.background;
  if (!color) return [];
  const { sprite } = colorArt(color);
  const { x, y, width, height } = grow(seen, 1);
  return [{ sprite, x, y, flip: 0, opacity: 1, scale: Math.max(width, height) / sprite.width }];
}
