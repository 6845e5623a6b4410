import { errorsIn, type Problem } from '@shared/check/problem';
import { findProblems } from '@shared/check/problems';
import type { Project } from '@shared/document/project';
import type { DamagedFile } from '@shared/formats/project/layout';
import { findMissingFiles } from '../images/missing';

export async function checkProject(
  dir: string,
  project: Project,
  damaged: readonly DamagedFile[],
): Promise<Problem[]> {
  return errorsIn(
    findProblems(project, { missingFiles: await findMissingFiles(dir, project), damaged }),
  );
}
