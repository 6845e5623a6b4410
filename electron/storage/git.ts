import { TABLES } from '@shared/document/patch';
import { InputError, messageOf } from '@shared/errors';
import { isProjectFile, recordFile, SETTINGS_FILE } from '@shared/formats/project/layout';
import { LIMITS } from '@shared/limits';
import { mergeFile } from '@shared/merge/file';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { stampOf } from '../files/stamp';

const DRIVER = 'merge.undercroft';
/** The driver's exit code once it has written conflict markers. Any other failure leaves the file to git. */
const MARKED = 3;
const LABELS = ['-L', 'ours', '-L', 'base', '-L', 'theirs'];

/** What git prints, or undefined if it fails or is not installed. */
function git(dir: string, ...args: string[]): Buffer | undefined {
  const options = { cwd: dir, maxBuffer: LIMITS.fileBytes, windowsHide: true };
  const { status, stdout } = spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], options);
  return status === 0 ? stdout : undefined;
}

/**
 * Changes when the repository that holds a folder is made or its settings are written. Undefined outside
 * one. It does not run git, since on macOS that asks people who have none to install it.
 */
export function repositoryStamp(dir: string): string | undefined {
  const [path, parent] = [join(dir, '.git'), dirname(resolve(dir))];
  const stats = fs.existsSync(path) && fs.statSync(path, { throwIfNoEntry: false });
  if (stats) return stampOf(stats);
  return parent === resolve(dir) ? undefined : repositoryStamp(parent);
}

function isInGit(dir: string): boolean {
  return repositoryStamp(dir) !== undefined;
}

/** What both branches began from, while git is in the middle of merging the file. */
export function mergeBaseOf(dir: string, file: string): Uint8Array | undefined {
  return isInGit(dir) ? git(dir, 'cat-file', 'blob', `:1:./${file}`) : undefined;
}

/** What the upper and the lower side of conflict markers are, and what finishes git's work. */
export interface MarkedSides {
  readonly mine: string;
  readonly theirs: string;
  readonly next: string;
}

/** Git calls them ours and theirs whatever it is doing, but in a rebase or a stash the user's is the lower. */
export function sidesOfMarkers(dir: string, files: readonly string[]): MarkedSides {
  const revParse = (...args: string[]): string | undefined =>
    isInGit(dir)
      ? git(dir, 'rev-parse', ...args)
          ?.toString()
          .trim()
      : undefined;
  const blobOf = (where: string, file: string): string | undefined =>
    revParse('--verify', `${where}:./${file}`);
  const file = files.find((each) => blobOf(':3', each));
  // The markers were committed, so nothing says whose each side is.
  if (!file) return { mine: 'The upper version', theirs: 'The lower version', next: 'commit' };

  const gitDir = revParse('--absolute-git-dir') ?? '';
  const has = (name: string): boolean => fs.existsSync(join(gitDir, name));
  const sides = (theirs: string, command?: string, mine = 'This branch'): MarkedSides => ({
    mine,
    theirs,
    next: command ? `run git add and git ${command} --continue` : 'commit',
  });
  if (has('MERGE_HEAD')) return sides('The other branch');
  if (has('rebase-apply/applying')) return sides('The patch', 'am');
  if (has('rebase-merge') || has('rebase-apply'))
    return sides('Your commit', 'rebase', 'The branch you rebase onto');
  if (has('CHERRY_PICK_HEAD')) return sides('The picked commit', 'cherry-pick');
  if (has('REVERT_HEAD')) return sides('After the revert', 'revert');
  const isStash = blobOf('refs/stash', file) === blobOf(':3', file);
  return sides(
    isStash ? 'Your stashed changes' : 'The changes being applied',
    undefined,
    'The last commit',
  );
}

/** Whether the project is in git, and its files are still merged by lines. */
export function lacksMergeDriver(dir: string): boolean {
  const attribute = isInGit(dir) && git(dir, 'check-attr', 'merge', SETTINGS_FILE)?.toString();
  return (
    Boolean(attribute) &&
    !(String(attribute).includes(': merge: undercroft') && git(dir, 'config', `${DRIVER}.driver`))
  );
}

/** Git runs the driver in a POSIX shell on every system, once it has replaced what starts with `%`. */
export function shellCommand(words: readonly string[]): string {
  return words.map((word) => `'${word.replaceAll("'", "'\\''").replaceAll('%', '%%')}'`).join(' ');
}

/**
 * Has git merge the project's files with a shell command. Both settings are this clone's own, so they
 * hold on every branch, and change nothing for teammates.
 */
export function setUpMergeDriver(dir: string, command: string): void {
  const line = (...args: string[]): string | undefined =>
    git(dir, ...args)
      ?.toString()
      .replace(/\n$/, '');
  const [prefix, attributes] = [
    line('rev-parse', '--show-prefix'),
    line('rev-parse', '--git-path', 'info/attributes'),
  ];
  if (prefix === undefined || !attributes)
    throw new InputError('is not in a git repository, or git is not installed', dir);

  const byLines = `git merge-file ${LABELS.join(' ')} %A %O %B`;
  const driver = `${command} %O %A %B %P; case $? in 0) ;; ${MARKED}) exit 1 ;; *) ${byLines} ;; esac`;
  for (const [key, value] of [
    ['name', 'Undercroft, by cell and field'],
    ['driver', driver],
  ] as const)
    if (!git(dir, 'config', '--local', `${DRIVER}.${key}`, value))
      throw new InputError("git's settings cannot be written", dir);

  const path = resolve(dir, attributes);
  const folder = `/${prefix.replace(/[*?[\\]/g, '\\$&')}`;
  const rules = [
    SETTINGS_FILE,
    ...TABLES.map((table) => recordFile(table, 'id').replace('/id.', '/*.')),
  ].map((pattern) => `${JSON.stringify(folder + pattern)} merge=undercroft\n`);
  const held = fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : '';
  const added = rules.filter((rule) => !held.includes(rule)).join('');
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.appendFileSync(path, added && /[^\n]$/.test(held) ? `\n${added}` : added);
}

/** Takes git's `%O %A %B %P`, leaves the result in `%A`, and returns the exit code. */
export function runMergeDriver(
  [base = '', mine = '', theirs = '', path = '']: readonly string[],
  say: (line: string) => void,
): number {
  const file = [path.split('/').slice(-2).join('/'), path.split('/').at(-1)!].find(isProjectFile);
  if (!file) throw new InputError('is not one of the files of a project', path);
  const read = (side: string): Uint8Array => fs.readFileSync(side);
  const merged = mergeFile(file, { base: read(base), mine: read(mine), theirs: read(theirs) });
  fs.writeFileSync(mine, merged.mine);
  if (merged.conflicts.length === 0) return 0;

  // With an empty base, git marks just the lines in which the two results differ.
  fs.writeFileSync(base, '');
  fs.writeFileSync(theirs, merged.theirs);
  git('.', '-c', 'merge.conflictStyle=merge', 'merge-file', ...LABELS, mine, base, theirs);
  for (const { subject } of merged.conflicts) say(`Changed two ways: ${subject}`);
  say('Open the project in Undercroft to choose, then save it and commit.');
  return MARKED;
}

/** Runs the driver on the arguments of a packaged app. */
export function driverExitCode(argv: readonly string[], say: (line: string) => void): number {
  try {
    // An AppImage's launcher may put flags of its own before git's four arguments.
    return runMergeDriver(argv.slice(-4), say);
  } catch (error) {
    say(messageOf(error));
    return 1;
  }
}
