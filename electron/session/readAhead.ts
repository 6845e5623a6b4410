import type { Snapshot } from '@shared/document/delta';
import { Worker } from 'node:worker_threads';
import type { Scan } from '../storage/scan';

export interface Launch {
  /** From the command line. With none, the editor opens the last project. */
  readonly paths: readonly string[];
  readonly userData: string;
}

export interface Reading {
  readonly dir: string;
  readonly snapshot: Snapshot;
  readonly version: number;
  readonly scan: Scan;
}

/**
 * Reads the project that a launch will open, on a thread, while Chromium starts. A project with any
 * fault gives undefined: opening it meets the fault again, and reports it.
 */
export function readAhead(launch: Launch): Promise<Reading | undefined> {
  // From dist/node/ and from this source folder alike.
  const entry = new URL('../../dist/node/launchReader.cjs', import.meta.url);
  return new Promise((resolve) => {
    const none = (): void => resolve(undefined);
    new Worker(entry, { workerData: launch })
      .once('message', resolve)
      .once('error', none)
      .once('exit', none);
  });
}
