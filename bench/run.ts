// Usage: npm run bench [-- SUITE…]
import { cpus, totalmem } from 'node:os';
import { removeScratch } from './lib/folders';
import { printHeader, printRow, type Suite } from './lib/report';
import { artSuite } from './suites/art';
import { atlasSuite } from './suites/atlas';
import { historySuite } from './suites/history';
import { launchSuite } from './suites/launch';
import { librarySuite } from './suites/library';
import { liveSuite } from './suites/live';
import { mapFilesSuite } from './suites/mapFiles';
import { mapsSuite } from './suites/maps';
import { matchingSuite } from './suites/matching';
import { memorySuite } from './suites/memory';
import { effectsSuite, paintingSuite } from './suites/painting';
import { proofSuite } from './suites/proof';
import { refusingSuite } from './suites/refusing';
import { renderSuite } from './suites/render';
import { savingSuite } from './suites/saving';
import { simulationSuite } from './suites/simulation';

const SUITES = new Map<string, Suite>([
  ['files', mapFilesSuite],
  ['render', renderSuite],
  ['atlas', atlasSuite],
  ['painting', paintingSuite],
  ['effects', effectsSuite],
  ['library', librarySuite],
  ['launch', launchSuite],
  ['maps', mapsSuite],
  ['live', liveSuite],
  ['simulation', simulationSuite],
  ['proof', proofSuite],
  ['matching', matchingSuite],
  ['memory', memorySuite],
  ['art', artSuite],
  ['history', historySuite],
  ['saving', savingSuite],
  ['refusing', refusingSuite],
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...SUITES.keys()];
const unknown = names.find((name) => !SUITES.has(name));
if (unknown) {
  console.error(`Unknown suite "${unknown}". Choose from: ${[...SUITES.keys()].join(', ')}.`);
  process.exit(2);
}

const memory = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}\n`);
printHeader();
for (const name of names) {
  try {
    for await (const row of SUITES.get(name)!()) printRow(row);
  } catch (error) {
    console.error(`The ${name} suite failed:`, error);
    process.exitCode = 1;
  } finally {
    removeScratch();
  }
}
