import { silencedText } from '@shared/check/policy';
import { errorsIn, problemLine, summaryOf, type Problem } from '@shared/check/problem';
import type { Command } from 'commander';
import { checkProject } from '../../inspecting/check';
import { inMapNamed } from '../../inspecting/source';
import { loadProject } from '../../storage/load';
import { mapOption, type MapOptions } from './mapOption';
import { printResult, say, sayRenumbered, type OutputOptions } from './output';

export function define(command: Command): void {
  command
    .description('list problems; exit with 1 if one is an error')
    .argument('<project>', 'a project folder')
    .option('--strict', 'exit with 1 for a warning too')
    .addOption(mapOption('check this map alone', 'all'))
    .action(async (dir: string, options: OutputOptions & MapOptions & { strict?: boolean }) => {
      const loaded = await loadProject(dir);
      const { project, damaged } = loaded;
      sayRenumbered(loaded);
      const world =
        options.map === undefined
          ? project
          : project.inMap(inMapNamed(project, options.map, dir).map.id);
      const { problems, notes, dismissed } = await checkProject(
        dir,
        world,
        damaged,
        options.map === undefined ? world.maps : [world.map],
      );
      const lineOf = (problem: Problem): string => problemLine(problem, world);
      const result = {
        problems,
        ...(notes.length > 0 && { notes }),
        ...(dismissed.length > 0 && { dismissed }),
      };
      printResult(options, result, () => [...problems, ...notes].map(lineOf));
      // A reader of JSON may show only stderr when a command fails, so that must name the cause.
      if (options.json) errorsIn(problems).slice(0, 10).map(lineOf).forEach(say);
      const silenced = silencedText(world.settings, { dismissed });
      say(`${dir}: ${summaryOf(problems)}${silenced && ` (${silenced})`}.`);
      if ((options.strict ? problems : errorsIn(problems)).length > 0) process.exitCode = 1;
    });
}
