import { getOrCreate } from '@shared/collections';
import type { Project } from '@shared/document/project';
import { IMPORTERS } from '@shared/importers/list';
import { filesOf } from '@shared/importing/follow';
import type { Choices, Importer } from '@shared/importing/importer';
import type { FileProblem } from '@shared/importing/problem';
import type { JobControl } from '@shared/progress';
import { terrainRows } from '@shared/world/terrain';
import { realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { withWorkers } from '../jobs/pool';
import { collectFiles, type FoundFile } from './collect';
import type { Leads } from './host';
import { readFiles, type FileResult, type HeldPlan } from './read';

/** In bytes of files. Each file also counts as `FILE_COST`, for the opening of it. */
const FILE_COST = 4096;
const BATCH_COST = 2 ** 18;
const INLINE_COST = 2 ** 20;

/** All that an import found. Nothing has been written yet. */
export interface Staging {
  readonly plans: HeldPlan[];
  readonly problems: FileProblem[];
  readonly passedOver: string[];
}

interface StageOptions extends JobControl {
  readonly dir: string;
  readonly project: Project;
  readonly choices: Choices;
  /** Keeps the calling thread free whatever the files' size, since a small one may expand. */
  readonly offThread?: boolean;
  readonly leads?: Leads;
}

async function readAll(files: readonly FoundFile[], options: StageOptions): Promise<FileResult[]> {
  const { signal, onProgress, choices, offThread, leads } = options;
  const terrains = terrainRows(options.project.settings);
  const root = await realpath(options.dir);
  const batches: FoundFile[][] = [];
  let [cost, batchEnd, done] = [0, 0, 0];
  for (const file of files) {
    if (cost >= batchEnd) {
      batches.push([]);
      batchEnd = cost + BATCH_COST;
    }
    batches.at(-1)!.push(file);
    cost += FILE_COST + file.bytes;
  }
  const heavy = offThread ?? (cost > INLINE_COST && batches.length > 1);
  const results = await withWorkers(signal, (workers) =>
    workers.map(batches, async (batch) => {
      const found = await workers.run(
        'readFiles',
        readFiles,
        {
          files: batch,
          choices,
          terrains,
          root,
          leads,
          tileSize: options.project.settings.tileSize,
          keepsTileSize: options.project.allFloors.length > 0,
        },
        heavy,
      );
      done += batch.length;
      onProgress?.({ message: 'Reading files', done, total: files.length });
      return found;
    }),
  );
  return results.flat();
}

/**
 * A file that another brings with it, such as a sheet's image or a world's map, does not also come in
 * alone, unless it was named and is another importer's.
 */
function withoutCompanions(plans: readonly HeldPlan[], named: ReadonlySet<string>): HeldPlan[] {
  const bringers = new Map<string, Set<string>>();
  const companionsOf = new Map(plans.map(({ file, companions }) => [file, companions]));
  // A level reads its project too, which lies in the folder above, and an atlas's pages read each other.
  const isWholeOf = (path: string, file: string): boolean =>
    dirname(path).length <= dirname(file).length &&
    (companionsOf.get(path)?.includes(file) ?? false);
  for (const { file, importer, images, companions = [] } of plans)
    for (const path of [...companions, ...Array.from(images.values(), (image) => image.path)])
      if (path !== file && !isWholeOf(path, file))
        getOrCreate(bringers, path, () => new Set<string>()).add(importer);
  return plans.filter(({ file, importer }) =>
    named.has(file) ? !bringers.get(file)?.has(importer) : !bringers.has(file),
  );
}

function joined(importer: Importer, plans: HeldPlan[]): HeldPlan[] {
  if (!importer.join || !plans[0]) return plans;
  const content = importer.join(plans.map((plan) => plan.content));
  const images = new Map(plans.flatMap((plan) => [...plan.images]));
  return [{ ...plans[0], content, images, parts: plans.flatMap(({ parts }) => parts) }];
}

/** Reads files and folders to plans. The project is only asked which of its own files are in use. */
export async function stageImport(
  paths: readonly string[],
  options: StageOptions,
): Promise<Staging> {
  const { files, problems, passedOver } = await collectFiles(paths, options.signal);
  const read: HeldPlan[] = [];
  for (let next = [...files]; next.length > 0;) {
    const members: string[] = [];
    for (const [index, result] of (await readAll(next, options)).entries()) {
      if (!result) passedOver.push(next[index]!.path);
      else if ('message' in result) problems.push(result);
      else if ('members' in result) members.push(...result.members);
      else read.push(result);
    }
    const listed = await collectFiles(members, options.signal);
    const known = new Set(files.map(({ path }) => path));
    next = listed.files.filter(({ path }) => !known.has(path));
    files.push(...next);
    problems.push(...listed.problems);
  }
  const root = await realpath(options.dir);
  const inUse = new Set(Array.from(filesOf(options.project.assets.values()), (f) => join(root, f)));
  const found = new Set(read.map(({ file }) => file));
  // A map is often saved as TMX, and exported beside itself as JSON.
  const isExportedTwin = (file: string): boolean =>
    /\.(json|tmj)$/i.test(file) && found.has(file.replace(/\.\w+$/, '.tmx'));
  const named = new Set(files.flatMap((file) => (file.named ? file.path : [])));
  const alone = withoutCompanions(read, named).filter((plan) => {
    const isTwin = !named.has(plan.file) && isExportedTwin(plan.file);
    if (isTwin) passedOver.push(plan.file);
    return !isTwin;
  });
  const plans = IMPORTERS.flatMap((importer) => {
    const fresh: HeldPlan[] = [];
    for (const plan of alone.filter((each) => each.importer === importer.name)) {
      const isNew = [...plan.images.values()].some(({ path }) => !inUse.has(path));
      // A map may have changed, though its art is all there.
      if (isNew || named.has(plan.file) || importer.review?.(plan.content, options.project))
        fresh.push(plan);
      else passedOver.push(plan.file);
    }
    return joined(importer, fresh);
  });
  return { plans, problems, passedOver };
}
