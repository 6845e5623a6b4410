import type { Point, Rect } from '../math/geometry';
import { cellsOf, type Behaviour, type Entity, type EntityKind } from '../world/entity';
import type { FieldValue } from '../world/fields';
import type { Hero } from './hero';
import { Mover } from './mover';
import { colorOf, fieldOf, isSolid, TOUCH_GAP } from './rules';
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
  /** Whether the hero's touch clears its cells. */
  givesWay?(hero: Hero): boolean;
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

  protected get color(): string {
    return colorOf(this.definition, this.entity);
  }

  protected touchedBy(hero: Hero): boolean {
    const { x, y, width, height } = this.cells;
    const gapX = Math.max(0, x - hero.x, hero.x - x - width);
    const gapY = Math.max(0, y - hero.y, hero.y - y - height);
    return lengthOf(gapX, gapY) <= hero.radius + TOUCH_GAP;
  }

  protected hurtOnTouch({ hero }: Stage): void {
    const reach = this.radius + hero.radius + TOUCH_GAP;
    if (this.passed(hero, reach) || hero.passed(this, reach)) hero.takeHit(this.last, this.damage);
  }
}
