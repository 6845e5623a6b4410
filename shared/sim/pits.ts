import { cellOf, contains, type Place } from '../math/geometry';
import { terrainAt } from '../world/source';
import { terrainTable } from '../world/terrain';
import { centreOf, firstCellAlong } from './cells';
import { admitsHero } from './footing';
import { chunkOf } from './range';
import type { Stage } from './stage';

/** The centre of the pit that the hero's own centre entered during this tick, or is over. */
export function pitUnder({ hero, ground }: Stage): Place | undefined {
  if (!ground.uneven) return undefined;
  const drops = (x: number, y: number): boolean =>
    Boolean(ground.row(x, y).drops) && !ground.blocked(x, y);
  const here = cellOf(hero);
  const cell = firstCellAlong(hero.last, hero, drops) ?? (drops(here.x, here.y) && here);
  return cell ? { ...centreOf(cell), z: hero.z } : undefined;
}

/** The same cell one floor down, unless that is blocked or absent. */
export function landingBelow({ world, cast, hero }: Stage, pit: Place): Place | undefined {
  const { x, y } = cellOf(pit);
  const z = pit.z - 1;
  if (!admitsHero(terrainTable(world.settings).at(terrainAt(world, x, y, z)), hero))
    return undefined;
  const isFilled = cast.solidsIn(z, chunkOf(pit)).some(({ cells }) => contains(cells, x, y));
  return isFilled ? undefined : { ...pit, z };
}
