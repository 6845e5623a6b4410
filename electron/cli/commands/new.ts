import { resolve } from 'node:path';
import type { Command } from 'commander';
import { createProject } from '../../storage/templates';
import { printResult, say, type OutputOptions } from './output';

export function define(command: Command): void {
  command
    .description('make a project with starter art and no floors')
    .argument('<dir>', 'a new or empty folder, which also names the project')
    .option('--sample', 'copy the sample dungeon instead')
    .action(async (dir: string, options: OutputOptions & { sample?: boolean }) => {
      const name = await createProject(dir, options.sample ? 'sample' : 'starter');
      say(`Created ${name} in ${resolve(dir)}.`);
      printResult(options, { name, dir: resolve(dir) });
    });
}
