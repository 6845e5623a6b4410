import { ruinedFiles, type SourceFacts } from '@shared/assets/ruined';
import { hasSoundExtension } from '@shared/assets/sound';
import { groupBy } from '@shared/collections';
import type { Project } from '@shared/document/project';
import { inFile } from '@shared/errors';
import { filesOf } from '@shared/importing/follow';
import { readdirSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { pauseIfBusy } from '../files/pause';
import { ignoringErrors } from '../storage/errors';
import { statOf } from '../storage/io';
import { pathInside, resolveInside } from '../storage/paths';
import { sourceFactsOf } from './decode';
import { readImageBytes } from './read';
import { readSound } from './sound';

export interface ArtSurvey {
  /** The source files that assets name but the folder lacks. */
  readonly missingFiles: Set<string>;
  readonly ruinedFiles: Map<string, string>;
}

/** The real paths of a folder's plain files, by name. One listing is far quicker than resolving each. */
function plainFilesIn(dir: string, folder: string): Map<string, string> {
  const paths = new Map<string, string>();
  ignoringErrors(() => {
    const real = pathInside(dir, folder);
    for (const entry of readdirSync(real, { withFileTypes: true }))
      if (entry.isFile()) paths.set(entry.name, real + sep + entry.name);
  });
  return paths;
}

async function factsOf(
  dir: string,
  file: string,
  listed?: string,
): Promise<SourceFacts | undefined> {
  try {
    // One that is not listed may still be a link, or be spelt otherwise.
    const path = listed ?? (await resolveInside(dir, file));
    if (!listed && !statOf(path)?.isFile()) return undefined;
    if (hasSoundExtension(file)) return await readSound(path).then(() => ({}));
    return sourceFactsOf(readImageBytes(path));
  } catch (error) {
    return { fault: inFile(file, error).reason };
  }
}

export async function surveyArt(dir: string, project: Project): Promise<ArtSurvey> {
  const facts = new Map<string, SourceFacts | undefined>();
  for (const [folder, files] of groupBy(filesOf(project.assets.values()), posix.dirname)) {
    const listed = plainFilesIn(dir, folder);
    for (const file of files) {
      facts.set(file, await factsOf(dir, file, listed.get(posix.basename(file))));
      await pauseIfBusy();
    }
  }
  return {
    missingFiles: new Set([...facts.keys()].filter((file) => !facts.get(file))),
    ruinedFiles: ruinedFiles(project.assets.values(), (file) => facts.get(file)),
  };
}
