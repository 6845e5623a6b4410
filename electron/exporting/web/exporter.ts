import { MEDIA_KINDS } from '@shared/assets/asset';
import { InputError } from '@shared/errors';
import { GENERATED_NOTICE } from '@shared/pack/constants';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { OutputFile } from '../../outputs/file';
import { fileError } from '../../storage/errors';
import { PACKAGE_ROOT } from '../../storage/paths';
import type { Exporter, ExportJob, Output } from '../core/exporter';
import { buildPack } from '../pack/exporter';

/** In base64, a larger pack would pass the longest string that a browser can hold. */
const MOST_PACK_BYTES = 350e6;
/** A multiple of 3, so that the pieces' base64 joins up. */
const PIECE = 3 * 2 ** 20;

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function page(title: string): string {
  return `<!doctype html>
<!-- ${GENERATED_NOTICE} -->
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="dark" />
    <title>${escapeHtml(title)}</title>
    <link rel="icon" href="data:," />
  </head>
  <body>
    <noscript>This game needs JavaScript.</noscript>
    <script src="pack.js"></script>
    <script src="player.js"></script>
  </body>
</html>
`;
}

/** A script, because a page that is opened from a disk may not fetch its neighbours. */
async function packScript(job: ExportJob, pack: Buffer): Promise<Buffer[]> {
  if (pack.length > MOST_PACK_BYTES) {
    throw new InputError(
      'the pack is too large for a web build; export a pack and stream it instead',
    );
  }
  const pieces = [Buffer.from('window.UNDERCROFT_PACK = "')];
  for (let at = 0; at < pack.length; at += PIECE) {
    pieces.push(Buffer.from(pack.toString('base64', at, at + PIECE), 'latin1'));
    await job.workers.pause();
  }
  return [...pieces, Buffer.from('";\n')];
}

async function playerFile(name: string, out: string): Promise<OutputFile> {
  const source = join(PACKAGE_ROOT, 'dist/player', name);
  const data = await readFile(source).catch((error: unknown) => {
    throw fileError(source, 'read', error);
  });
  return { path: join(out, name), data };
}

async function write(job: ExportJob, out: string): Promise<Output> {
  const player = await Promise.all(
    ['player.js', 'licenses.md'].map((name) => playerFile(name, out)),
  );
  const pack = await buildPack(job);
  const files = [
    { path: join(out, 'index.html'), data: page(job.project.settings.name) },
    ...player,
    { path: join(out, 'pack.js'), data: await packScript(job, Buffer.concat(pack.parts)) },
  ];
  return { files, pack };
}

export const webExporter: Exporter = {
  name: 'web',
  label: 'Web',
  hint: 'Plays in a browser, or on itch.io.',
  icon: 'globe',
  target: 'folder',
  carriesLight: true,
  options: [],
  carries: MEDIA_KINDS,
  write,
};
