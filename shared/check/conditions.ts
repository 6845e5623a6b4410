import { groupBy } from '../collections';
import { messageOf } from '../errors';
import { needsOf } from '../logic/footing';
import { playOf } from '../logic/plays';
import { Rulebook } from '../logic/rulebook';
import { colorOf, fieldOf } from '../logic/rules';
import type { ChartedMap } from '../proof/chart';
import { Group, groupingOf } from '../proof/patches';
import { parseCondition, type Condition } from '../world/condition';
import type { Entity } from '../world/entity';
import { kindOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import { terrainRows } from '../world/terrain';
import { variableLabel, variableNamed } from '../world/variables';
import { entityLabel } from './placement';
import type { Findings } from './problem';

/** The most of each variable that a game's things can give between them. */
export class Supply {
  /** The same for as long as the same is given and needed. */
  readonly digest: string;
  private readonly totals = new Map<string, number>();

  /** `entities` are by the id of their map. */
  constructor(
    private readonly settings: Settings,
    entities: ReadonlyMap<string | undefined, readonly Entity[]>,
  ) {
    const needed = new Set<string>();
    for (const [map, placed] of entities) {
      for (const entity of placed) {
        const {
          needs = [],
          does = [],
          once,
          on,
        } = playOf(kindOf(settings, entity.kind), entity) ?? {};
        for (const { name } of needs) needed.add(name);
        for (const { name, op, amount } of does) {
          const gives =
            op === 'flip'
              ? 1
              : op === 'set' || once || on === 'weight' || amount <= 0
                ? amount
                : Infinity;
          const key = this.keyOf(name, map);
          this.totals.set(key, (this.totals.get(key) ?? 0) + Math.max(0, gives));
        }
      }
    }
    this.digest = [...this.totals].sort().join() + [...needed].sort().join();
  }

  /** Why a condition can never hold in a map, such as "needs gem, which nothing gives". */
  lackOf(condition: Condition, map: string): string | undefined {
    for (const { name, least, most } of condition) {
      const total = this.totals.get(this.keyOf(name, map)) ?? 0;
      const where = variableNamed(this.settings, name)?.perMap ? ' in this map' : '';
      const label = variableLabel(name, this.settings);
      if (least > most || least === 0) continue;
      if (condition.some((other) => other.name === name && other.most === 0))
        return `needs ${label}, and also none of it`;
      if (total === 0) return `needs ${label}, which nothing gives${where}`;
      if (total < least) return `needs ${least} ${label}, and only ${total} can be had${where}`;
    }
    return undefined;
  }

  private keyOf(name: string, map: string | undefined): string {
    return variableNamed(this.settings, name)?.perMap ? `${name}@${map}` : name;
  }
}

export function checkTerrainTable(settings: Settings, findings: Findings): void {
  for (const [symbol, [first, other]] of groupBy(terrainRows(settings), (row) => row.symbol))
    if (other)
      findings.add(
        'shared-symbol',
        `The terrains "${first!.name}" and "${other.name}" both have the symbol ${symbol}, so a text map cannot tell them apart.`,
      );
  for (const { name, needs = '' } of terrainRows(settings)) {
    try {
      parseCondition(needs);
    } catch (error) {
      findings.add(
        'bad-condition',
        `The condition "${needs}" of the terrain "${name}" cannot be read: ${messageOf(error)}.`,
      );
    }
  }
}

/** Reports what is needed in a map and never given, portals that lead nowhere, and terrain with no row. */
export function checkNeeds(
  book: Rulebook,
  map: string,
  { things, terrains }: ChartedMap,
  supply: Supply,
  findings: Findings,
): void {
  const { settings } = book;
  for (const [row, { x, y, z }] of terrains) {
    const lack = supply.lackOf(needsOf(row), map);
    if (lack) findings.add('never-given', `The terrain "${row.name}" ${lack}.`, { x, y, z });
    if (groupingOf(settings).groups[row.value] === Group.Undefined)
      findings.add(
        'unknown-terrain',
        `The project has no terrain ${row.value}, so its cells block like walls.`,
        { x, y, z },
      );
  }
  for (const { entity, needs, behaviour, to } of things) {
    const kind = kindOf(settings, entity.kind);
    const lack = supply.lackOf(needs, map);
    if (behaviour === 'portal' && to === undefined)
      findings.add(
        'portal-without-target',
        `The ${entityLabel(entity)} leads nowhere. Give it a target.`,
        entity,
      );
    if (lack && fieldOf(kind, entity, 'needs'))
      findings.add('never-given', `The ${entityLabel(entity)} ${lack}.`, entity);
    else if (lack)
      findings.add(
        'door-without-key',
        `There is no ${colorOf(kind, entity)} key for this door.`,
        entity,
      );
  }
}
