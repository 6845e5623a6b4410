import { barsHero, pushOnHero, tractionOn } from '../logic/footing';
import { HERO_RADIUS, MERCY_TICKS, TICK, topSpeed } from '../logic/rules';
import { facingOf } from '../math/angle';
import type { Place, Point } from '../math/geometry';
import type { GameSettings } from '../world/settings';
import type { TerrainRow } from '../world/terrain';
import { Attack } from './attack';
import { Mover } from './mover';
import { isTouching, tuneBody, type BodyOptions } from './physics';
import type { Stage } from './stage';
import type { HeroState, Input, Status } from './state';
import { lengthOf } from './vectors';
import { Walk } from './walk';

/** In tiles a second. Drag alone would never quite stop him. */
const REST_SPEED = 0.02;

const NO_STEERING: Point = { x: 0, y: 0 };

function steeringOf({ x = 0, y = 0 }: Input): Point {
  const length = lengthOf(x, y);
  if (!Number.isFinite(length) || length === 0) return NO_STEERING;
  return { x: x / Math.max(1, length), y: y / Math.max(1, length) };
}

export class Hero extends Mover implements HeroState {
  override radius = HERO_RADIUS;
  status: Status = 'playing';
  coins = 0;
  keys: readonly string[] = [];
  cape: string | undefined;
  private damageTaken = 0;
  steering = NO_STEERING;
  private wasUsing = false;
  /** Thrown back by a hit, during which he keeps his facing. */
  private knockedBack = false;
  private walk?: Walk;
  private readonly attack = new Attack();

  constructor(
    at: Place,
    facing: number,
    private game: GameSettings,
  ) {
    super(at, facing);
  }

  get health(): number {
    return this.status === 'dead' ? 0 : Math.max(1, this.game.health - this.damageTaken);
  }

  get swing(): number | undefined {
    return this.attack.swing;
  }

  get path(): readonly Point[] {
    return this.walk?.path ?? [];
  }

  tune(game: GameSettings): void {
    if (game === this.game) return;
    this.game = game;
    this.drag = game.drag;
    if (this.body) tuneBody(this.body, this.bodyOptions());
  }

  enter(stage: Stage): void {
    this.walk = undefined;
    // A bullet is swept against crates too, and not just against walls.
    const body = this.makeBody(stage.physics, this.bodyOptions());
    body.setBullet(true);
    body.setSleepingAllowed(false);
  }

  act(stage: Stage, held: Input): void {
    const input = this.status === 'playing' ? held : {};
    const { target } = input;
    this.steering = steeringOf(input);
    if (target && Number.isFinite(target.x + target.y)) this.walk = new Walk(target);
    if (this.steering !== NO_STEERING || this.status !== 'playing') this.walk = undefined;
    this.findFooting(stage.ground);
    if (this.walk) this.followWalk(stage, this.walk);
    else this.push();
    this.attack.step(stage, input.attack === true);
    if (input.use && !this.wasUsing) stage.use();
    this.wasUsing = input.use === true;
  }

  react(): void {
    const { x, y } = this.steering;
    const headway = this.vx * x + this.vy * y;
    if (this.speed < REST_SPEED || headway > 0 || this.walk) this.knockedBack = false;
    const pressed = this.steering !== NO_STEERING && headway < REST_SPEED && isTouching(this.body!);
    // On a conveyor he faces, and walks, as he is steered and not as he is carried.
    const carried = Boolean(this.footing.push) && !this.walk;
    const steered = this.steering !== NO_STEERING;
    if (carried && steered) this.facing = facingOf(x, y);
    else if (!carried && !this.knockedBack && !pressed) this.faceVelocity();
    const gait = !carried ? this.gait() : steered ? 'walk' : 'idle';
    this.state = this.swing === undefined ? gait : 'attack';
  }

  /** Harm with no blow, as from terrain. Returns false while he is safe from it. */
  suffer(damage: number): boolean {
    if (this.hurt > 0 || this.status !== 'playing') return false;
    if (damage >= this.health) this.status = 'dead';
    this.damageTaken += damage;
    this.hurt = MERCY_TICKS;
    return true;
  }

  dropWalk(): void {
    this.walk = undefined;
  }

  /** Ends his run, and his walk. */
  halt(): void {
    this.dropWalk();
    this.stop();
  }

  takeHit(from: Point, damage: number): void {
    if (!this.suffer(damage)) return;
    this.knockedBack = true;
    this.halt();
    this.knockBack(from, this.game.knockback);
  }

  /** Less than 0 wounds him, though never to death. */
  heal(amount: number): void {
    this.damageTaken = Math.max(0, this.damageTaken - amount);
  }

  protected override isBarred(from: TerrainRow, to: TerrainRow, step: Point): boolean {
    return barsHero(from, to, step, topSpeed(this.game));
  }

  private bodyOptions(): BodyOptions {
    return { radius: this.radius, mass: this.game.mass, drag: this.game.drag };
  }

  private push(): void {
    const body = this.body!;
    const { x, y } = this.steering;
    const velocity = body.getLinearVelocity();
    const { footing } = this;
    const settle = (speed: number, steer: number): number =>
      steer === 0 && !footing.push && Math.abs(speed) < REST_SPEED ? 0 : speed;
    body.setLinearVelocity({ x: settle(velocity.x, x), y: settle(velocity.y, y) });
    const force = this.game.force * tractionOn(footing);
    body.applyForceToCenter({ x: x * force, y: y * force });
    this.drift(pushOnHero(footing, this.steering, topSpeed(this.game)));
  }

  private followWalk(stage: Stage, walk: Walk): void {
    const velocity = walk.velocity(stage);
    if (!velocity) {
      this.walk = undefined;
      return this.stop();
    }
    const body = this.body!;
    const beforeDrag = 1 + TICK * body.getLinearDamping();
    body.setLinearVelocity({ x: velocity.x * beforeDrag, y: velocity.y * beforeDrag });
  }
}
