import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './root.mjs';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : '';
  return `## ${name} ${version} (${license ?? 'see below'})\n\n${text}\n`;
}

/** Bundling copies other people's code, and their licences ask that the notices go with it. */
export function writeLicenses(outFolder, inputs) {
  const packages = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const notices = [...packages].sort().map((folder) => notice(fromRoot(folder)));
  mkdirSync(outFolder, { recursive: true });
  writeFileSync(join(outFolder, 'licenses.md'), ['# Bundled packages\n', ...notices].join('\n'));
}
