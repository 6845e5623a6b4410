import { hasBones, partsOf, type Part } from '../assets/characters';
import { sameValue, uniqueNamer } from '../collections';
import { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import type { Settings } from '../world/settings';
import { updateAssets } from './assets';
import { clipIdsOf } from './clips';
import { checkName, without } from './names';
import { removeAssets } from './remove';
import { replaceLook } from './types';

export const HERO = 'hero';
const FORMER_HERO = 'former_hero';
const SHADOW = 'shadow';

function namesOf(tx: Transaction): string[] {
  return tx.project.settings.characters.map(({ name }) => name);
}

/** Declares the character if it is new. */
export function setParts(tx: Transaction, name: string, parts: readonly Part[]): void {
  const { characters } = tx.project.settings;
  tx.updateSettings({
    characters: namesOf(tx).includes(name)
      ? characters.map((character) => (character.name === name ? { name, parts } : character))
      : [...characters, { name, parts }],
  });
}

export function addCharacter(tx: Transaction, typed: string): string {
  const name = checkName('character', typed, namesOf(tx));
  setParts(tx, name, []);
  return name;
}

export function renameCharacter(tx: Transaction, from: string, typed: string): string {
  const name = checkName('character', typed, without(namesOf(tx), from));
  const characters = tx.project.settings.characters.map((character) =>
    character.name === from ? { ...character, name } : character,
  );
  tx.updateSettings({ characters });
  updateAssets(tx, clipIdsOf(tx.project, from), () => ({ type: name }));
  replaceLook(tx, from, name);
  return name;
}

export function deleteCharacter(tx: Transaction, name: string): void {
  const { characters, types } = tx.project.settings;
  tx.updateSettings({ characters: characters.filter((character) => character.name !== name) });
  removeAssets(tx, clipIdsOf(tx.project, name));
  // A type of the same name takes over as the look.
  if (!types.includes(name)) replaceLook(tx, name, undefined);
}

/** Whether the type, with at most a shadow, is all of a character. */
export function isWholeOf(parts: readonly Part[], type: string): boolean {
  const drawn = parts.filter((part) => part.type !== SHADOW);
  return drawn.length === 1 && drawn[0]!.type === type;
}

/** The one type that draws a look, shadow aside. */
export function wholeTypeOf({ characters }: Settings, look: string): string | undefined {
  const parts = partsOf(characters, look);
  return parts.find(({ type }) => isWholeOf(parts, type))?.type;
}

/** The parts of a figure whose art shows all of it: a shadow, where the project has one, and the types. */
export function overShadow({ library }: Project, types: readonly string[]): Part[] {
  const shadow = library.first(SHADOW) && !types.includes(SHADOW) ? [SHADOW] : [];
  return [...shadow, ...types].map((type) => ({ type, tags: {} }));
}

/**
 * For art that shows the whole figure: the hero keeps his shadow, and the type replaces the rest. A
 * rig would be lost by that, so it stays as another character.
 */
export function drawHeroAs(tx: Transaction, ...types: string[]): void {
  const before = tx.project.settings.characters.find(({ name }) => name === HERO)?.parts ?? [];
  const clips = clipIdsOf(tx.project, HERO);
  const shadow = before.filter((part) => part.type === SHADOW);
  const parts = [...shadow, ...types.map((type) => ({ type, tags: {} }))];
  setParts(tx, HERO, parts);
  if (sameValue(parts, before) || !(hasBones(before) || clips.length > 0)) return;
  const kept = uniqueNamer([...namesOf(tx), ...tx.project.settings.types])(FORMER_HERO);
  setParts(tx, kept, before);
  updateAssets(tx, clips, () => ({ type: kept }));
}

export function isFormerHero(name: string): boolean {
  return name.startsWith(FORMER_HERO);
}

/** The hero and another character trade their parts and clips. */
export function swapWithHero(tx: Transaction, name: string): void {
  const { settings } = tx.project;
  const trades = [
    { to: name, parts: partsOf(settings.characters, HERO), clips: clipIdsOf(tx.project, HERO) },
    { to: HERO, parts: partsOf(settings.characters, name), clips: clipIdsOf(tx.project, name) },
  ];
  for (const { to, parts, clips } of trades) {
    setParts(tx, to, parts);
    updateAssets(tx, clips, () => ({ type: to }));
  }
}

/** The new character that has the parts which an edit took from the hero. */
export function formerHeroIn(before: Settings, after: Settings): string | undefined {
  const [was, now] = [before, after].map(({ characters }) =>
    characters.find(({ name }) => name === HERO),
  );
  if (!was || !now || sameValue(was, now)) return undefined;
  return after.characters
    .slice(before.characters.length)
    .find(({ parts }) => sameValue(parts, was.parts))?.name;
}
