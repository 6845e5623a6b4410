import type { Project } from '@shared/document/project';
import { withReferences } from '@shared/edit/entities';
import { plural } from '@shared/words';
import { findHeroStart } from '@shared/world/kinds';
import { entitiesOf, terrainRowAt } from '@shared/world/source';

/** Why the game could not begin, once an import has been tried. */
export function startWarning(world: Project, wantsStart?: boolean): string | undefined {
  const start = findHeroStart(world);
  if (!start) return wantsStart ? 'No floor cell is left to put the hero start on.' : undefined;
  return terrainRowAt(world, start).blocksWalking
    ? 'The hero start will be where he cannot walk. Move it after the import.'
    : undefined;
}

/** One floor of an export may refer to entities on the others. */
export function linkWarning(world: Project, floors: readonly number[]): string | undefined {
  let dead = 0;
  for (const entity of floors.flatMap((z) => entitiesOf(world, z)))
    withReferences(world.settings, entity, entity.fields, (id) => {
      if (!world.entities.has(id)) dead++;
      return id;
    });
  return dead > 0
    ? `${plural(dead, 'link')} will lead nowhere until the game's other floors are imported. Drop the export's whole folder to bring them all.`
    : undefined;
}
