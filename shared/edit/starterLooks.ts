import type { ProjectAsset } from '../assets/asset';
import type { Character } from '../assets/characters';
import type { TagValues } from '../assets/tags';
import { uniqueNamer } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { newId } from '../ids';
import type { Settings } from '../world/settings';
import { terrainTypes } from '../world/terrain';

/** The starter types that show the kinds of dungeon logic, and a light. */
export const LOGIC_TYPES = [
  'item',
  'chest',
  'locked_door',
  'gate',
  'switch',
  'plate',
  'block',
  'portal',
  'sign',
  'checkpoint',
  'villager',
  'torch',
];

const PERSON: Character = {
  name: 'person',
  parts: ['shadow', 'villager'].map((type) => ({ type, tags: {} })),
};

/** Those that would show nothing. A name that the project has given to other art stays its own. */
export function missingLogicTypes({ settings, library }: Project): string[] {
  const taken = [...settings.characters.map(({ name }) => name), ...terrainTypes(settings)];
  return LOGIC_TYPES.filter((type) => !library.first(type) && !taken.includes(type));
}

/** The settings that list these types, and the tag values of their art. */
export function withLogicLooks(
  { types, tags, characters }: Settings,
  added: readonly string[],
  art: readonly { readonly tags?: TagValues }[],
): Pick<Settings, 'types' | 'tags' | 'characters'> {
  const valuesOf = (tag: string): string[] =>
    art.flatMap((each) => each.tags?.[tag] ?? []).filter((value) => typeof value === 'string');
  const hasPerson = [...types, ...characters.map(({ name }) => name)].includes(PERSON.name);
  const parts = PERSON.parts.filter(({ type }) => [...types, ...added].includes(type));
  return {
    types: [...new Set([...types, ...added])],
    tags: tags.map((tag) =>
      tag.kind === 'choice'
        ? { ...tag, values: [...new Set([...tag.values, ...valuesOf(tag.name)])] }
        : tag,
    ),
    characters:
      added.includes('villager') && !hasPerson ? [...characters, { ...PERSON, parts }] : characters,
  };
}

/** Copies the starter art of one type into the project, under the type that it has there. */
export function putStarterArt(
  tx: Transaction,
  art: readonly ProjectAsset[],
  from: string,
  type = from,
): void {
  const freeName = uniqueNamer(Array.from(tx.project.assets.values(), ({ name }) => name));
  for (const asset of art.filter((each) => each.type === from))
    tx.put('assets', { ...asset, id: newId(), name: freeName(asset.name), type });
}

/** Adds the art of the missing types, and returns them. */
export function addLogicLooks(tx: Transaction, art: readonly ProjectAsset[]): string[] {
  const missing = missingLogicTypes(tx.project);
  const used = art.filter(({ type }) => missing.includes(type));
  tx.updateSettings(withLogicLooks(tx.project.settings, missing, used));
  for (const type of missing) putStarterArt(tx, used, type);
  return missing;
}
