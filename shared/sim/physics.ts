import { Box, Circle, type Body, type World } from 'planck';
import type { Point } from '../math/geometry';

export interface BodyOptions {
  readonly radius: number;
  /** Makes it a square that never turns, with `radius` as half of its side. */
  readonly square?: boolean;
  readonly mass: number;
  readonly drag: number;
}

export function tuneBody(body: Body, { mass, drag }: BodyOptions): void {
  body.setLinearDamping(Math.max(0, drag));
  body.setMassData({ mass, center: { x: 0, y: 0 }, I: 0 });
}

/** A body with no friction, so that it slides along whatever it is pressed against. */
export function createBody(physics: World, at: Point, velocity: Point, options: BodyOptions): Body {
  const { radius, square } = options;
  const body = physics.createDynamicBody({
    position: { x: at.x, y: at.y },
    linearVelocity: velocity,
    fixedRotation: true,
  });
  body.createFixture(square ? new Box(radius, radius) : new Circle(radius), { friction: 0 });
  tuneBody(body, options);
  return body;
}

export function isTouching(body: Body): boolean {
  for (let edge = body.getContactList(); edge; edge = edge.next) {
    if (edge.contact.isTouching()) return true;
  }
  return false;
}
