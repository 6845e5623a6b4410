import type { ProjectAsset } from '@shared/assets/asset';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { InputError } from '@shared/errors';
import { importTextMap } from '@shared/formats/textMap';
import { addDrafts } from '@shared/importing/addDrafts';
import { withColorKey, type FileProblem } from '@shared/importing/clip';
import { planAssets } from '@shared/importing/plan';
import type { Slicing } from '@shared/importing/slicing';
import type { JobControl } from '@shared/progress';
import { editProject } from '../storage/edit';
import { placeFiles } from './place';
import { problemOf } from './problems';
import { stageImport, type Staging } from './stage';

export interface ImportOptions extends JobControl {
  readonly type?: string;
  readonly slicing?: Slicing;
  readonly colorKey?: string;
  /** Takes the slices of an Aseprite file, where it has any, in place of its animations. */
  readonly slices?: boolean;
  readonly floor?: number;
  readonly walls?: string;
}

export interface ImportReport {
  readonly assets: ProjectAsset[];
  readonly floors: number[];
  readonly problems: FileProblem[];
  readonly passedOver: string[];
}

/** The project that is being edited, and the files to be saved with it. */
interface Target {
  readonly dir: string;
  readonly project: Project;
  readonly newFiles: Map<string, Uint8Array>;
}

function addArt(target: Target, staging: Staging, options: ImportOptions): ProjectAsset[] {
  const sources = staging.sources.map(({ folder, clips, slices }) => ({
    folder,
    clips: withColorKey(options.slices && slices.length > 0 ? slices : clips, options.colorKey),
  }));
  const drafts = planAssets(sources, target.project.settings, options.type);
  const { paths, newFiles } = placeFiles(target.dir, staging.images.values());
  for (const [file, bytes] of newFiles) target.newFiles.set(file, bytes);
  return transact(target.project, (tx) => addDrafts(tx, drafts, paths));
}

/** Imports with nobody to approve the guesses, in one save. Bad files are reported, not thrown. */
export function importPaths(
  dir: string,
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  return editProject(dir, async (project, newFiles) => {
    const staging = await stageImport(paths, { ...options, dir, project });
    const { problems, passedOver } = staging;
    const assets = addArt({ dir, project, newFiles }, staging, options);
    const floors = new Set<number>();
    for (const { file, text } of staging.textMaps) {
      try {
        for (const z of transact(project, (tx) => importTextMap(tx, text, file, options.floor)))
          floors.add(z);
      } catch (error) {
        problems.push(problemOf(file, error));
      }
    }
    for (const file of staging.tiledMaps)
      problems.push(problemOf(file, new InputError('this is not art or a text map')));
    options.signal?.throwIfAborted();
    return { assets, floors: [...floors], problems, passedOver };
  });
}
