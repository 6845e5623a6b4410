import type { Command } from 'commander';
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { SETTINGS_FILE } from '@shared/formats/project/layout';
import { setUpMergeDriver, shellCommand } from '../../storage/git';
import { notAProject } from '../../storage/load';
import { printResult, say, type OutputOptions } from './output';

export function define(command: Command): void {
  command
    .description("have git merge the project's files by cell and field, in this clone")
    .argument('<project>', 'a project folder')
    .action((dir: string, options: OutputOptions) => {
      if (!existsSync(join(dir, SETTINGS_FILE))) throw notAProject(dir);
      setUpMergeDriver(
        dir,
        shellCommand([process.execPath, realpathSync(process.argv[1]!), 'merge-driver']),
      );
      say(`Git now merges the files of ${dir} with Undercroft. Each clone needs this once.`);
      printResult(options, { driver: 'undercroft' });
    });
}
