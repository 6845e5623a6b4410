// A project may have tens of thousands of small records, and reading and copying a file for each
// takes seconds. A backup takes them from memory instead, as a few lists in JSON.
import { getOrCreate } from '@shared/collections';
import type { Records } from '@shared/document/patch';
import { recordAt, recordFile } from '@shared/formats/project/layout';
import { writeRecord } from '@shared/formats/project/records';
import type { LoadedProject } from '../storage/load';
import type { FoundFile } from '../storage/scan';

type BundledTable = 'assets' | 'entities';
type Bundled = Records[BundledTable];

/** No id has a `#`, so the released version calls such a backup damaged, and never restores half. */
const BUNDLE_NAME = /^(assets|entities)\/#/;

export function isBundle(file: string): boolean {
  return BUNDLE_NAME.test(file);
}

/** Parts a project's files into bundles of records, and the files that must be copied as they are. */
export function bundleUp({ project, scan, damaged, marked }: LoadedProject): {
  readonly bundles: ReadonlyMap<string, readonly Bundled[]>;
  readonly loose: ReadonlyMap<string, FoundFile>;
} {
  const unread = new Set([...damaged.map(({ file }) => file), ...(marked?.files ?? [])]);
  const [bundles, loose] = [new Map<string, Bundled[]>(), new Map<string, FoundFile>()];
  scan.forEach((found, file) => {
    const { table, id = '' } = recordAt(file) ?? {};
    const isSmall = table === 'assets' || table === 'entities';
    const record = isSmall && !unread.has(file) && project.table(table).get(id);
    // A record stays in its bundle as others come and go, so an edit changes only one.
    if (record) getOrCreate(bundles, `${table}/#${id.at(-1)}.json`, () => []).push(record);
    else loose.set(file, found);
  });
  return { bundles, loose };
}

/** The files that a bundle stands for. */
export function unbundle(name: string, text: string): [file: string, bytes: Uint8Array][] {
  const table = BUNDLE_NAME.exec(name)![1] as BundledTable;
  return (JSON.parse(text) as Bundled[]).map((record) => [
    recordFile(table, record.id),
    writeRecord(table, record),
  ]);
}
