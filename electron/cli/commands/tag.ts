import type { Command } from 'commander';
import type { ProjectAsset } from '@shared/assets/asset';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { inFile, InputError } from '@shared/errors';
import type { Point } from '@shared/math/geometry';
import { parseNumber } from '@shared/math/numbers';
import { setType } from '@shared/tagging/assets';
import { parseAssignment, setTagFromText, type Assignment } from '@shared/tagging/fromText';
import { UnknownName } from '@shared/tagging/names';
import { setPivots } from '@shared/tagging/pivots';
import { addType } from '@shared/tagging/types';
import { formatTags } from '@shared/tagging/values';
import { editProject } from '../../storage/edit';
import { printResult, UsageError, type OutputOptions } from './output';

interface TagOptions extends OutputOptions {
  readonly type?: string;
  readonly pivot?: Point;
  readonly create?: boolean;
}

function readAssignment(argument: string): Assignment {
  const assignment = parseAssignment(argument);
  if (!assignment) throw new UsageError(`"${argument}" is not of the form tag=value`);
  return assignment;
}

function readPivot(text: string): Point {
  const [x, y, ...rest] = text.split(',').map(parseNumber);
  if (x === undefined || y === undefined || rest.length > 0) {
    throw new UsageError(`--pivot takes X,Y in pixels, such as 8,16; not "${text}"`);
  }
  return { x, y };
}

function tagAsset(
  project: Project,
  name: string,
  assignments: readonly Assignment[],
  { type, pivot, create }: TagOptions,
): ProjectAsset {
  const id = project.library.findAny(name)?.id;
  if (id === undefined) throw new InputError(`there is no asset with the name or id "${name}"`);
  transact(project, (tx) => {
    if (type !== undefined) {
      const isNew = create && !project.settings.types.includes(type);
      setType(tx, [id], isNew ? addType(tx, type) : type);
    }
    for (const assignment of assignments) setTagFromText(tx, [id], assignment, { create });
    if (pivot) setPivots(tx, [id], () => pivot);
  });
  return project.assets.get(id)!;
}

async function run(dir: string, asset: string, args: string[], options: TagOptions): Promise<void> {
  const assignments = args.map(readAssignment);
  if (assignments.length === 0 && options.type === undefined && !options.pivot) {
    throw new UsageError('give at least one tag=value, --type or --pivot');
  }
  const { id, name, type, tags, frames } = await editProject(dir, (project) => {
    try {
      return tagAsset(project, asset, assignments, options);
    } catch (error) {
      if (!(error instanceof UnknownName)) throw inFile(dir, error);
      throw new InputError(`${error.reason}; pass --create to add it`, dir);
    }
  });
  printResult(options, { id, name, type, tags, pivot: frames[0]?.pivot }, () => [
    `${name} (${type}) ${formatTags(tags)}`.trim(),
  ]);
}

export function define(command: Command): void {
  command
    .description("set an asset's tags, type or pivot")
    .argument('<project>', 'a project folder')
    .argument('<asset>', "an asset's name or id")
    .argument('[tag=value...]', 'tags to set; tag= with no value removes one')
    .option('--type <type>', 'move the asset to this type')
    .option('--pivot <x,y>', 'set the pivot of every frame, in pixels from the top left', readPivot)
    .option('--create', 'declare any type, tag or value that the project lacks')
    .action(run);
}
