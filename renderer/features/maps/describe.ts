import type { Project } from '@shared/document/project';
import { referrersInto } from '@shared/edit/maps';
import { plural } from '@shared/words';
import { entitiesOf } from '@shared/world/source';

const MOST_LISTED = 8;

/** Such as `2 floors and 14 entities`. */
export function describeMap(world: Project): string {
  return `${plural(world.floors.length, 'floor')} and ${plural(entitiesOf(world).length, 'entity', 'entities')}`;
}

/** A line for each place outside a map that refers into it. */
export function describeReferrers(world: Project): string[] {
  const lines = referrersInto(world);
  const more = lines.length - MOST_LISTED;
  return more > 1 ? [...lines.slice(0, MOST_LISTED), `and ${more} more`] : lines;
}
