import type { Body, World } from 'planck';
import { wayOf } from '../logic/footing';
import { facingOf } from '../math/angle';
import type { Place, Point } from '../math/geometry';
import { Terrain, terrainTable, type TerrainRow } from '../world/terrain';
import type { Ground } from './ground';
import { createBody, type BodyOptions } from './physics';
import { chunkOf } from './range';
import type { BodyState } from './state';
import { distanceToSegment, lengthOf, toward } from './vectors';

/** In tiles a second. Below the first, facing holds; below the second, the pose is `idle`. */
const TURNING_SPEED = 0.1;
const WALKING_SPEED = 0.4;
/** Facing is rounded to this part of a degree, which hides the solver's rounding errors. */
const FACING_STEPS = 1e4;
/** A speed below this is what the solver leaves of a body that it has stopped. */
const SOLVER_NOISE = 1e-6;

const STILL: Point = { x: 0, y: 0 };
const PLAIN = terrainTable({}).at(Terrain.Floor);

/** Anything with a position. Its state is plain numbers, which outlive its physics body. */
export class Mover implements BodyState {
  // A field that begins undefined makes V8 allocate for each number that is written to it.
  x = 0;
  y = 0;
  z = 0;
  lastX = 0;
  lastY = 0;
  facing = 0;
  vx = 0;
  vy = 0;
  state = 'idle';
  radius = 0;
  hurt = 0;
  /** The chunk that it was last filed under. */
  chunk = 0;
  body?: Body;
  /** The terrain under its centre, where that is more than floor. */
  protected footing = PLAIN;
  protected drag = 0;
  private lastState = 'idle';
  private lastStateTicks = 0;

  constructor(at: Place, facing: number) {
    this.x = this.lastX = at.x;
    this.y = this.lastY = at.y;
    this.z = at.z;
    this.facing = facing;
    this.chunk = chunkOf(at);
  }

  get speed(): number {
    return lengthOf(this.vx, this.vy);
  }

  get stateTicks(): number {
    return this.state === this.lastState ? this.lastStateTicks : 0;
  }

  get last(): Point {
    return { x: this.lastX, y: this.lastY };
  }

  get changedCell(): boolean {
    const { x, y, lastX, lastY } = this;
    return Math.floor(x) !== Math.floor(lastX) || Math.floor(y) !== Math.floor(lastY);
  }

  /** Moves it with nothing in between: no collision, and no frames drawn on the way. */
  jumpTo({ x, y }: Point): void {
    this.x = this.lastX = x;
    this.y = this.lastY = y;
    this.body?.setPosition({ x, y });
    this.body?.setAwake(true);
  }

  beginTick(): void {
    this.lastX = this.x;
    this.lastY = this.y;
    this.lastStateTicks = this.stateTicks + 1;
    this.lastState = this.state;
    if (this.hurt > 0) this.hurt--;
  }

  /** Whether it came within `reach` of a point at any time in this tick. */
  passed(point: Point, reach: number): boolean {
    const dx = Math.abs(this.x - point.x) - Math.abs(this.x - this.lastX);
    const dy = Math.abs(this.y - point.y) - Math.abs(this.y - this.lastY);
    return dx <= reach && dy <= reach && distanceToSegment(point, this.last, this) <= reach;
  }

  knockBack(from: Point, impulse: number): void {
    this.body?.applyLinearImpulse(toward(from, this, impulse), this.body.getPosition(), true);
  }

  /** Reads the body after a step. */
  readBody(ground: Ground): void {
    const body = this.body!;
    const { x, y } = body.getPosition();
    const velocity = body.getLinearVelocity();
    this.x = x;
    this.y = y;
    this.vx = Math.abs(velocity.x) < SOLVER_NOISE ? 0 : velocity.x;
    this.vy = Math.abs(velocity.y) < SOLVER_NOISE ? 0 : velocity.y;
    if (ground.uneven && this.isBarred) {
      this.keepOut(ground, 'x');
      this.keepOut(ground, 'y');
    }
    if (!this.changedCell || ground.clearBetween(this.last, this)) return;
    // The solver can be overpowered, as when a light crate is squeezed against a wall.
    this.jumpTo(this.last);
    this.stop();
  }

  /** Whether terrain keeps it from a step between two open cells. */
  protected isBarred?(from: TerrainRow, to: TerrainRow, step: Point): boolean;

  /** Takes the grip of the terrain that it is on. */
  protected findFooting(ground: Ground): void {
    if (!ground.uneven) return;
    this.footing = ground.rowAt(this);
    this.body!.setLinearDamping(this.drag * (this.footing.grip ?? 1));
  }

  /** Has the terrain carry it, with the force that its drag balances at a speed. */
  protected drift(speed = this.footing.push): void {
    if (!speed) return;
    const body = this.body!;
    const force = speed * body.getMass() * body.getLinearDamping();
    const way = wayOf(this.footing);
    body.applyForceToCenter({ x: way.x * force, y: way.y * force }, true);
  }

  protected stop(): void {
    this.vx = this.vy = 0;
    this.body?.setLinearVelocity(STILL);
  }

  protected makeBody(physics: World, options: BodyOptions): Body {
    this.body = createBody(physics, this, { x: this.vx, y: this.vy }, options);
    this.body.setUserData(this);
    this.drag = options.drag;
    this.footing = PLAIN;
    return this.body;
  }

  protected faceVelocity(): void {
    if (this.speed < TURNING_SPEED) return;
    this.facing = (Math.round(facingOf(this.vx, this.vy) * FACING_STEPS) / FACING_STEPS) % 360;
  }

  protected gait(): string {
    return this.speed < WALKING_SPEED ? 'idle' : 'walk';
  }

  /**
   * Cuts this tick's move along one axis where its edge meets a step that it may not make. It is never
   * moved back beyond where it was, so a body that overlaps a ledge is neither thrown nor held.
   */
  private keepOut(ground: Ground, axis: 'x' | 'y'): void {
    const from = axis === 'x' ? this.lastX : this.lastY;
    const way = Math.sign(this[axis] - from);
    const edge = Math.floor(this[axis] + way * this.radius);
    const row = (at: number): TerrainRow =>
      axis === 'x' ? ground.row(at, Math.floor(this.lastY)) : ground.row(Math.floor(this.x), at);
    for (let cell = Math.floor(from); cell !== edge; cell += way) {
      if (!this.isBarred!(row(cell), row(cell + way), { ...STILL, [axis]: way })) continue;
      const limit = cell + 0.5 + way * (0.5 - this.radius);
      this[axis] = way > 0 ? Math.max(from, limit) : Math.min(from, limit);
      this[axis === 'x' ? 'vx' : 'vy'] = 0;
      this.body!.setPosition({ x: this.x, y: this.y });
      this.body!.setLinearVelocity({ x: this.vx, y: this.vy });
      return;
    }
  }
}
