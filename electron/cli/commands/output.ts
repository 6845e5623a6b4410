import type { ReadProject } from '@shared/formats/project/read';

/** Wrong usage, which exits with 2. A problem in the input is an `InputError`, which exits with 1. */
export class UsageError extends Error {}

export interface OutputOptions {
  readonly json?: boolean;
}

/** Messages and progress go to stderr, so that stdout holds the result alone. */
export function say(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Prints a command's result: as JSON with `--json`, and otherwise as lines of text. */
export function printResult(
  options: OutputOptions,
  json: unknown,
  text: () => readonly string[] = () => [],
): void {
  const lines = options.json ? [JSON.stringify(json)] : text();
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

export function sayRenumbered({ renumbered }: Pick<ReadProject, 'renumbered'>): void {
  for (const note of renumbered?.values() ?? []) say(`warning: ${note}`);
}
