import type { Project } from '@shared/document/project';
import type { DamagedFile } from '@shared/formats/project/layout';
import type { ByteStream } from '@shared/formats/project/lines';
import { writeNewProject } from '../storage/edit';
import { ignoringErrors } from '../storage/errors';
import { statOf, streamOf } from '../storage/io';
import { pathInside } from '../storage/paths';

/** Writes a project to a new folder with its images, and with the files that could not be read. */
export function saveCopy(
  from: string,
  to: string,
  project: Project,
  damaged: readonly DamagedFile[],
): Promise<void> {
  const frames = [...project.assets.values()].flatMap((asset) => asset.frames);
  const files = new Map<string, ByteStream>();
  for (const file of new Set([...frames, ...damaged].map(({ file }) => file))) {
    // An image that is missing here is missing there too, and can be relinked.
    ignoringErrors(() => {
      const path = pathInside(from, file);
      const stats = statOf(path);
      if (stats?.isFile()) files.set(file.replaceAll('\\', '/'), streamOf(path, stats.size));
    });
  }
  return writeNewProject(to, project, files);
}
