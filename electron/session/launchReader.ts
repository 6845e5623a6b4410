// The entry of the thread that `readAhead` starts.
import { snapshotOf } from '@shared/document/delta';
import { setFlagsFromString } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { loadProject, projectAmong } from '../storage/load';
import type { Launch, Reading } from './readAhead';
import { Recents } from './recents';

async function read({ paths, userData }: Launch): Promise<void> {
  const dir = paths.length > 0 ? projectAmong(paths) : new Recents(userData).lastOpen;
  if (dir === undefined) return;
  const { project, damaged, renumbered, version, scan } = await loadProject(dir);
  // Such a project has more to tell than a snapshot holds.
  if (damaged.length > 0 || renumbered?.size) return;
  const snapshot = snapshotOf(project);
  const buffers = snapshot.grids.map(({ cells }) => cells.buffer as ArrayBuffer);
  parentPort!.postMessage({ dir, snapshot, version, scan } satisfies Reading, buffers);
}

// V8 would optimise much of what a launch runs, and mostly too late for it. The flag holds for the
// whole process; set any sooner, it would have this thread compile Node's modules again.
setFlagsFromString('--invocation-count-for-maglev=5000');
void read(workerData as Launch);
