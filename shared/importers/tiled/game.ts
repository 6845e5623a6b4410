// What an export says of the game, beyond what Tiled has a place for.
import * as z from 'zod/mini';
import type { Asset } from '../../assets/asset';
import { own } from '../../collections';
import { Transaction } from '../../document/transaction';
import { moveMap } from '../../edit/maps';
import { appendTerrain } from '../../edit/terrains';
import { readSchemas } from '../../formats/project/schemas';
import { GID_MASK } from '../../formats/tiled/gid';
import { MARKS, type ExportedGame } from '../../formats/tiled/model';
import { declareEnum, declareFields } from '../../importing/definitions';
import { LeftOut } from '../../importing/leftOut';
import type { Node } from '../../importing/node';
import { declareChoices } from '../../tagging/choices';
import { fold } from '../../words';
import type { Look } from '../../world/entity';
import { FIELD_HOLDERS } from '../../world/fields';
import { builtInKind } from '../../world/kinds';
import { isBaseTerrain, terrainRows, terrainTypes, type TerrainRow } from '../../world/terrain';

/** The JSON in one of an export's marks, if it is there and sound. */
export function readMark<T>(text: unknown, schema: z.ZodMiniType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(text as string)).data;
  } catch {
    return undefined;
  }
}

const gameSchema = z.object({
  settings: z.pick(readSchemas.settings, {
    game: true,
    screen: true,
    seed: true,
    kinds: true,
    terrains: true,
    enums: true,
    variables: true,
    fields: true,
    tags: true,
  }),
  maps: z.array(z.string()),
  art: z.record(z.string(), z.int().check(z.gte(1), z.lte(GID_MASK))),
});

export function readGame(
  marks: Node,
  indexOfGid: (gid: number) => number,
  leftOut: LeftOut,
): ExportedGame | undefined {
  if (!marks.has(MARKS.game)) return undefined;
  const game = readMark(marks.text(MARKS.game), gameSchema);
  if (!game)
    return void leftOut.add(
      `the kinds, terrains and variables in "${MARKS.game}", which is damaged`,
    );
  const art = Object.entries(game.art).map(([id, gid]) => [id, indexOfGid(gid)] as const);
  return { ...game, art: Object.fromEntries(art) };
}

/** `theirs` win where `adopts` is set. */
function merged<T extends { name: string }>(
  ours: readonly T[] = [],
  theirs: readonly T[] = [],
  adopts = false,
): T[] {
  const named = (list: readonly T[], { name }: T): T | undefined =>
    list.find((each) => each.name === name);
  return [
    ...ours.map((each) => (adopts && named(theirs, each)) || each),
    ...theirs.filter((each) => !named(ours, each)),
  ];
}

/** Rows go by name, since a value may be taken here. */
function addTerrains(tx: Transaction, rows: readonly TerrainRow[], adopts: boolean): void {
  const values = new Map<number, number>();
  const taken = new Map<number, TerrainRow>();
  for (const row of rows) {
    const ours = terrainRows(tx.project.settings);
    const known = ours.find(({ value, name }) =>
      isBaseTerrain(row.value) ? value === row.value : fold(name) === fold(row.name),
    );
    const isFree = ours.every(({ value, symbol }) => value !== row.value && symbol !== row.symbol);
    if (!known && isFree) tx.updateSettings({ terrains: [...ours, row] });
    const { value } = known ?? (isFree ? row : appendTerrain(tx, row));
    values.set(row.value, value);
    if (!isBaseTerrain(value) && (adopts || !known)) taken.set(value, row);
  }
  if (taken.size === 0) return;
  const { settings } = tx.project;
  const terrains = terrainRows(settings).map(({ value, symbol, ...ours }) => {
    const row = taken.get(value);
    if (!row) return { ...ours, value, symbol };
    return {
      ...row,
      value,
      symbol,
      under: values.get(row.under ?? -1),
      joins: row.joins?.flatMap((each) => values.get(each) ?? []),
    };
  });
  const types = new Set([...settings.types, ...terrainTypes({ terrains: [...taken.values()] })]);
  tx.updateSettings({ terrains, types: [...types] });
}

/** A project with no floors takes the game as it was. Any other only gains what it lacks. */
export function addGame(
  tx: Transaction,
  { settings: theirs, art }: ExportedGame,
  assets: readonly Asset[],
  adopts: boolean,
): void {
  const { settings, library } = tx.project;
  const withArt = <T extends Look>(look: T): T =>
    look.asset === undefined || library.get(look.asset)
      ? look
      : { ...look, asset: assets[own(art, look.asset) ?? -1]?.id };
  const isDrawn = ({ look = '' }: Look): boolean =>
    library.first(look) !== undefined || settings.characters.some(({ name }) => name === look);
  const kinds = theirs.kinds.map(withArt).map((kind) => {
    const isLost =
      kind.look !== undefined &&
      !isDrawn(kind) &&
      !settings.kinds.some(({ name }) => name === kind.name);
    return isLost ? { ...kind, look: builtInKind(kind.plays)?.look } : kind;
  });
  const variables = theirs.variables?.map((each) =>
    each.item ? { ...each, item: withArt(each.item) } : each,
  );
  tx.updateSettings({
    ...(adopts && { game: theirs.game, screen: theirs.screen, seed: theirs.seed }),
    kinds: merged(settings.kinds, kinds, adopts),
    ...(variables && { variables: merged(settings.variables, variables, adopts) }),
  });
  for (const tag of theirs.tags) {
    if (tag.kind !== 'choice' || (library.tag(tag.name) ?? tag).kind !== 'choice') continue;
    for (const value of tag.values) declareChoices(tx, { [tag.name]: value });
  }
  for (const each of theirs.enums ?? []) declareEnum(tx, each);
  for (const holder of FIELD_HOLDERS) declareFields(tx, holder, theirs.fields?.[holder] ?? []);
  addTerrains(tx, theirs.terrains ?? [], adopts);
}

/** The game starts in the first map, so maps that all came from one export take its order. */
export function orderMaps(tx: Transaction, { maps: names }: ExportedGame): void {
  const { map, maps } = tx.project;
  if (!maps.every(({ name }) => names.includes(name))) return;
  moveMap(
    tx,
    map.id,
    maps.filter(({ name }) => names.indexOf(name) < names.indexOf(map.name)).length,
  );
}
