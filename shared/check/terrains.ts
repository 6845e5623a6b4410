import { messageOf } from '../errors';
import { needsOf } from '../logic/footing';
import { plural } from '../words';
import { COINS, conditionNames, parseCondition, whyNeverHolds } from '../world/condition';
import type { Settings } from '../world/settings';
import { terrainRows, type TerrainRow } from '../world/terrain';
import { Group, groupingOf } from './patches';
import type { Findings } from './problem';
import type { WalkMap } from './walkMap';

function faultOfNeeds(settings: Settings, { needs = '' }: TerrainRow): string | undefined {
  try {
    const why = whyNeverHolds(parseCondition(needs), conditionNames(settings));
    return why && `can never hold: ${why}`;
  } catch (error) {
    return `cannot be read: ${messageOf(error)}`;
  }
}

export function checkTerrainTable(settings: Settings, findings: Findings): void {
  for (const row of terrainRows(settings)) {
    const fault = faultOfNeeds(settings, row);
    if (fault)
      findings.add(
        'bad-condition',
        `The condition "${row.needs}" of the terrain "${row.name}" ${fault}.`,
      );
  }
}

/** One problem for each terrain of a map that has no row, or that needs more than the map holds. */
export function checkTerrainInUse(
  settings: Settings,
  { terrains, survey }: WalkMap,
  findings: Findings,
): void {
  const { groups } = groupingOf(settings);
  for (const [row, cell] of terrains) {
    if (groups[row.value] === Group.Undefined)
      findings.add(
        'unknown-terrain',
        `The project has no terrain ${row.value}, so its cells block like walls.`,
        cell,
      );
    for (const { name, least } of faultOfNeeds(settings, row) ? [] : needsOf(row)) {
      const count = survey.items.filter((item) => item.name === name).length;
      if (count >= least) continue;
      const wanted = name === COINS ? plural(least, 'coin') : `a ${name}`;
      findings.add(
        'bad-condition',
        `The terrain "${row.name}" needs ${wanted}, and this map has ${count || 'none'}.`,
        cell,
      );
    }
  }
}
