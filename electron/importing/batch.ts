import type { ProjectAsset } from '@shared/assets/asset';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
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
  /** The assets that Tiled maps brought with them. */
  readonly tiles: ProjectAsset[];
  readonly floors: Set<number>;
  readonly problems: FileProblem[];
  /** What a Tiled map held that has no place here. */
  readonly leftOut: FileProblem[];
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

function addTextMaps(
  { project }: Target,
  staging: Staging,
  options: ImportOptions,
  report: ImportReport,
): void {
  for (const { file, text } of staging.textMaps) {
    try {
      const floors = transact(project, (tx) => importTextMap(tx, text, file, options.floor));
      for (const z of floors) report.floors.add(z);
    } catch (error) {
      report.problems.push(problemOf(file, error));
    }
  }
}

/** With a floor given, several maps go to that floor and those above it. */
async function addTiledMaps(
  target: Target,
  staging: Staging,
  options: ImportOptions,
  report: ImportReport,
): Promise<void> {
  for (const [index, file] of staging.tiledMaps.entries()) {
    const { importTiledMap } = await import('../tiled/import');
    const floor = options.floor === undefined ? undefined : options.floor + index;
    try {
      const added = importTiledMap(target, file, { floor, walls: options.walls });
      report.floors.add(added.floor);
      for (const asset of added.assets) report.tiles.push(asset);
      for (const message of added.leftOut) report.leftOut.push({ file, message });
    } catch (error) {
      report.problems.push(problemOf(file, error));
    }
  }
}

/** Imports with nobody to approve the guesses, in one save. Bad files are reported, not thrown. */
export function importPaths(
  dir: string,
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  return editProject(dir, async (project, newFiles) => {
    const target = { dir, project, newFiles };
    const staging = await stageImport(paths, { ...options, dir, project });
    const { problems, passedOver } = staging;
    const assets = addArt(target, staging, options);
    const report: ImportReport = {
      assets,
      tiles: [],
      floors: new Set(),
      problems,
      leftOut: [],
      passedOver,
    };
    addTextMaps(target, staging, options, report);
    await addTiledMaps(target, staging, options, report);
    options.signal?.throwIfAborted();
    return report;
  });
}
