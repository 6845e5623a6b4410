import { problemIn, type FileProblem } from '@shared/importing/clip';
import { fileError } from '../storage/errors';

export function problemOf(file: string, error: unknown): FileProblem {
  return problemIn(file, fileError(file, 'read', error));
}
