import { relative, sep } from 'node:path';
import type { Project } from '@shared/document/project';
import { InputError } from '@shared/errors';
import { isProjectFile } from '@shared/formats/project/layout';

/** Returns a check that refuses an output path which is one of the project's own files or images. */
export function outputGuard(dir: string, project: Project): (path: string) => void {
  let images: Set<string> | undefined;
  return (path) => {
    const file = relative(dir, path).split(sep).join('/');
    if (file.startsWith('../')) return;
    images ??= new Set(
      project.library.assets.flatMap(({ frames }) => frames.map((frame) => frame.file)),
    );
    if (isProjectFile(file) || images.has(file)) {
      throw new InputError('is a part of the project; choose another place for the output', path);
    }
  };
}
