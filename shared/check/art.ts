import { themeToAsk } from '../assets/sets';
import { artGaps } from '../tagging/gaps';
import type { Entity } from '../world/entity';
import type { GameWorld } from '../world/source';
import { terrainTypes } from '../world/terrain';
import { Findings } from './problem';

/** Without `apart`, sets tie on a floor whose theme has none, and each cell picks for itself. */
function notePatchwork(world: GameWorld, findings: Findings): void {
  const { library, settings } = world;
  for (const type of terrainTypes(settings)) {
    const held = new Set(library.ofType(type).map(({ tags }) => tags.theme));
    if (held.size < 2 || held.has(undefined)) continue;
    const floors = world.maps.flatMap(({ id }) => world.inMap(id).floors);
    if (floors.some(({ theme }) => !held.has(themeToAsk(library, type, theme))))
      findings.add(
        'mixed-art',
        `On a floor with none of their themes, the ${held.size} sets of "${type}" are mixed cell by cell.`,
      );
  }
}

/** Notes where the game would draw the wrong art for the entities that are placed. */
export function noteArt(world: GameWorld, askers: readonly Entity[], findings: Findings): void {
  if (world.library.assets.length === 0) return;
  for (const { fault, message } of artGaps(world, askers))
    if (fault !== 'plain') findings.add(fault === 'mixed' ? 'mixed-art' : 'missing-art', message);
  notePatchwork(world, findings);
}
