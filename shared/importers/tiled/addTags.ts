import type { ProjectAsset } from '../../assets/asset';
import { MOST_WEIGHT, VOID_TAG, WEIGHT_TAG } from '../../assets/sets';
import type { TagDefinition, TagValue } from '../../assets/tags';
import { TILE_TYPE } from '../../assets/tileset';
import { getOrCreate, groupBy, own, sameValue } from '../../collections';
import { Transaction } from '../../document/transaction';
import type { TiledMap, WangColor } from '../../formats/tiled/model';
import { MOST_FIELDS } from '../../importing/definitions';
import { LeftOut } from '../../importing/leftOut';
import { terrainNamed } from '../../importing/sources';
import { checkName } from '../../tagging/names';
import { missingDrawings, patchOf } from '../../tagging/quarters';
import { addTag, putDeclaration } from '../../tagging/tags';
import { putSet, setMembers } from '../../tagging/terrainSet';
import { findTag } from '../../tagging/values';
import { fold } from '../../words';
import { defaultSettings } from '../../world/settings';
import { MOST_TERRAINS, terrainRows, terrainTable } from '../../world/terrain';

/** With more colours than this, the tiles that their sets lack are not built: each is a file. */
const MOST_BUILT_SETS = 8;

/** These mean something to the game already. */
const GAME_TAGS = new Set([...defaultSettings('').tags.map(({ name }) => name), VOID_TAG]);

function usableName(kind: 'tag' | 'value', typed: string): string | undefined {
  try {
    return checkName(kind, typed, []);
  } catch {
    return undefined;
  }
}

/** Declares a tag for some values, or widens the one that there is. Returns each as it is held, if it fits. */
function declareTag(
  tx: Transaction,
  name: string,
  values: readonly TagValue[],
): (value: TagValue) => TagValue | undefined {
  const numbers = values.filter((value) => typeof value === 'number');
  const most = name === WEIGHT_TAG ? MOST_WEIGHT : 1;
  const blank: TagDefinition =
    numbers.length === values.length
      ? { name, kind: 'number', min: 0, max: most }
      : { name, kind: 'choice', values: [] };
  const tag = findTag(tx.project.settings, name) ?? addTag(tx, blank);
  if (tag.kind !== 'choice') {
    const [min, max] =
      tag.kind === 'number'
        ? [
            numbers.reduce((a, b) => Math.min(a, b), tag.min),
            numbers.reduce((a, b) => Math.max(a, b), tag.max),
          ]
        : [];
    if (tag.kind === 'number' && (min !== tag.min || max !== tag.max))
      putDeclaration(tx, name, { ...tag, min: min!, max: max! });
    return (value) => (typeof value === 'number' ? value : undefined);
  }
  const spellings = new Map(tag.values.map((value) => [fold(value), value]));
  const held = (value: TagValue): string | undefined => {
    const text = usableName('value', value === '' ? 'true' : String(value));
    return text && getOrCreate(spellings, fold(text), () => text);
  };
  values.forEach(held);
  if (spellings.size > tag.values.length)
    putDeclaration(tx, name, { ...tag, values: [...spellings.values()] });
  return held;
}

/** Tiles' classes, properties and probabilities become their assets' tags. */
function addTags(
  tx: Transaction,
  { traits, tiles }: TiledMap,
  assets: readonly ProjectAsset[],
  leftOut: LeftOut,
): void {
  const entries = [...traits].flatMap(([tile, { tags }]) =>
    Object.entries(tags).map(([name, value]) => ({ tile, name, value })),
  );
  const tagged = new Map<number, [string, TagValue][]>();
  for (const [property, uses] of [...groupBy(entries, ({ name }) => name)]) {
    const { tags } = tx.project.settings;
    const wanted = usableName('tag', GAME_TAGS.has(fold(property)) ? `tile_${property}` : property);
    const known = tags.find((tag) => fold(tag.name) === fold(wanted ?? ''))?.name;
    const name = known ?? (tags.length < MOST_FIELDS ? wanted : undefined);
    const held =
      name === undefined
        ? undefined
        : declareTag(
            tx,
            name,
            uses.map(({ value }) => value),
          );
    for (const { tile, value } of uses) {
      const kept = held?.(value);
      if (kept === undefined)
        leftOut.add(
          'properties of tiles that cannot be tags',
          `"${property}" of ${tiles[tile]!.name}`,
        );
      else getOrCreate(tagged, tile, () => []).push([name!, kept]);
    }
  }
  for (const [tile, added] of tagged) {
    const asset = tx.project.assets.get(assets[tile]!.id) ?? assets[tile]!;
    const tags = { ...asset.tags, ...Object.fromEntries(added) };
    if (!sameValue(tags, asset.tags)) tx.put('assets', { ...asset, tags });
  }
}

/** The type of the terrain of a colour's name, which is added if it is new. */
function terrainTypeOf(tx: Transaction, { name, color }: WangColor): string | undefined {
  const rows = terrainRows(tx.project.settings);
  const known = rows.find((row) => fold(row.name) === fold(name));
  if (known || rows.length >= MOST_TERRAINS) return known?.type;
  const source = { key: name, label: name, own: { name, color: color ?? '#5fae5a' } };
  const value = terrainNamed(tx, name, source);
  return terrainTable(tx.project.settings).at(value).type;
}

/** Each colour of a terrain set becomes the art of a terrain. One that came in before stays as it is. */
function addWangSets(
  tx: Transaction,
  { wangColors }: TiledMap,
  assets: readonly ProjectAsset[],
  leftOut: LeftOut,
): string[] {
  return wangColors.flatMap((color) => {
    const { name, theme, isCorners } = color;
    const type = terrainTypeOf(tx, color);
    if (type === undefined || !tx.project.settings.types.includes(type)) {
      leftOut.add('terrain sets that there is no terrain for', `"${name}"`);
      return [];
    }
    if (setMembers(tx.project, { type, theme }).length > 0) return [];
    const members = color.tiles.map(({ tile, mask }) => {
      const { id } = assets[tile]!;
      if (!tx.project.assets.has(id)) tx.put('assets', assets[tile]!);
      return { mask, asset: tx.project.assets.get(id)! };
    });
    const { width } = members[0]!.asset.frames[0]!;
    const cell = { width, height: Math.min(width, members[0]!.asset.frames[0]!.height) };
    const drawn = members.map(({ mask, asset }) => ({
      mask,
      patches: [patchOf(asset, cell)],
      weight: own(asset.tags, WEIGHT_TAG) as number | undefined,
    }));
    const built =
      isCorners && wangColors.length <= MOST_BUILT_SETS ? missingDrawings(drawn, cell, {}) : [];
    const given = members.flatMap(({ asset }) => (asset.type === TILE_TYPE ? asset : []));
    putSet(tx, { cell, tiles: [...drawn, ...built] }, { type, theme }, given);
    return name;
  });
}

/** Gives a map's assets all that its tilesets say of them, and returns a note on the terrain sets. */
export function describeAssets(
  tx: Transaction,
  map: TiledMap,
  assets: readonly ProjectAsset[],
  leftOut: LeftOut,
): string[] {
  addTags(tx, map, assets, leftOut);
  const names = [...new Set(addWangSets(tx, map, assets, leftOut))];
  return names.length > 0
    ? [`These terrains now auto-tile with the tileset's art: ${names.join(', ')}`]
    : [];
}
