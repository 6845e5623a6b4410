import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import type { ArtChoices } from '@shared/importers/art/importer';
import { importerOf, sourcesIn } from '@shared/importers/list';
import {
  applyImport,
  finishImport,
  type Applied,
  type Choices,
  type Plan,
  type Target,
} from '@shared/importing/importer';
import type { FileProblem } from '@shared/importing/problem';
import { replacedByImport } from '@shared/importing/replaced';
import type { JobControl } from '@shared/progress';
import { resolve } from 'node:path';
import { editProject } from '../storage/edit';
import { problemOf } from './collect';
import { placeFiles } from './place';
import type { HeldPlan } from './read';
import { stageImport } from './stage';

export interface ImportReport {
  readonly applied: (Applied & Omit<Plan, 'content'>)[];
  readonly problems: FileProblem[];
  readonly passedOver: string[];
  /** What importing a map again has changed of its layers and entities. */
  readonly replaced: string[];
}

/** The project that is being edited, and the files to be saved with it. */
interface EditedProject {
  readonly dir: string;
  readonly project: Project;
  readonly newFiles: Map<string, Uint8Array>;
}

/** All or nothing. */
export function applyPlan(
  { dir, project, newFiles }: EditedProject,
  plan: HeldPlan,
  choices: Choices,
  { index, sources }: Pick<Target, 'index' | 'sources'> = {},
): Applied {
  const { paths, newFiles: copies } = placeFiles(dir, plan.images, newFiles);
  const result = transact(project, (tx) => {
    const applied = applyImport(importerOf(plan), plan.content, {
      tx,
      paths,
      choices,
      index,
      sources,
    });
    for (const part of plan.parts) applied.addPart?.(part);
    finishImport(applied, { tx, choices });
    return applied;
  });
  for (const [file, bytes] of copies) newFiles.set(file, bytes);
  return { ...result, notes: [...(plan.notes ?? []), ...(result.notes ?? [])] };
}

/** Imports with nobody to review the plans, in one save. Bad files are reported, not thrown. */
export function importPaths(
  dir: string,
  paths: readonly string[],
  {
    signal,
    onProgress,
    lookIn,
    ...choices
  }: JobControl & ArtChoices & { readonly lookIn?: readonly string[] } = {},
): Promise<ImportReport> {
  return editProject(dir, async (project, newFiles) => {
    const options = {
      signal,
      onProgress,
      dir,
      project,
      choices,
      leads: { folders: lookIn?.map((folder) => resolve(folder)) },
    };
    const { plans, problems, passedOver } = await stageImport(paths, options);
    const sources = sourcesIn(plans);
    const before = project.clone();
    const counts = new Map<string, number>();
    const applied = plans.flatMap((plan) => {
      const { importer, file } = plan;
      const index = counts.get(importer) ?? 0;
      // A tileset takes no floor.
      if (importerOf(plan).bringsFloors?.(plan.content) ?? true) counts.set(importer, index + 1);
      try {
        return {
          importer,
          file,
          ...applyPlan({ dir, project, newFiles }, plan, choices, { index, sources }),
        };
      } catch (error) {
        problems.push(problemOf(file, error));
        return [];
      }
    });
    signal?.throwIfAborted();
    return { applied, problems, passedOver, replaced: replacedByImport(before, project) };
  });
}
