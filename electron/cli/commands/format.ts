import type { Command } from 'commander';
import { formatProject } from '../../storage/edit';
import { printResult, say, sayRenumbered, type OutputOptions } from './output';

export function define(command: Command): void {
  command
    .description('migrate a project and rewrite its files in canonical form')
    .argument('<project>', 'a project folder')
    .action(async (dir: string, options: OutputOptions) => {
      const { files, loaded, renumbered } = await formatProject(dir);
      sayRenumbered({ renumbered });
      const { damaged, version, scan } = loaded;
      say(`Rewrote ${files.length} of ${scan.size} files.`);
      for (const { message } of damaged) say(`error: ${message} (left as it is)`);
      printResult(options, {
        version,
        rewritten: files,
        damaged: damaged.map(({ file, line, reason }) => ({ file, line, reason })),
      });
      if (damaged.length > 0) process.exitCode = 1;
    });
}
