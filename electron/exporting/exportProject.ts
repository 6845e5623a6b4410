import { excusesLostArt } from '@shared/check/policy';
import { errorsIn, type Problem } from '@shared/check/problem';
import type { Project } from '@shared/document/project';
import { InputError } from '@shared/errors';
import type { DamagedFile } from '@shared/formats/project/layout';
import { cConstants, typeScriptConstants } from '@shared/pack/constants';
import type { ExportResult } from '@shared/pack/summary';
import type { JobControl } from '@shared/progress';
import { withoutTilesets } from '@shared/tagging/tilesets';
import { groundBounds } from '@shared/world/bounds';
import { extname, resolve } from 'node:path';
import { surveyArt } from '../images/survey';
import { checkProject } from '../inspecting/check';
import { withWorkers } from '../jobs/pool';
import { byteLengthOf, type OutputFile } from '../outputs/file';
import { writeOutputs, type Consent } from '../outputs/writeOutputs';
import { ExportCache } from './core/cache';
import type { ExportJob } from './core/exporter';
import { leftOutLight, leftOutMedia } from './core/leftOut';
import { withBakedRigs } from './core/rigs';
import { exporterNamed } from './exporters';

export interface ExportRequest {
  readonly dir: string;
  readonly project: Project;
  readonly format: string;
  readonly out: string;
  readonly force?: boolean;
  readonly consent?: Consent;
  /** Paths for constants, whose language goes by their extension. */
  readonly constants?: readonly string[];
}

export interface Exported {
  readonly result: ExportResult;
  /** In pieces, for the formats that hold one. */
  readonly pack?: readonly Uint8Array[];
}

export const CONSTANT_WRITERS = new Map([
  ['.ts', typeScriptConstants],
  ['.h', cConstants],
]);

function constantsFile(project: Project, path: string): OutputFile {
  const write = CONSTANT_WRITERS.get(extname(path).toLowerCase());
  if (!write) throw new InputError('constants go in a .ts or a .h file', path);
  return { path: resolve(path), data: write(project) };
}

async function run(
  job: ExportJob,
  request: ExportRequest,
  signal?: AbortSignal,
): Promise<Exported> {
  const { format, out, consent, constants = [] } = request;
  const extras = constants.map((path) => constantsFile(job.project, path));
  const exporter = exporterNamed(format);
  const given = exporter.bakesRigs ? await withBakedRigs(job) : job;
  const output = await exporter.write(given, resolve(out));
  job.warnings.push(...leftOutMedia(exporter, given.project));
  job.warnings.push(...leftOutLight(exporter, job.project));
  if (job.force) {
    // The exporter has warned of what it could not read, but cuts a frame outside its sheet as blank.
    for (const [file, message] of (await surveyArt(job.dir, job.project)).ruinedFiles)
      if (!job.warnings.some((warning) => warning.startsWith(`${file}:`)))
        job.warnings.push(message);
  }
  const files = [...extras, ...output.files];
  job.report({ message: 'Writing', done: 0, total: 1 });
  const origin = { path: job.dir, project: request.project };
  await writeOutputs(files, { origin, out, consent, signal, obsolete: output.obsolete });
  const result = {
    format,
    bytes: output.files.reduce((sum, file) => sum + byteLengthOf(file), 0),
    files: files.map(({ path }) => path),
    atlas: output.pack?.atlas,
    pack: output.pack?.version,
    warnings: job.warnings,
  };
  return { result, pack: output.pack?.parts };
}

function isArtAlone(project: Project): boolean {
  const worlds = project.maps.map(({ id }) => project.inMap(id));
  return worlds.every((world) => world.floors.every(({ z }) => !groundBounds(world, z)));
}

/** Checks once, and gives what holds each format back. */
export async function blockersOf(
  dir: string,
  project: Project,
  damaged: readonly DamagedFile[],
): Promise<(format: string) => Problem[]> {
  const errors = errorsIn((await checkProject(dir, project, damaged)).problems);
  return (format) => {
    const needsNoStart = exporterNamed(format).takesArtAlone && isArtAlone(project);
    return errors.filter(({ code }) => !(needsNoStart && code === 'no-hero-start'));
  };
}

/** What holds an export back, unless it is forced. */
export async function blockingErrors(
  { dir, project, format }: Pick<ExportRequest, 'dir' | 'project' | 'format'>,
  damaged: readonly DamagedFile[],
): Promise<Problem[]> {
  return (await blockersOf(dir, project, damaged))(format);
}

/** The one export, for the editor, the command line and scripts. Callers ask `blockingErrors` first. */
export async function exportProject(
  request: ExportRequest,
  { signal, onProgress }: JobControl = {},
): Promise<Exported> {
  const cache = new ExportCache();
  const job = {
    dir: resolve(request.dir),
    project: withoutTilesets(request.project),
    force: request.force === true || excusesLostArt(request.project.settings),
    cache,
    warnings: [],
    report: onProgress ?? (() => undefined),
  };
  try {
    return await withWorkers(signal, (workers) => run({ ...job, workers }, request, signal));
  } finally {
    await cache.close();
  }
}
