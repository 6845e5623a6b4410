import { MEDIA_KINDS } from '@shared/assets/asset';
import { mapLinks } from '@shared/edit/maps';
import { InputError } from '@shared/errors';
import { GENERATED_NOTICE } from '@shared/pack/constants';
import type { Piece, WebFile } from '@shared/pack/webBuild';
import { findHeroStart } from '@shared/world/kinds';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileError } from '../../storage/errors';
import { PACKAGE_ROOT } from '../../storage/paths';
import type { BuiltPack, Exporter, ExportJob } from '../core/exporter';
import { buildPack } from '../pack/exporter';
import { DIGEST_LENGTH, digestOf, identityOf } from './identity';
import { pageOf } from './page';
import { cutIntoPieces } from './pieces';

/** The page keeps all of the pack in memory. */
const MOST_PACK_BYTES = 350e6;
const PAGE = 'index.html';
/** Ours, and those of the first release, which had no digest. */
const SCRIPT_NAME = new RegExp(`^(player|pack)(-[0-9a-f]{${DIGEST_LENGTH}})?\\.js$`);
/** Any fixed day, so that the same game gives the same zip. */
const ZIP_DATE = new Date(2000, 0, 1);
const ZIP_STEP = 2 ** 18;

interface Site {
  /** By name. The page is last, so that it never names a file that is not there yet. */
  readonly files: ReadonlyMap<string, Buffer>;
  readonly pack: BuiltPack;
}

function readBuilt(name: string): Promise<string> {
  const source = join(PACKAGE_ROOT, 'dist/player', name);
  return readFile(source, 'utf8').catch((error: unknown) => {
    throw fileError(source, 'read', error);
  });
}

/** A page has no way into a map but from the first. */
function warnOfLostMaps({ project, warnings }: ExportJob): void {
  const [first, links] = [project.maps[0]!, mapLinks(project)];
  const reached = new Set([first.id]);
  for (const id of reached) for (const next of links.get(id) ?? []) reached.add(next);
  const lost = project.maps.filter(({ id }) => !reached.has(id)).map(({ name }) => `"${name}"`);
  if (lost.length > 0)
    warnings.push(
      `The page starts in the map "${first.name}", and nothing leads from there to ${lost.join(', ')}. Add a warp, or start the game in another map.`,
    );
}

async function buildSite(job: ExportJob): Promise<Site> {
  const world = job.project.inMap(job.project.maps[0]!.id);
  const start = findHeroStart(world);
  if (!start)
    job.warnings.push(
      `The page cannot be played: the map "${world.map.name}" has no hero start. Place one on a floor cell.`,
    );
  warnOfLostMaps(job);
  const pack = await buildPack(job);
  if (pack.parts.reduce((sum, part) => sum + part.length, 0) > MOST_PACK_BYTES) {
    throw new InputError(
      'the pack is too large for a web build; export a pack and stream it instead',
    );
  }

  const files = new Map([['licenses.md', Buffer.from(await readBuilt('licenses.md'))]]);
  const addScript = (stem: string, code: string): WebFile => {
    const data = Buffer.from(`/* ${GENERATED_NOTICE} */\n${code}`);
    const name = `${stem}-${digestOf([data])}.js`;
    files.set(name, data);
    return { name, bytes: data.length };
  };
  const player = addScript('player', await readBuilt('player.js'));
  const pieces: Piece[] = [];
  for (const { data, ...piece } of cutIntoPieces(pack, world, start)) {
    const base64 = Buffer.concat(data).toString('base64');
    pieces.push({
      ...addScript('pack', `document.currentScript.payload = "${base64}";\n`),
      ...piece,
    });
    await job.workers.pause();
  }
  const build = { ...identityOf(world, start && world.floor(start.z)?.id), player, pieces };
  const inline = { style: await readBuilt('page.css'), boot: await readBuilt('boot.js') };
  return { files: files.set(PAGE, Buffer.from(pageOf(world.settings, build, inline))), pack };
}

/** The page goes first and is not deflated, so that its notice marks the zip as ours. */
async function zipOf(job: ExportJob, { files }: Site): Promise<Uint8Array[]> {
  const parts: Uint8Array[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const name of new Set([PAGE, ...files.keys()])) {
    const data = files.get(name)!;
    const entry = name === PAGE ? new ZipPassThrough(name) : new ZipDeflate(name, { level: 1 });
    zip.add(Object.assign(entry, { mtime: ZIP_DATE }));
    for (let at = 0; at < data.length; at += ZIP_STEP) {
      entry.push(data.subarray(at, at + ZIP_STEP), at + ZIP_STEP >= data.length);
      await job.workers.pause();
    }
  }
  zip.end();
  return parts;
}

export const webExporter: Exporter = {
  name: 'web',
  label: 'Web',
  hint: 'A folder that plays in a browser.',
  icon: 'globe',
  target: 'folder',
  carriesLight: true,
  options: [],
  carries: MEDIA_KINDS,
  async write(job, out) {
    const { files, pack } = await buildSite(job);
    const present = await readdir(out).catch((): string[] => []);
    const obsolete = present.filter((name) => SCRIPT_NAME.test(name) && !files.has(name));
    return {
      files: [...files].map(([name, data]) => ({ path: join(out, name), data })),
      obsolete: obsolete.map((name) => join(out, name)),
      pack,
    };
  },
};

export const zipExporter: Exporter = {
  ...webExporter,
  name: 'zip',
  label: 'Zip for itch.io',
  hint: 'The web game, as one file to upload.',
  icon: 'archive',
  target: { name: 'Zip archive', extensions: ['zip'] },
  async write(job, out) {
    const site = await buildSite(job);
    return { files: [{ path: out, data: await zipOf(job, site) }], pack: site.pack };
  },
};
