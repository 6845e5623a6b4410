import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../../electron/launch/cache';
import { costText, medianCosts, run, undercroft, type Cost, type Run } from '../lib/processes';
import { atMost, type Row } from '../lib/report';
import { ROOT, scratchPath } from '../lib/folders';
import { importedProject, tiledMap } from '../workloads/maps';
import { spriteFolder, spriteName, spritePng } from '../workloads/sprites';

const PEER = 'free-tex-packer-core';
const PEER_VERSION = '0.3.9';
const TARGET_COUNT = 5000;

/** The peer is no dependency of the product, so it lives in the cache folder. */
function installPeer(): string {
  const folder = join(cacheFolder(), `${PEER}-${PEER_VERSION}`);
  if (!existsSync(join(folder, 'node_modules', PEER))) {
    mkdirSync(folder, { recursive: true });
    execFileSync('npm', ['install', '--prefix', folder, `${PEER}@${PEER_VERSION}`], {
      stdio: 'ignore',
    });
  }
  return folder;
}

function* rowsAt(count: number, peerFolder: string): Iterable<Row> {
  const sprites = spriteFolder(count);
  const project = importedProject(sprites, '--type', 'sprite');
  const art = readdirSync(project, { recursive: true, encoding: 'utf8' });
  const [cache, pack] = [scratchPath('cache'), scratchPath('game.pack')];
  const exportPack = (): Run =>
    undercroft(['export', project, '-o', pack, '--json'], { UNDERCROFT_CACHE: cache });
  const exportCold = (): Run => {
    rmSync(cache, { recursive: true, force: true });
    return exportPack();
  };
  let changes = 0;
  const exportAfterChange = (): Cost => {
    const name = spriteName((++changes * 997) % count);
    writeFileSync(
      join(
        project,
        art.find((file) => file.endsWith(name))!,
      ),
      spritePng(count + changes),
    );
    return exportPack();
  };
  const { cold, again, peer } = medianCosts(3, {
    cold: exportCold,
    again: exportAfterChange,
    peer: () =>
      run([
        process.execPath,
        join(ROOT, 'bench/peers/pack-sprites.mjs'),
        peerFolder,
        sprites,
        scratchPath('pages'),
      ]),
  });
  const warmBytes = readFileSync(pack);
  const { atlas } = JSON.parse(exportCold().stdout) as { atlas: { occupancy: number } };
  const sameBytes = warmBytes.equals(readFileSync(pack));
  const [speed, reuse] = [atMost(0.2, cold.ms, peer.ms), atMost(0.5, again.ms, cold.ms)];
  const judged = count === TARGET_COUNT;
  yield {
    work: `\`export\`, ${count} sprites, cold`,
    ours: `${costText(cold)}, pages ${(atlas.occupancy * 100).toFixed(1)}% full`,
    beside: `${PEER} ${costText(peer)}`,
    target: judged
      ? { text: `${speed.text}; 90% full`, met: speed.met && atlas.occupancy >= 0.9 }
      : undefined,
  };
  yield {
    work: `\`export\` again, 1 of ${count} redrawn and resized`,
    ours: `${costText(again)}, ${sameBytes ? 'the' : 'NOT the'} bytes of a cold export`,
    target: judged ? { text: `${reuse.text} cold`, met: reuse.met && sameBytes } : undefined,
  };
}

function mapRow(): Row {
  const args = [
    'export',
    importedProject(tiledMap(1024)),
    '-o',
    scratchPath('map.pack'),
    '--force',
  ];
  let cache = '';
  const { cold, again } = medianCosts(3, {
    cold: () => undercroft(args, { UNDERCROFT_CACHE: (cache = scratchPath('cache')) }),
    again: () => undercroft(args, { UNDERCROFT_CACHE: cache }),
  });
  return {
    work: '`export` again, 1024² cells',
    ours: costText(again),
    beside: `Cold ${costText(cold)}`,
  };
}

export function* atlasSuite(): Iterable<Row> {
  const peerFolder = installPeer();
  for (const count of [500, TARGET_COUNT]) yield* rowsAt(count, peerFolder);
  yield mapRow();
}
