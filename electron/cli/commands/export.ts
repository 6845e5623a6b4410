import { problemLine } from '@shared/check/problem';
import { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { deleteMap } from '@shared/edit/maps';
import { InputError, messageOf } from '@shared/errors';
import { formatBytes, formatShare, versionNotice, type ExportResult } from '@shared/pack/summary';
import { plural } from '@shared/words';
import { Option, type Command } from 'commander';
import { extname } from 'node:path';
import { EXPORTERS, FORMAT_NAMES } from '../../exporting/exporters';
import { blockingErrors, CONSTANT_WRITERS, exportProject } from '../../exporting/exportProject';
import { inMapNamed } from '../../inspecting/source';
import { loadProject, type LoadedProject } from '../../storage/load';
import { mapOption, type MapOptions } from './mapOption';
import { printResult, say, sayRenumbered, UsageError, type OutputOptions } from './output';
import { consentOf, overwriteOption, type OverwriteOptions } from './overwrite';

/** `check` lists them all. */
const LISTED_ERRORS = 20;

interface Options extends OutputOptions, OverwriteOptions, MapOptions {
  readonly output: string;
  readonly format: string;
  readonly force?: boolean;
  readonly constants?: string[];
  readonly watch?: boolean;
}

async function refuseErrors(
  dir: string,
  format: string,
  { project, damaged }: LoadedProject,
): Promise<void> {
  const errors = await blockingErrors({ dir, project, format }, damaged);
  if (errors.length === 0) return;
  for (const error of errors.slice(0, LISTED_ERRORS)) say(problemLine(error, project));
  const count = plural(errors.length, 'error');
  throw new InputError(`not exported, because of ${count}; pass --force to export anyway`, dir);
}

function describe({ bytes, atlas }: ExportResult, output: string): string {
  const details = atlas
    ? `; atlas pages: ${atlas.pages}, ${formatShare(atlas.occupancy)} full`
    : '';
  return `Exported ${output} (${formatBytes(bytes)}${details})`;
}

/** In memory alone. References to the other maps are emptied. */
function keepOneMap(project: Project, kept: string): void {
  transact(project, (tx) => {
    for (const { id } of project.maps) if (id !== kept) deleteMap(tx, id);
  });
}

async function exportOnce(dir: string, options: Options): Promise<readonly string[]> {
  const { output, format, force, constants } = options;
  const loaded = await loadProject(dir);
  sayRenumbered(loaded);
  if (options.map !== undefined)
    keepOneMap(loaded.project, inMapNamed(loaded.project, options.map, dir).map.id);
  if (force) for (const { message } of loaded.damaged) say(`warning: ${message}`);
  else await refuseErrors(dir, format, loaded);
  const { project } = loaded;
  const { result } = await exportProject({
    dir,
    project,
    format,
    out: output,
    force,
    constants,
    consent: consentOf(options),
  });
  for (const warning of result.warnings) say(`warning: ${warning}`);
  say(describe(result, output));
  const notice = versionNotice(result);
  if (notice) say(notice);
  printResult(options, result);
  return result.files;
}

async function exportOnChange(dir: string, options: Options): Promise<void> {
  await loadProject(dir);
  const { buildOnChange } = await import('../../exporting/watch');
  say(`Watching ${dir}. Press Ctrl+C to stop.`);
  await buildOnChange(dir, () =>
    exportOnce(dir, options).catch((error: unknown) => {
      say(`error: ${messageOf(error)}`);
      return [];
    }),
  );
}

function addConstants(path: string, earlier: string[] = []): string[] {
  if (CONSTANT_WRITERS.has(extname(path).toLowerCase())) return [...earlier, path];
  throw new UsageError(`--constants takes a .ts or a .h file, not "${path}"`);
}

export function define(command: Command): void {
  const folders = EXPORTERS.filter(({ target }) => target === 'folder').map(({ name }) => name);
  command
    .description(`write the project for a game or an engine: ${FORMAT_NAMES.join(', ')}`)
    .argument('<project>', 'a project folder')
    .requiredOption('-o, --output <path>', `a file, or a folder (${folders.join(', ')})`)
    .addOption(
      new Option('--format <format>', 'what to write')
        .choices(FORMAT_NAMES)
        .default(EXPORTERS[0].name),
    )
    .addOption(mapOption('export this map alone', 'all'))
    .option('--force', 'export even if the project has errors')
    .option(
      '--constants <file>',
      'also name the types, tags, kinds, maps and variables in a .ts or .h file (repeatable)',
      addConstants,
    )
    .addOption(overwriteOption())
    .option('--watch', 'export again whenever the project changes')
    .action(async (dir: string, options: Options) => {
      await (options.watch ? exportOnChange : exportOnce)(dir, options);
    });
}
