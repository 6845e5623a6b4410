import type { Project } from '@shared/document/project';
import { plural } from '@shared/words';
import type { Entity } from '@shared/world/entity';
import { findHeroStart, kindOf } from '@shared/world/kinds';
import { entitiesOf, terrainAt } from '@shared/world/source';
import { terrainTable } from '@shared/world/terrain';

/** Why the game could not begin, once an import has been tried. */
export function startWarning(world: Project, wantsStart?: boolean): string | undefined {
  const start = findHeroStart(world);
  if (!start) return wantsStart ? 'No floor cell is left to put the hero start on.' : undefined;
  const terrain = terrainAt(world, Math.floor(start.x), Math.floor(start.y), start.z);
  return terrainTable(world.settings).at(terrain).blocksWalking
    ? 'The hero start will be where he cannot walk. Move it after the import.'
    : undefined;
}

/** One floor of an export may refer to entities on the others. */
export function linkWarning(world: Project, floors: readonly number[]): string | undefined {
  const linksOf = ({ kind, fields }: Entity): unknown[] =>
    (kindOf(world.settings, kind)?.fields ?? []).flatMap(({ name, type }) =>
      type === 'reference' ? fields[name] : [],
    );
  const { length } = floors
    .flatMap((z) => entitiesOf(world, z).flatMap(linksOf))
    .filter((id) => typeof id === 'string' && !world.entities.has(id));
  return length > 0
    ? `${plural(length, 'link')} will lead nowhere until the game's other floors are imported. Drop the export's whole folder to bring them all.`
    : undefined;
}
