// Sets the edits of an abandoned log beside the project as it is now.

import { getOrCreate } from '@shared/collections';
import { applyDelta, type Delta } from '@shared/document/delta';
import { TABLES, type Table } from '@shared/document/patch';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { recordFile, SETTINGS_FILE } from '@shared/formats/project/layout';
import type { ProjectVersions } from '@shared/merge/merge';
import { planesOf } from '@shared/world/floor';
import type { LoadedProject } from '../storage/load';
import { readLog, type AbandonedLog, type LoggedDelta } from './recovery';

export interface RecoveredWork {
  /** Mine is the project with the log's edits, and theirs the project as it is. */
  readonly versions: ProjectVersions;
  /** The files that are damaged or absent, and the edits that must wait for them. */
  readonly waiting: readonly string[];
  readonly kept: readonly LoggedDelta[];
}

function only(
  delta: LoggedDelta,
  wanted: (file: string, record?: unknown) => boolean,
): LoggedDelta {
  const rows = (table: Table): unknown =>
    (delta.records[table] ?? []).filter(([id, record]) => wanted(recordFile(table, id), record));
  return {
    ...delta,
    settings: wanted(SETTINGS_FILE) ? delta.settings : undefined,
    records: Object.fromEntries(TABLES.map((table) => [table, rows(table)])) as Delta['records'],
    grids: delta.grids.filter(({ floorId }) => wanted(recordFile('floors', floorId))),
    before: delta.before && only(delta.before, wanted),
  };
}

/** The floors that the log edits, and that are not here to take the edits: another branch may have them. */
function absentFloors(project: Project, deltas: readonly LoggedDelta[]): string[] {
  const known = new Map(project.allFloors.map((floor) => [floor.id, new Set(planesOf(floor))]));
  const absent = new Set<string>();
  for (const { records, grids, before } of deltas) {
    for (const [id, floor] of records.floors) {
      const isNew = !before?.records.floors.some(([other, was]) => other === id && was);
      if (!known.has(id) && !isNew) absent.add(id);
      for (const plane of floor ? planesOf(floor) : [])
        getOrCreate(known, id, () => new Set<string>()).add(plane);
    }
    for (const { floorId, plane } of grids)
      if (!known.get(floorId)?.has(plane)) absent.add(floorId);
    for (const [, entity] of records.entities)
      if (entity?.floor && !known.has(entity.floor)) absent.add(entity.floor);
    for (const [id, floor] of records.floors) if (!floor) absent.delete(id);
  }
  return Array.from(absent, (id) => recordFile('floors', id));
}

function filesIn({ settings, records, grids }: Delta): string[] {
  return [
    ...(settings ? [SETTINGS_FILE] : []),
    ...TABLES.flatMap((table) => (records[table] ?? []).map(([id]) => recordFile(table, id))),
    ...grids.map(({ floorId }) => recordFile('floors', floorId)),
  ];
}

function withDeltas(project: Project, deltas: readonly Delta[]): Project {
  const copy = project.clone();
  transact(copy, (tx) => deltas.forEach((delta) => applyDelta(tx, delta)));
  return copy;
}

export function recoveredWork(
  log: AbandonedLog,
  project: Project,
  { damaged, scan }: LoadedProject,
): RecoveredWork {
  const all = readLog(log);
  const files = new Set(all.flatMap(filesIn));
  const waiting = new Set([
    ...absentFloors(project, all),
    ...damaged.map(({ file }) => file).filter((file) => files.has(file)),
  ]);
  const held = new Set(waiting);
  for (const [id, entity] of all.flatMap(({ records }) => records.entities))
    if (entity?.floor && waiting.has(recordFile('floors', entity.floor)))
      held.add(recordFile('entities', id));

  const deltas = all.map((delta) => only(delta, (file) => !held.has(file)));
  const mine = withDeltas(project, deltas);
  const isVersion1 = all.some(({ before }) => !before);
  const base = isVersion1
    ? project
    : withDeltas(mine, deltas.map(({ before }) => before!).reverse());
  // Such a log does not say what it replaced, so it is the project's only in files that are older.
  const unknown = new Set(
    [...files].filter((file) => isVersion1 && (scan.get(file)?.stats.mtimeMs ?? 0) > log.time),
  );
  const kept = waiting.size > 0 ? all.map((delta) => only(delta, (file) => held.has(file))) : [];
  return { versions: { base, mine, theirs: project, unknown }, waiting: [...waiting], kept };
}
