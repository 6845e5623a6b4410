import type { Entity } from '../../world/entity';
import { HERO_START } from '../../world/kinds';
import { Actor } from '../actor';
import { isHazard, isObstacle } from '../rules';
import { BallChain } from './ballChain';
import { Blade } from './blade';
import { Crate } from './crate';
import { Door } from './door';
import { Exit } from './exit';
import { Key } from './key';
import { Monster } from './monster';
import { Patroller } from './patroller';
import { Pickup } from './pickup';
import { Turret } from './turret';

const BEHAVIOURS = new Map<string, typeof Actor>([
  ['ball_chain', BallChain],
  ['blade', Blade],
  ['crate', Crate],
  ['door', Door],
  ['exit', Exit],
  ['key', Key],
  ['monster', Monster],
  ['patroller', Patroller],
  ['pickup', Pickup],
  ['turret', Turret],
]);

/** Props and the user's own kinds are scenery. Undefined for an entity that takes no part. */
export function createActor(entity: Entity, hazards: boolean): Actor | undefined {
  if (entity.kind === HERO_START) return undefined;
  if (!hazards && isHazard(entity.kind)) return isObstacle(entity) ? new Actor(entity) : undefined;
  return new (BEHAVIOURS.get(entity.kind) ?? Actor)(entity);
}
