import type { Command } from 'commander';
import { errorsIn, problemLine, summaryOf } from '@shared/check/problem';
import { checkProject } from '../../inspecting/check';
import { loadProject } from '../../storage/load';
import { printResult, say, type OutputOptions } from './output';

export function define(command: Command): void {
  command
    .description('list problems; exit with 1 if one is an error')
    .argument('<project>', 'a project folder')
    .option('--strict', 'exit with 1 for a warning too')
    .action(async (dir: string, options: OutputOptions & { strict?: boolean }) => {
      const { project, damaged } = await loadProject(dir);
      const problems = await checkProject(dir, project, damaged);
      printResult(options, { problems }, () => problems.map(problemLine));
      // A reader of JSON may show only stderr when a command fails, so that must name the cause.
      if (options.json) errorsIn(problems).slice(0, 10).map(problemLine).forEach(say);
      say(`${dir}: ${summaryOf(problems)}.`);
      if ((options.strict ? problems : errorsIn(problems)).length > 0) process.exitCode = 1;
    });
}
