import type { Point } from '../math/geometry';
import type { TerrainRow } from '../world/terrain';
import { Actor } from './actor';
import { barsOthers, tractionOn } from './footing';
import { Blocks } from './ground';
import type { Stage } from './stage';
import { distance, toward } from './vectors';

const DRAG = 8;
/** In ticks. */
const STUN_TICKS = 18;
const CHASE_TICKS = 120;
const LOOK_EVERY = 6;

/** Steers after the hero while it sees him, and then to where it saw him last. */
export class Monster extends Actor {
  override radius = 0.3;
  private force = 0;
  private damageTaken = 0;
  private goal?: Point;
  private sinceSeen = 0;
  private untilLook = 0;

  get chasing(): boolean {
    return this.goal !== undefined;
  }

  override tune(): void {
    super.tune();
    this.force = this.number('speed') * DRAG;
  }

  override enter({ physics }: Stage): void {
    this.makeBody(physics, { radius: this.radius, mass: 1, drag: DRAG });
  }

  override act(stage: Stage): void {
    this.findFooting(stage.ground);
    this.drift();
    if (this.untilLook-- === 0) this.look(stage);
    if (!this.goal) return;
    if (++this.sinceSeen > CHASE_TICKS || distance(this, this.goal) < this.radius)
      this.goal = undefined;
    else if (this.hurt === 0)
      this.body!.applyForceToCenter(
        toward(this, this.goal, this.force * tractionOn(this.footing)),
        true,
      );
  }

  override react(stage: Stage): void {
    this.state = this.gait();
    if (this.hurt > 0) return;
    if (this.untilLook === 0 && this.goal && this.state === 'walk') this.faceVelocity();
    this.hurtOnTouch(stage);
  }

  override struck(stage: Stage, from: Point, damage: number): void {
    this.damageTaken += damage;
    this.hurt = STUN_TICKS;
    this.stop();
    this.knockBack(from, stage.world.settings.game.knockback);
    if (this.damageTaken >= this.number('health')) stage.remove(this);
  }

  protected override isBarred(from: TerrainRow, to: TerrainRow, step: Point): boolean {
    return barsOthers(from, to, step);
  }

  private look({ hero, ground }: Stage): void {
    this.untilLook = LOOK_EVERY - 1;
    if (hero.status !== 'playing' || distance(this, hero) > this.sight) return;
    if (!ground.clearBetween(this, hero, Blocks.Sight)) return;
    this.goal = { x: hero.x, y: hero.y };
    this.sinceSeen = 0;
  }
}
