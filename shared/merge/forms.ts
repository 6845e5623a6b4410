// Records in the form in which they are compared, where that differs from the one in the document.

import { isRecord, sameValue } from '../collections';
import type { Records, Table } from '../document/patch';
import type { Stamp } from '../document/stamp';
import type { Point, Size } from '../math/geometry';
import type { Entity } from '../world/entity';
import { Palette } from '../world/palette';
import { tileCell, tileFlip, tileIndex } from '../world/tiles';
import type { Side } from './conflict';
import { mergeValues, type Decide, type UNKNOWN } from './values';

type Form = Record<string, unknown>;

interface Codec<T> {
  toForm(record: T): Form;
  fromForm(form: Form): T;
}

/** Its floor's number is no part of it, and its position is one field. */
const entities: Codec<Entity> = {
  toForm({ x, y, z, floor, ...rest }) {
    return { ...rest, position: { x, y }, floor: floor ?? z };
  },
  fromForm({ position, floor, ...rest }) {
    const place = typeof floor === 'string' ? { floor, z: 0 } : { z: floor };
    return { ...rest, ...(position as Point), ...place } as unknown as Entity;
  },
};

/** Each side numbers its palette in its own way, so cells name their entries. Rows keep a resize from lining up. */
const stamps: Codec<Stamp> = {
  toForm({ palette, width, height, terrain, theme, layers, entities: held, ...rest }) {
    const named = (cell: number): string => `${tileFlip(cell)}${palette[tileIndex(cell)]}`;
    const grids = {
      terrain,
      theme: theme?.map(named),
      layers: layers.map((layer) => ({ ...layer, cells: layer.cells.map(named) })),
    };
    return { ...rest, size: { width, height }, ...grids, entities: held.map(entities.toForm) };
  },
  fromForm(form) {
    const {
      size,
      theme,
      layers,
      entities: held,
      ...rest
    } = form as {
      size: Size;
      theme?: string[];
      layers: { cells: string[] }[];
      entities: Form[];
    };
    const palette = new Palette();
    const numbered = (cell: string): number =>
      tileCell(palette.intern(cell.slice(1)), Number(cell[0]));
    return {
      ...rest,
      ...size,
      theme: theme?.map(numbered),
      layers: layers.map((layer) => ({ ...layer, cells: layer.cells.map(numbered) })),
      entities: held.map(entities.fromForm),
      palette: palette.entries,
    } as unknown as Stamp;
  },
};

const CODECS: Partial<Record<Table, Codec<unknown>>> = { entities, stamps };

/** Merges one record. Undefined is one that is absent. */
export function mergeRecord<T extends Table>(
  table: T,
  sides: { readonly base: Records[T] | typeof UNKNOWN | undefined } & Record<
    Side,
    Records[T] | undefined
  >,
  decide: Decide,
): Records[T] | undefined {
  const codec = CODECS[table];
  const [base, mine, theirs] = [sides.base, sides.mine, sides.theirs].map((record) =>
    codec && isRecord(record) ? codec.toForm(record) : record,
  );
  // The cells of stamps of two sizes cannot be matched up.
  const sizes = new Set(
    [base, mine, theirs].filter(isRecord).map((form) => JSON.stringify((form as Form).size)),
  );
  const isWhole =
    table === 'stamps' && sizes.size > 1 && !sameValue(base, mine) && !sameValue(base, theirs);
  const merged =
    isWhole && !sameValue(mine, theirs)
      ? decide([], mine, theirs)
      : mergeValues({ base, mine, theirs }, [], decide);
  if (merged === mine || merged === theirs) return merged === mine ? sides.mine : sides.theirs;
  return (codec ? codec.fromForm(merged as Form) : merged) as Records[T];
}
