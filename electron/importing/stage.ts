import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Project } from '@shared/document/project';
import type { ArtSource, FileProblem } from '@shared/importing/clip';
import { filesOf } from '@shared/importing/follow';
import type { Slicing } from '@shared/importing/slicing';
import type { JobControl } from '@shared/progress';
import { withWorkers } from '../jobs/pool';
import { isTiledMap } from '../tiled/detect';
import { collectFiles, type FoundFile } from './collect';
import type { IncomingFile } from './place';
import { inspectImageFiles, type Inspection } from './tasks';

/** In bytes of files. Each file also counts as `FILE_COST`, for the opening of it. */
const FILE_COST = 4096;
const BATCH_COST = 2 ** 18;
const INLINE_COST = 2 ** 20;

/** All that an import found. Nothing has been written yet. */
export interface Staging {
  readonly sources: ArtSource[];
  /** By each source's `file`. */
  readonly images: Map<string, IncomingFile>;
  readonly textMaps: { readonly file: string; readonly text: string }[];
  readonly tiledMaps: string[];
  readonly problems: FileProblem[];
  readonly passedOver: string[];
}

interface StageOptions extends JobControl {
  readonly dir: string;
  readonly project: Project;
  readonly slicing?: Slicing;
}

function costOf({ path, bytes }: FoundFile): number {
  return FILE_COST + (isTiledMap(path) ? 0 : bytes);
}

function inBatches(files: readonly FoundFile[]): FoundFile[][] {
  const batches: FoundFile[][] = [];
  let room = 0;
  for (const file of files) {
    if (room <= 0) {
      batches.push([]);
      room = BATCH_COST;
    }
    batches.at(-1)!.push(file);
    room -= costOf(file);
  }
  return batches;
}

async function inspectAll(
  files: readonly FoundFile[],
  options: StageOptions,
): Promise<Inspection[]> {
  const { signal, onProgress, slicing } = options;
  const heavy = files.reduce((sum, file) => sum + costOf(file), 0) > INLINE_COST;
  let done = 0;
  const results = await withWorkers(signal, (workers) =>
    workers.map(inBatches(files), async (batch) => {
      const found = await workers.run(
        'inspectImageFiles',
        inspectImageFiles,
        { files: batch, slicing },
        heavy,
      );
      done += batch.length;
      onProgress?.({ message: 'Reading files', done, total: files.length });
      return found;
    }),
  );
  return results.flat();
}

/** Reads files and folders. The project is only asked which of its own files are in use. */
export async function stageImport(
  paths: readonly string[],
  options: StageOptions,
): Promise<Staging> {
  const { files, problems, passedOver } = await collectFiles(paths, options.signal);
  const inspections = await inspectAll(files, options);
  const root = await realpath(options.dir);
  const inUse = new Set(
    [...filesOf(options.project.assets.values())].map((file) => join(root, file)),
  );
  const ofSheets = new Set(
    inspections
      .flatMap((found) => (found.kind === 'sheet' ? found.images : []))
      .map(({ source }) => source.file),
  );
  const staging: Staging = {
    sources: [],
    images: new Map(),
    textMaps: [],
    tiledMaps: [],
    problems,
    passedOver,
  };
  inspections.forEach((found, index) => {
    const { path, folders, named } = files[index]!;
    if (ofSheets.has(path)) return;
    if (found.kind === 'problem') problems.push(found.problem);
    else if (found.kind === 'text map') staging.textMaps.push({ file: path, text: found.text });
    else if (found.kind === 'tiled map') staging.tiledMaps.push(path);
    else if (
      !('images' in found) ||
      (!named && found.images.every(({ source }) => inUse.has(source.file)))
    ) {
      passedOver.push(path);
    } else {
      for (const { source, bytes } of found.images) {
        staging.sources.push(source);
        staging.images.set(source.file, { path: source.file, folders, bytes });
      }
    }
  });
  return staging;
}
