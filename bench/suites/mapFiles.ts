import { appendFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratchPath } from '../lib/folders';
import { costText, medianCosts, runAtMost, undercroft, type Cost } from '../lib/processes';
import { atMost, duration, type Row } from '../lib/report';
import { emptyProject, importedProject, manyTilesMap, tiledMap, USUAL } from '../workloads/maps';

const MOST_MEGABYTES = 600;
const TIMEOUT_SECONDS = 30;

function importCost(map: string): Cost {
  const fresh = emptyProject();
  const cost = undercroft(['import', fresh, map]);
  rmSync(fresh, { recursive: true });
  return cost;
}

function commandsAt(
  side: number,
  shares?: number[],
): Record<'format' | 'import' | 'tiled', () => Cost> {
  const map = tiledMap(side, shares);
  const project = importedProject(map);
  const copy = scratchPath('copy.tmx');
  return {
    format: () => {
      // A floor that is already canonical would not be written again.
      for (const name of readdirSync(join(project, 'floors')))
        appendFileSync(join(project, 'floors', name), '\n');
      return undercroft(['format', project]);
    },
    import: () => importCost(map),
    tiled: () => runAtMost(TIMEOUT_SECONDS, ['tiled', '--export-map', 'tmx', map, copy]),
  };
}

function* realMapRows(): Iterable<Row> {
  const costs = medianCosts(9, commandsAt(1024, USUAL));
  for (const [command, limit] of [
    ['format', 0.5],
    ['import', 0.8],
  ] as const) {
    yield {
      work: `\`${command}\`, 1024² cells, layers 100%, 50% and 3% full`,
      ours: costText(costs[command]),
      beside: `Tiled ${costText(costs.tiled)}`,
      target: atMost(limit, costs[command].ms, costs.tiled.ms),
    };
  }
  const map = manyTilesMap();
  const { cost } = medianCosts(5, { cost: () => importCost(map) });
  yield {
    work: '`import`, 40² cells with 12,000 tiles in tilesets',
    ours: `${duration(cost.cpuMs!)} of CPU`,
    target: { text: 'under 1 s', met: cost.cpuMs! < 1000 },
  };
}

export function* mapFilesSuite(): Iterable<Row> {
  yield* realMapRows();
  const usual = medianCosts(9, commandsAt(1024));
  const { tiled, ...ours } = commandsAt(4096);
  const large = { ...medianCosts(3, ours), tiled: tiled() };
  for (const [command, limit] of [
    ['format', 0.5],
    ['import', 1],
  ] as const) {
    yield {
      work: `\`${command}\`, 1024² cells`,
      ours: costText(usual[command]),
      beside: `Tiled ${costText(usual.tiled)}`,
      target: atMost(limit, usual[command].ms, usual.tiled.ms),
    };
    const growth = atMost(20, large[command].ms, usual[command].ms);
    yield {
      work: `\`${command}\`, 4096² cells`,
      ours: costText(large[command]),
      beside: `Tiled ${large.tiled.ms >= TIMEOUT_SECONDS * 1000 ? 'stopped after ' : ''}${costText(large.tiled)}`,
      target: {
        text: `${growth.text} our 1024²; under ${MOST_MEGABYTES} MB`,
        met: growth.met && large[command].megabytes < MOST_MEGABYTES,
      },
    };
  }
}
