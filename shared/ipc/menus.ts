import { groupBy } from '../collections';

export const MENUS = ['File', 'Edit', 'View', 'Map', 'Assets', 'Game', 'Help'] as const;
export type MenuName = (typeof MENUS)[number];

interface Placed {
  readonly menu: MenuName;
  readonly section: number;
  readonly submenu?: string;
}

/** How a menu's rows are made: as the system's items, or as the page's. */
export interface MenuRows<Entry, Row> {
  item(entry: Entry): Row;
  submenu(label: string, items: Row[]): Row;
  line(section: number): Row;
}

/** The rows of one menu: its sections from the lowest up, with a line between them. */
export function layOutMenu<Entry extends Placed, Row>(
  entries: readonly Entry[],
  name: MenuName,
  rows: MenuRows<Entry, Row>,
): Row[] {
  const own = entries.filter(({ menu }) => menu === name);
  return [...groupBy(own, (entry) => entry.section)]
    .sort(([a], [b]) => a - b)
    .flatMap(([section, members]) => [
      rows.line(section),
      ...[...groupBy(members, (entry) => entry.submenu ?? entry)].map(([key, group]) =>
        typeof key === 'string' ? rows.submenu(key, group.map(rows.item)) : rows.item(key),
      ),
    ])
    .slice(1);
}
