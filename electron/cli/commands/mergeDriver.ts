import type { Command } from 'commander';
import { runMergeDriver } from '../../storage/git';
import { say } from './output';

export function define(command: Command): void {
  command
    .description('merge three versions of one file; git runs this after git-setup')
    .arguments('<base> <ours> <theirs> <path>')
    .action(() => void (process.exitCode = runMergeDriver(command.args, say)));
}
