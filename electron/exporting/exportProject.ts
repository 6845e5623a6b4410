import { readFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import type { Project } from '@shared/document/project';
import { InputError } from '@shared/errors';
import { cConstants, GENERATED, typeScriptConstants } from '@shared/pack/constants';
import type { ExportResult } from '@shared/pack/summary';
import type { JobControl } from '@shared/progress';
import { withWorkers } from '../jobs/pool';
import { outputGuard } from '../storage/outputGuard';
import { ExportCache } from './core/cache';
import type { ExportJob, OutputFile } from './core/exporter';
import { exporterNamed } from './exporters';
import { partsOf, writeAll } from './writeAll';

export interface ExportRequest {
  readonly dir: string;
  readonly project: Project;
  readonly format: string;
  readonly out: string;
  readonly force?: boolean;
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
  return { path: resolve(path), data: write(project), marked: true };
}

async function checkTargets(
  { dir, project }: ExportJob,
  files: readonly OutputFile[],
): Promise<void> {
  const checkOutput = outputGuard(dir, project);
  const seen = new Set<string>();
  for (const { path, marked } of files) {
    if (seen.has(path)) throw new InputError('two outputs have this same name', path);
    seen.add(path);
    checkOutput(path);
    const old = marked && (await readFile(path, 'latin1').catch(() => ''));
    if (old && !old.includes(GENERATED)) {
      throw new InputError(
        'was not written by Undercroft; move it away, or choose another output',
        path,
      );
    }
  }
}

async function run(
  job: ExportJob,
  request: ExportRequest,
  signal?: AbortSignal,
): Promise<Exported> {
  const { format, out, constants = [] } = request;
  const extras = constants.map((path) => constantsFile(job.project, path));
  const output = await exporterNamed(format).write(job, resolve(out));
  const files = [...extras, ...output.files];
  await checkTargets(job, files);
  job.report({ message: 'Writing', done: 0, total: 1 });
  await writeAll(files, signal);
  const result = {
    format,
    bytes: output.files.flatMap(partsOf).reduce((sum, part) => sum + part.length, 0),
    files: files.map(({ path }) => path),
    atlas: output.pack?.atlas,
    pack: output.pack?.version,
    warnings: job.warnings,
  };
  return { result, pack: output.pack?.parts };
}

/** The one export, for the editor and the command line. Callers look for problems first. */
export async function exportProject(
  request: ExportRequest,
  { signal, onProgress }: JobControl = {},
): Promise<Exported> {
  const cache = new ExportCache();
  const job = {
    dir: resolve(request.dir),
    project: request.project,
    force: request.force ?? false,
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
