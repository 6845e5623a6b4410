import { RopeJoint, type Body } from 'planck';
import { directionOf } from '../math/angle';
import type { Point } from '../math/geometry';
import { Actor } from './actor';
import type { Stage } from './stage';
import { distance, toward } from './vectors';

const MASS = 4;
const DRAG = 1;
/** In tiles a second squared: round the anchor, and outwards to keep the chain taut. */
const SWING_FORCE = 5;
const OUTWARD_FORCE = 2;
/** It turns back after so many ticks below this speed, as against a wall. */
const STALL_TICKS = 20;
const STALL_SPEED = 0.5;
const PAY_OUT_STEP = 0.25;

/** A heavy ball, roped to its place and driven round it. */
export class BallChain extends Actor {
  override radius = 0.35;
  private anchor?: Body;
  private way = 1;
  private stalled = 0;

  override enter(stage: Stage): void {
    const { x, y } = this.entity;
    const maxLength = this.number('length');
    const out = distance(this, this.entity);
    if (out === 0 || out > maxLength + PAY_OUT_STEP) this.payOut(stage, maxLength);
    const ball = this.makeBody(stage.physics, { radius: this.radius, mass: MASS, drag: DRAG });
    this.anchor = stage.physics.createBody({ position: { x, y } });
    const [localAnchorA, localAnchorB] = [
      { x: 0, y: 0 },
      { x: 0, y: 0 },
    ];
    stage.physics.createJoint(
      new RopeJoint({ bodyA: this.anchor, bodyB: ball, localAnchorA, localAnchorB, maxLength }),
    );
  }

  override leave(stage: Stage): void {
    super.leave(stage);
    if (this.anchor) stage.physics.destroyBody(this.anchor);
    this.anchor = undefined;
  }

  override act(): void {
    this.stalled = this.speed < STALL_SPEED ? this.stalled + 1 : 0;
    if (this.stalled > STALL_TICKS) [this.way, this.stalled] = [-this.way, 0];
    const atAnchor = distance(this, this.entity) === 0;
    const out = atAnchor ? { x: MASS, y: 0 } : toward(this.entity, this, MASS);
    const swing = this.way * SWING_FORCE;
    const force = {
      x: out.x * OUTWARD_FORCE + out.y * swing,
      y: out.y * OUTWARD_FORCE - out.x * swing,
    };
    this.body!.applyForceToCenter(force, true);
  }

  override react(stage: Stage): void {
    this.faceVelocity();
    this.hurtOnTouch(stage);
  }

  override struck({ world }: Stage, from: Point): void {
    this.knockBack(from, world.settings.game.knockback * 2);
  }

  /** Lays the chain out the way that the entity faces, as far as the first wall. */
  private payOut(stage: Stage, length: number): void {
    const { entity } = this;
    const way = directionOf(entity.facing);
    this.jumpTo(entity);
    for (let out = PAY_OUT_STEP; out <= length; out += PAY_OUT_STEP) {
      const next = { x: entity.x + way.x * out, y: entity.y + way.y * out };
      if (!stage.inRange(next) || !stage.ground.clearBetween(this, next)) return;
      this.jumpTo(next);
    }
  }
}
