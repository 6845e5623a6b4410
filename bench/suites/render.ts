import { costText, medianCosts, run, undercroft } from '../lib/processes';
import { atMost, type Row } from '../lib/report';
import { scratchPath } from '../lib/folders';
import { importedProject, tiledMap } from '../workloads/maps';

export function* renderSuite(): Iterable<Row> {
  for (const [side, rounds] of [
    [256, 5],
    [816, 1],
  ] as const) {
    const map = tiledMap(side);
    const project = importedProject(map);
    const picture = scratchPath('floor.png');
    const { ours, peer } = medianCosts(rounds, {
      ours: () => undercroft(['render', project, '--floor', '0', '-o', picture]),
      peer: () => run(['tmxrasterizer', '--no-smoothing', map, picture]),
    });
    yield {
      work: `\`render\`, ${side}² cells`,
      ours: costText(ours),
      beside: `tmxrasterizer ${costText(peer)}`,
      target: atMost(0.6, ours.ms, peer.ms),
    };
  }
}
