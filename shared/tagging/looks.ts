import type { Asset } from '../assets/asset';
import { partsOf } from '../assets/characters';
import { Library } from '../assets/library';
import type { TagValues } from '../assets/tags';
import { own } from '../collections';
import { Transaction } from '../document/transaction';
import type { WorldSource } from '../world/source';
import { terrainTable } from '../world/terrain';
import { assetsOf, setTags } from './assets';
import { isSideTag } from './gameNames';
import { addMirrors } from './mirror';
import { tagsKey } from './values';

/** A character or a type, with the tags that pick one of its appearances. */
export interface Look {
  readonly look: string;
  readonly tags: TagValues;
}

/** What the game chooses for itself is no part of a look. */
function appearance(asset: Asset, fixed: TagValues): TagValues {
  const tags = Object.entries(asset.tags).filter(
    ([tag, value]) =>
      typeof value === 'string' &&
      tag !== 'state' &&
      !isSideTag(tag) &&
      own(fixed, tag) === undefined,
  );
  return Object.fromEntries(tags);
}

/** Every look that has art: characters first, and last the types that are parts of them or of the ground. */
export function allLooks({ settings, library }: WorldSource): Look[] {
  const characters = settings.characters.map(({ name }) => name);
  const minor = new Set([
    ...settings.characters.flatMap(({ parts }) => parts.map(({ type }) => type)),
    ...terrainTable(settings).rows.map(({ type }) => type),
    'tile',
  ]);
  const types = settings.types.toSorted((a, b) => Number(minor.has(a)) - Number(minor.has(b)));
  return [...new Set([...characters, ...types])].flatMap((look) => {
    const held = partsOf(settings.characters, look).flatMap(({ type, tags }) =>
      library.ofType(type).map((asset) => appearance(asset, tags)),
    );
    const distinct = new Map(held.map((tags) => [tagsKey(tags), tags]));
    return Array.from(distinct.values(), (tags) => ({ look, tags }));
  });
}

/** The game asks for `walk`, so these never show in a type that has none. */
export function unusedRuns(library: Library, type: string): Asset[] {
  const inState = (state: string): Asset[] =>
    library.ofType(type).filter(({ tags }) => tags.state === state);
  return inState('walk').length > 0 ? [] : inState('run');
}

/** The user's own art of a type, if none of it has a facing. */
export function unturnedArt(library: Library, type: string): readonly Asset[] {
  const art = library.ofType(type);
  return art.some(({ tags, starter }) => starter || tags.facing !== undefined) ? [] : art;
}

/** Tags assets with the way that they are drawn, and adds their mirror images for the other. */
export function faceBothWays(tx: Transaction, ids: readonly string[], drawn: 0 | 180): void {
  setTags(tx, ids, { facing: drawn });
  addMirrors(tx, assetsOf(tx.project, ids));
}
