import type { FileProblem } from '@shared/importing/clip';
import { fileError } from '../storage/errors';

export function problemOf(file: string, error: unknown): FileProblem {
  const { reason, line } = fileError(file, 'read', error);
  return { file, message: line === undefined ? reason : `line ${line}: ${reason}` };
}
