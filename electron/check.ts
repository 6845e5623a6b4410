import { findProblems, type Problem } from '@shared/check/problems';
import type { Project } from '@shared/document/project';
import type { DamagedFile } from '@shared/formats/project/layout';
import { findMissingFiles } from './images/missing';

/** Every problem of a project that lies in a folder, errors first. */
export async function checkProject(
  dir: string,
  project: Project,
  damaged: readonly DamagedFile[],
): Promise<Problem[]> {
  return findProblems(project, { missingFiles: await findMissingFiles(dir, project), damaged });
}
