import { barsOthers } from '../logic/footing';
import { CRATE_HALF_SIDE, fieldOf, isHazard, isSolid, makesActor, TICK } from '../logic/rules';
import { directionOf } from '../math/angle';
import { type Point } from '../math/geometry';
import { wrap } from '../math/numbers';
import type { Behaviour, Entity, EntityKind } from '../world/entity';
import type { TerrainRow } from '../world/terrain';
import { Actor } from './actor';
import { BallChain } from './ballChain';
import { Block, Device, Gate, Prize, Switch } from './fixtures';
import { Kinematic } from './kinematic';
import { Monster } from './monster';
import { Patroller } from './patroller';
import type { Stage } from './stage';
import { Turret } from './turret';

const CRATE_DRAG = 6;

/** Circles its place, anticlockwise at a positive rate. */
class Blade extends Kinematic {
  private orbit = 0;
  private rate = 0;

  override tune(): void {
    super.tune();
    this.orbit = this.number('radius');
    this.rate = this.number('degrees_per_second');
    this.turn(0);
    this.jumpTo(this);
  }

  override act(): void {
    this.turn(this.rate * TICK);
    super.act();
  }

  private turn(degrees: number): void {
    this.facing = wrap(this.facing + degrees, 360);
    const out = directionOf(this.facing);
    this.x = this.entity.x + out.x * this.orbit;
    this.y = this.entity.y + out.y * this.orbit;
  }
}

class Crate extends Actor {
  override radius = CRATE_HALF_SIDE;

  override enter({ physics }: Stage): void {
    const { radius } = this;
    this.makeBody(physics, { radius, square: true, mass: this.number('mass'), drag: CRATE_DRAG });
  }

  override act({ ground }: Stage): void {
    this.findFooting(ground);
    this.drift();
  }

  override struck({ world }: Stage, from: Point): void {
    this.knockBack(from, world.settings.game.knockback / 2);
  }

  protected override isBarred(from: TerrainRow, to: TerrainRow, step: Point): boolean {
    return barsOthers(from, to, step);
  }
}

const ACTORS = new Map<Behaviour | undefined, typeof Actor>([
  ['ball_chain', BallChain],
  ['blade', Blade],
  ['crate', Crate],
  ['block', Block],
  ['checkpoint', Device],
  ['chest', Device],
  ['door', Prize],
  ['exit', Prize],
  ['gate', Gate],
  ['item', Prize],
  ['key', Prize],
  ['plate', Device],
  ['switch', Switch],
  ['monster', Monster],
  ['patroller', Patroller],
  ['pickup', Prize],
  ['turret', Turret],
]);

/** Props and kinds that play nothing are scenery. Undefined for an entity that takes no part. */
export function createActor(
  entity: Entity,
  kind: EntityKind | undefined,
  hazards: boolean,
): Actor | undefined {
  if (!makesActor(kind)) return undefined;
  if (!hazards && isHazard(kind) && !fieldOf(kind, entity, 'does'))
    return isSolid(kind, entity) ? new Actor(entity, kind) : undefined;
  return new (ACTORS.get(kind?.plays) ?? Actor)(entity, kind);
}
