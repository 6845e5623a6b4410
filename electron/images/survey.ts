import { ruinedFiles, type SourceFacts } from '@shared/assets/ruined';
import type { Project } from '@shared/document/project';
import { inFile } from '@shared/errors';
import { filesOf } from '@shared/importing/follow';
import { pauseIfBusy } from '../files/pause';
import { statOf } from '../storage/io';
import { resolveInside } from '../storage/paths';
import { sourceFactsOf } from './decode';
import { readLimited } from './read';

export interface ArtSurvey {
  /** The source files that assets name but the folder lacks. */
  readonly missingFiles: Set<string>;
  readonly ruinedFiles: Map<string, string>;
}

async function factsOf(dir: string, file: string): Promise<SourceFacts | undefined> {
  try {
    const path = await resolveInside(dir, file);
    return statOf(path)?.isFile() ? sourceFactsOf(readLimited(path)) : undefined;
  } catch (error) {
    return { fault: inFile(file, error).reason };
  }
}

export async function surveyArt(dir: string, project: Project): Promise<ArtSurvey> {
  const facts = new Map<string, SourceFacts | undefined>();
  for (const file of filesOf(project.assets.values())) {
    facts.set(file, await factsOf(dir, file));
    await pauseIfBusy();
  }
  return {
    missingFiles: new Set([...facts.keys()].filter((file) => !facts.get(file))),
    ruinedFiles: ruinedFiles(project.assets.values(), (file) => facts.get(file)),
  };
}
