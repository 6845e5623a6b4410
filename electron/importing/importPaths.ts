import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import type { ArtChoices } from '@shared/importers/art/importer';
import { importerOf } from '@shared/importers/list';
import {
  applyImport,
  finishImport,
  type Applied,
  type Choices,
  type Plan,
} from '@shared/importing/importer';
import type { FileProblem } from '@shared/importing/problem';
import type { JobControl } from '@shared/progress';
import { editProject } from '../storage/edit';
import { problemOf } from './collect';
import { placeFiles } from './place';
import type { HeldPlan } from './read';
import { stageImport } from './stage';

export interface ImportReport {
  readonly applied: (Applied & Omit<Plan, 'content'>)[];
  readonly problems: FileProblem[];
  readonly passedOver: string[];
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
  index = 0,
): Applied {
  const { paths, newFiles: copies } = placeFiles(dir, plan.images, newFiles);
  const result = transact(project, (tx) => {
    const applied = applyImport(importerOf(plan), plan.content, { tx, paths, choices, index });
    for (const part of plan.parts) applied.addPart?.(part);
    finishImport(applied, { tx, choices });
    return applied;
  });
  for (const [file, bytes] of copies) newFiles.set(file, bytes);
  return result;
}

/** Imports with nobody to review the plans, in one save. Bad files are reported, not thrown. */
export function importPaths(
  dir: string,
  paths: readonly string[],
  { signal, onProgress, ...choices }: JobControl & ArtChoices = {},
): Promise<ImportReport> {
  return editProject(dir, async (project, newFiles) => {
    const options = { signal, onProgress, dir, project, choices };
    const { plans, problems, passedOver } = await stageImport(paths, options);
    const applied = plans.flatMap((plan, at) => {
      const { importer, file } = plan;
      const index = at - plans.findIndex((first) => first.importer === importer);
      try {
        return { importer, file, ...applyPlan({ dir, project, newFiles }, plan, choices, index) };
      } catch (error) {
        problems.push(problemOf(file, error));
        return [];
      }
    });
    signal?.throwIfAborted();
    return { applied, problems, passedOver };
  });
}
