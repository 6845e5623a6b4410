import type { Thing } from '../logic/rulebook';
import { fieldOf, isSolid, TOUCH_GAP } from '../logic/rules';
import type { Point, Rect } from '../math/geometry';
import { cellsOf, type Behaviour, type Entity, type EntityKind } from '../world/entity';
import type { FieldValue } from '../world/fields';
import { Mover } from './mover';
import { Progress } from './progress';
import type { Stage } from './stage';
import type { ActorState } from './state';
import { lengthOf } from './vectors';

/** An entity in play. This class alone makes scenery; each behaviour overrides what it needs. */
export class Actor extends Mover implements ActorState {
  kind: string;
  behaviour: Behaviour | undefined;
  cells: Rect;
  sight = 0;
  solid = false;
  /** Taken, killed or spent. */
  gone = false;
  /** Whether it is on the stage. */
  isPresent = false;
  /** What the rules make of its entity. */
  thing?: Thing;
  protected damage = 0;

  constructor(
    public entity: Entity,
    public definition: EntityKind | undefined,
  ) {
    super(entity, entity.facing);
    this.kind = entity.kind;
    this.behaviour = definition?.plays;
    this.cells = cellsOf(definition, entity);
  }

  /** Reads its fields: once when it is made, and again after each edit to it or its kind. */
  tune(): void {
    this.kind = this.entity.kind;
    this.cells = cellsOf(this.definition, this.entity);
    this.solid = isSolid(this.definition, this.entity);
    this.damage = this.number('damage');
    this.sight = this.number('sight');
  }

  /** Comes within range of the hero. */
  enter?(stage: Stage): void;
  /** Runs before the physics step. */
  act?(stage: Stage): void;
  /** Runs after the physics step. */
  react?(stage: Stage): void;
  /** Makes itself as the player's progress has it. */
  sync?(progress: Progress): void;

  /** Whether the hero's touch clears its cells. */
  givesWay?(progress: Progress): boolean;
  /** Takes a blow or a shot. */
  struck?(stage: Stage, from: Point, damage: number): void;

  leave(stage: Stage): void {
    if (this.body) stage.physics.destroyBody(this.body);
    this.body = undefined;
    this.jumpTo(this);
  }

  protected field(name: string): FieldValue | undefined {
    return fieldOf(this.definition, this.entity, name);
  }

  protected number(field: string): number {
    return Number(this.field(field) ?? 0);
  }

  protected touchedBy(body: Mover, gap = TOUCH_GAP): boolean {
    const { x, y, width, height } = this.cells;
    const gapX = Math.max(0, x - body.x, body.x - x - width);
    const gapY = Math.max(0, y - body.y, body.y - y - height);
    return lengthOf(gapX, gapY) <= body.radius + gap;
  }

  protected hurtOnTouch({ hero }: Stage): void {
    const reach = this.radius + hero.radius + TOUCH_GAP;
    if (this.passed(hero, reach) || hero.passed(this, reach)) hero.takeHit(this.last, this.damage);
  }
}
