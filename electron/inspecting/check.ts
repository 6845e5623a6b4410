import type { Sifted } from '@shared/check/policy';
import { analyze } from '@shared/check/problems';
import type { Project } from '@shared/document/project';
import type { DamagedFile } from '@shared/formats/project/layout';
import { pauseIfBusy } from '../files/pause';
import { surveyArt } from '../images/survey';

/** Every problem of a project that lies in a folder, errors first. It must not change meanwhile. */
export async function checkProject(
  dir: string,
  project: Project,
  damaged: readonly DamagedFile[],
  maps = project.maps,
): Promise<Sifted> {
  const steps = analyze(project, { ...(await surveyArt(dir, project)), damaged }, maps);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await pauseIfBusy();
  }
}
