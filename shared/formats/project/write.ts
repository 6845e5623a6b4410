import { compareText } from '../../collections';
import { TABLES, type Table } from '../../document/patch';
import type { Project } from '../../document/project';
import { planesOf } from '../../world/floor';
import { CellBudget } from './budget';
import { recordAt, recordFile, SETTINGS_FILE } from './layout';
import { joinBytes, type ByteStream } from './lines';
import { writeRecord, writeSettings } from './records';
import { writeFloor } from './writeFloor';

function recordStream(project: Project, table: Table, id: string): ByteStream {
  if (table === 'floors') return () => writeFloor(project, project.table(table).get(id)!);
  return () => [writeRecord(table, project.table(table).get(id)!)];
}

/**
 * The project's files by relative path: all, or the settings and those of `only` that it has. Nothing
 * is encoded until its stream is read.
 */
export function projectStreams(project: Project, only?: Iterable<string>): Map<string, ByteStream> {
  const budget = new CellBudget();
  for (const floor of project.allFloors) {
    const planes = planesOf(floor).map((plane) => project.floorGrid(floor.id, plane).size);
    budget.spend(planes, recordFile('floors', floor.id));
  }
  const streams = new Map<string, ByteStream>();
  const records = only
    ? [...only].flatMap((file) => recordAt(file) ?? [])
    : TABLES.flatMap((table) => Array.from(project.table(table).keys(), (id) => ({ table, id })));
  for (const { table, id } of records) {
    if (project.table(table).has(id))
      streams.set(recordFile(table, id), recordStream(project, table, id));
  }
  return streams.set(SETTINGS_FILE, () => [writeSettings(project.settings)]);
}

/** The bytes that a save writes, sorted by path. Equal content gives equal bytes. */
export function canonicalFiles(project: Project): Map<string, Uint8Array> {
  const streams = [...projectStreams(project)].sort(([a], [b]) => compareText(a, b));
  return new Map(streams.map(([file, stream]) => [file, joinBytes(stream())]));
}
