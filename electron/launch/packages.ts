import { spawnSync } from 'node:child_process';
import { hasProgram, isRoot } from './system';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

function output(program: string, args: string[]): string {
  return spawnSync(program, args, { encoding: 'utf8' }).stdout ?? '';
}

/** Debian 13 and Ubuntu 24.04 added a suffix to some libraries' names. */
function localName(name: string): string {
  const renamed = `${name}t64`;
  return LIBRARIES.includes(name) && output('apt-cache', ['show', renamed]) ? renamed : name;
}

function aptGet(args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync('apt-get', args, { stdio: ['ignore', 2, 2], env }).status === 0;
}

/** Installs Debian packages as root. Anyone else is given the one command that does. */
export function installPackages(names: string[]): void {
  if (names.length === 0) return;
  if (!hasProgram('apt-get')) {
    throw new Error(`Install your system's equivalents of these packages: ${names.join(' ')}`);
  }
  if (isRoot()) {
    console.error(`Installing system packages: ${names.join(' ')}`);
    aptGet(['update', '-qq']);
    if (aptGet(['install', '-qqy', '--no-install-recommends', ...names.map(localName)])) return;
  }
  const command = `sudo apt-get install -y ${names.map(localName).join(' ')}`;
  throw new Error(`System packages are missing. Run this, then try again:\n\n  ${command}\n`);
}

/** The Debian packages that `executable` needs and this Linux system lacks. */
export function packagesMissingFor(executable: string): string[] {
  const lacksLibrary = output('ldd', [executable]).includes('=> not found');
  const lacksFont = output('fc-list', ['--format=.']) === '';
  return [
    ...(lacksLibrary ? LIBRARIES : []),
    ...(lacksFont ? ['fontconfig', 'fonts-dejavu-core'] : []),
  ];
}
