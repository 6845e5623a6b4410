import { isDone } from '../logic/deeds';
import { barsOthers, tractionOn } from '../logic/footing';
import { sideOf } from '../logic/ways';
import { cellOf, type Point } from '../math/geometry';
import type { TerrainRow } from '../world/terrain';
import { Actor } from './actor';
import { Blocks } from './ground';
import { Progress } from './progress';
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

  override sync({ values }: Progress): void {
    this.gone ||= this.thing !== undefined && isDone(values, this.thing);
  }

  /** With hazards off it is a dummy, which stands where it was placed and is in nobody's way. */
  override enter({ physics, cast }: Stage): void {
    if (cast.hazards) this.makeBody(physics, { radius: this.radius, mass: 1, drag: DRAG });
  }

  override act(stage: Stage): void {
    if (!this.body) return;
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
    if (this.changedCell && !this.isOwnSide(stage, this)) {
      this.jumpTo(this.last);
      this.stop();
    }
    this.state = this.gait();
    if (this.hurt > 0 || !this.body) return;
    if (this.untilLook === 0 && this.goal && this.state === 'walk') this.faceVelocity();
    this.hurtOnTouch(stage);
  }

  override struck(stage: Stage, from: Point, damage: number): void {
    if (!this.isOwnSide(stage, stage.hero)) return;
    this.damageTaken += damage;
    this.hurt = STUN_TICKS;
    this.stop();
    this.knockBack(from, stage.world.settings.game.knockback);
    if (this.damageTaken < this.number('health')) return;
    stage.remove(this);
    if (this.thing) stage.progress.fire(this.thing);
  }

  protected override isBarred(from: TerrainRow, to: TerrainRow, step: Point): boolean {
    return barsOthers(from, to, step);
  }

  /** One whose death counts is fought where it was placed, as the prover takes it to be. */
  private isOwnSide({ progress: { book } }: Stage, at: Point): boolean {
    const { does, home } = this.thing ?? {};
    return (
      !home || !does?.length || sideOf(book, { ...home, ...cellOf(at) }) === sideOf(book, home)
    );
  }

  private look({ hero, ground }: Stage): void {
    this.untilLook = LOOK_EVERY - 1;
    if (hero.status !== 'playing' || distance(this, hero) > this.sight) return;
    if (!ground.clearBetween(this, hero, Blocks.Sight)) return;
    this.goal = { x: hero.x, y: hero.y };
    this.sinceSeen = 0;
  }
}
