import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { createProject } from '../../storage/templates';
import { printResult, say, type OutputOptions } from './output';

export function define(command: Command): void {
  command
    .description('make a project with starter art and no floors')
    .argument('<dir>', 'a new or empty folder, which also names the project')
    .option('--sample', 'copy the sample game instead')
    .addOption(new Option('--template', 'start with a few rooms to build on').conflicts('sample'))
    .action(async (dir: string, options: OutputOptions & { sample?: true; template?: true }) => {
      const name = await createProject(
        dir,
        options.sample ? 'sample' : options.template ? 'rooms' : 'starter',
      );
      say(`Created ${name} in ${resolve(dir)}.`);
      printResult(options, { name, dir: resolve(dir) });
    });
}
