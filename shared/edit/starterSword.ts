import { sourcesOf, type ProjectAsset } from '../assets/asset';
import { boneNames } from '../assets/bones';
import { partsOf } from '../assets/characters';
import { own, sameValue } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { putStarterArt } from './starterLooks';
import { addAssets, updateAssets } from '../tagging/assets';
import { HERO, setParts } from '../tagging/characters';

export const SWORD = 'sword';
export const HAND = 'hand';
const TORSO = 'torso';

export function heroHasSword({ settings }: Project): boolean {
  return partsOf(settings.characters, HERO).some(({ type }) => type === SWORD);
}

/** The starter's and the sample's torsos, which have a sword painted in. */
function isOurs({ name, starter, frames }: ProjectAsset): boolean {
  const isSample =
    /^torso_(idle|walk)_/.test(name) &&
    frames.flatMap(sourcesOf).every(({ file }) => file === 'art/hero.png');
  return starter === true || isSample;
}

/**
 * Hangs a sword from the hero's hand, with clips that hold and swing it. `kit` is the sword
 * project's assets. Returns the type that it hangs from, if that still needs a `hand` point.
 */
export function addStarterSword(tx: Transaction, kit: readonly ProjectAsset[]): string | undefined {
  const { settings, library } = tx.project;
  for (const torso of library.ofType(TORSO).filter(isOurs)) {
    const unarmed = kit.find(({ type, tags }) => type === TORSO && sameValue(tags, torso.tags));
    if (unarmed) updateAssets(tx, [torso.id], () => ({ frames: unarmed.frames }));
  }
  if (!library.first(SWORD)) putStarterArt(tx, kit, SWORD);
  tx.updateSettings({ types: [...new Set([...settings.types, SWORD])] });

  const parts = partsOf(settings.characters, HERO);
  const withHand = parts.findLastIndex(({ type }) =>
    tx.project.library.ofType(type).some(({ frames }) => own(frames[0]!.points ?? {}, HAND)),
  );
  const torso = parts.findIndex(({ type }) => type === TORSO);
  const holder = [withHand, torso].find((index) => index >= 0) ?? parts.length - 1;
  const parent = boneNames(parts)[holder];
  // What is drawn over the body leans with it.
  const hung = parts.map((part, index) => (index > holder ? { parent, ...part } : part));
  setParts(tx, HERO, [...hung, { type: SWORD, tags: {}, parent, point: HAND }]);

  const clips = library.media('clip').ofType(HERO);
  for (const { clip, ...asset } of kit) {
    if (!clip || clips.some(({ tags }) => sameValue(tags, asset.tags))) continue;
    const tracks = clip.tracks.map((track) =>
      track.part === TORSO ? { ...track, part: parent ?? TORSO } : track,
    );
    addAssets(tx, [{ ...asset, clip: { ...clip, tracks } }]);
  }
  return withHand < 0 ? parts[holder]?.type : undefined;
}
