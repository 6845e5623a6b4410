// All that a game reads from the simulation, and gives to it. Positions are in tiles.
import type { Place, Point, Rect } from '../math/geometry';
import type { Behaviour, Entity } from '../world/entity';

/** What the player holds during one tick. `{}` is nothing. */
export interface Input {
  /** Rightwards and down the screen, from -1 to 1. A longer vector is cut to length 1. */
  readonly x?: number;
  readonly y?: number;
  readonly attack?: boolean;
  /** Acts once for each press, on a chest, a switch or a sign that the hero is on or beside. */
  readonly use?: boolean;
  /** Sends the hero walking to a position on his floor, until he arrives or is steered. */
  readonly target?: Point;
}

export interface SimulationOptions {
  /** Where the hero begins. By default, the centre of the hero start's cell. */
  readonly start?: Place;
  /** False leaves out all that can hurt the hero. */
  readonly hazards?: boolean;
  /** A game to go on with. `start`, if given, is where he stands with it. */
  readonly saved?: SavedGame;
}

/** Plain JSON. It leaves out where monsters and crates have moved to, and monsters' wounds. */
export interface SavedGame {
  /** The id of the hero's floor, and his position on it. */
  readonly floor: string;
  readonly x: number;
  readonly y: number;
  readonly facing?: number;
  readonly health?: number;
  readonly cape?: string;
  readonly keys?: readonly string[];
  /** The id of the checkpoint that he last reached. */
  readonly checkpoint?: string;
  /** All that is not 0: variables as `NAME` or `NAME@MAP_ID`, and what became of entities as `#ID`. */
  readonly progress: Readonly<Record<string, number>>;
}

/** Something that happened in the last tick. */
export interface GameEvent {
  /**
   * `took` a key, a pickup or an item; `opened` a door or a chest; `used` a switch or a sign;
   * `entered` a room, a trigger, a checkpoint or a portal, or with no entity, another floor.
   */
  readonly type:
    'took' | 'opened' | 'used' | 'entered' | 'pushed' | 'killed' | 'hurt' | 'died' | 'won';
  readonly entity?: Entity;
}

/** Words for the player: a sign's or a chest's text, or what something needs. */
export interface Message {
  readonly text: string;
  readonly entity: Entity;
}

/** Some ticks after he is `dead`, the hero begins again. `won` lasts. */
export type Status = 'playing' | 'dead' | 'won';

export interface BodyState extends Place {
  /** The position a tick ago, to draw between ticks. */
  readonly lastX: number;
  readonly lastY: number;
  /** In degrees. */
  readonly facing: number;
  /** The value of the `state` tag that its art is asked for. */
  readonly state: string;
  /** For how many ticks it has had that state, which times an animation that plays once. */
  readonly stateTicks: number;
  /** Of its collider or its harmful part; 0 for neither. */
  readonly radius: number;
  /** For how many more ticks it blinks after a hit. */
  readonly hurt: number;
}

export interface HeroState extends BodyState {
  /** In tiles a second. */
  readonly vx: number;
  readonly vy: number;
  readonly speed: number;
  readonly health: number;
  readonly coins: number;
  /** The colours of the keys that he holds. */
  readonly keys: readonly string[];
  /** The colour of the last cape that he picked up. */
  readonly cape: string | undefined;
  /** How many ticks ago the attack that he is making began. */
  readonly swing: number | undefined;
  /** What is left of his walk to a target. */
  readonly path: readonly Point[];
}

export interface ActorState extends BodyState {
  /** The entity's kind, or `shot`. */
  readonly kind: string;
  /** The built-in behaviour that its kind plays, such as `monster`. Scenery and shots have none. */
  readonly behaviour: Behaviour | undefined;
  /** As it was placed. A shot has its turret's. */
  readonly entity: Entity;
  /** How far it sees; 0 if it does not look. */
  readonly sight: number;
  /** Whether it fills its `cells`. */
  readonly solid: boolean;
  /** The cell that it was placed in, or those of its area. */
  readonly cells: Rect;
}
