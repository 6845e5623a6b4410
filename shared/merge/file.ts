import type { Project } from '../document/project';
import { InputError } from '../errors';
import { SETTINGS_FILE } from '../formats/project/layout';
import { joinBytes } from '../formats/project/lines';
import { memorySource, readProject } from '../formats/project/read';
import { writeSettings } from '../formats/project/records';
import { projectStreams } from '../formats/project/write';
import { defaultSettings } from '../world/settings';
import type { Conflict, Side } from './conflict';
import { mergeProjects, pickingAll } from './merge';

/** A project that holds one file, which is taken to be absent if it is empty. */
function projectOfFile(file: string, bytes: Uint8Array): Project {
  const files = new Map([[SETTINGS_FILE, writeSettings(defaultSettings(''))]]);
  if (bytes.length > 0) files.set(file, bytes);
  const { project, damaged } = readProject(memorySource(files));
  if (damaged[0]) throw new InputError(damaged[0].message);
  return project;
}

export function isReadable(file: string, bytes: Uint8Array): boolean {
  try {
    return bytes.length > 0 && projectOfFile(file, bytes) !== undefined;
  } catch {
    return false;
  }
}

/**
 * Merges three versions of one of a project's files, with no sight of the others. It gives the result
 * with each conflict decided my way, and their way: the two are the same where there is none.
 */
export function mergeFile(
  file: string,
  bytes: Record<Side | 'base', Uint8Array>,
): Record<Side, Uint8Array> & { conflicts: readonly Conflict[] } {
  const [base, mine, theirs] = [bytes.base, bytes.mine, bytes.theirs].map((side) =>
    projectOfFile(file, side),
  );
  const unknown = new Set(bytes.base.length === 0 ? [file] : []);
  const versions = { base: base!, mine: mine!, theirs: theirs!, unknown };
  const { project, conflicts } = mergeProjects(versions);
  const other =
    conflicts.length > 0
      ? mergeProjects(versions, pickingAll(conflicts, 'theirs')).project
      : project;
  const written = (side: Project): Uint8Array =>
    joinBytes(projectStreams(side).get(file)?.() ?? []);
  return { mine: written(project), theirs: written(other), conflicts };
}
