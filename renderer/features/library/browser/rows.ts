import type { ProjectAsset } from '@shared/assets/asset';
import type { TypeGroup } from '@shared/tagging/search';
import type { Groups } from './listing';

/** A type's heading, or `count` assets from `start` in the flat list. */
export interface Row {
  readonly group: TypeGroup<ProjectAsset>;
  readonly start: number;
  readonly count: number;
}

export function isHeading(row: Row): boolean {
  return row.count === 0;
}

export function layOutRows(groups: Groups, columns: number, headings: boolean): Row[] {
  const rows: Row[] = [];
  let start = 0;
  for (const group of groups) {
    const { length } = group.assets;
    if (headings) rows.push({ group, start, count: 0 });
    for (let at = 0; at < length; at += columns) {
      rows.push({ group, start: start + at, count: Math.min(columns, length - at) });
    }
    start += length;
  }
  return rows;
}

export function rowOf(rows: readonly Row[], index: number): number {
  return rows.findIndex(({ start, count }) => index >= start && index < start + count);
}

/** The asset so many rows above or below another, in its column where the row is long enough. */
export function stepRows(rows: readonly Row[], index: number, step: number): number {
  const filled = rows.filter((row) => !isHeading(row));
  const from = rowOf(filled, index);
  const to = filled[Math.max(0, Math.min(filled.length - 1, from + step))]!;
  return to.start + Math.min(index - filled[from]!.start, to.count - 1);
}
