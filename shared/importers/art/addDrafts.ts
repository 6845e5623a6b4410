import type { ProjectAsset, SourceFrame } from '../../assets/asset';
import { groupBy, uniqueNamer } from '../../collections';
import type { Transaction } from '../../document/transaction';
import { newId } from '../../ids';
import { assetName } from '../../importing/assetName';
import { assetsOf } from '../../tagging/assets';
import { drawHeroAs, HERO, setParts } from '../../tagging/characters';
import { ensureType, ensureValue } from '../../tagging/declare';
import { addMirrors, mirrorable } from '../../tagging/mirror';
import { putToUse } from '../../tagging/putToUse';
import type { Draft } from './drafts';

/** `paths` gives each source's place in the project folder. */
export function addDrafts(
  tx: Transaction,
  drafts: readonly Draft[],
  paths: ReadonlyMap<string, string>,
): ProjectAsset[] {
  const uniqueName = uniqueNamer(Array.from(tx.project.assets.values(), ({ name }) => name));
  const placed = (frame: SourceFrame): SourceFrame => ({ ...frame, file: paths.get(frame.file)! });
  const assets = drafts.map((draft) => {
    const tags = Object.entries(draft.tags).filter(([name, value]) => ensureValue(tx, name, value));
    const asset = {
      id: newId(),
      name: uniqueName(assetName(draft.name, 'sprite')),
      type: ensureType(tx, draft.type),
      tags: Object.fromEntries(tags),
      frames: draft.frames.map(placed),
      ...(draft.once && { once: true }),
    };
    tx.put('assets', asset);
    return asset;
  });
  const oneSided = assets.filter(
    ({ tags }, at) => drafts[at]!.mirrored && tags.facing !== undefined,
  );
  const mirrors = oneSided.length > 0 ? addMirrors(tx, mirrorable(tx.project, oneSided)) : [];
  return [...assets, ...assetsOf(tx.project, mirrors)];
}

/** Declares a character for each figure that came in layers. `assets` are those that the drafts became. */
export function addFigures(
  tx: Transaction,
  drafts: readonly Draft[],
  assets: readonly ProjectAsset[],
  asHero?: boolean,
): void {
  const { characters } = tx.project.settings;
  const uniqueName = uniqueNamer([HERO, ...characters.map(({ name }) => name)]);
  for (const [name, members] of groupBy(drafts.keys(), (at) => drafts[at]!.character)) {
    const types = [...new Set(members.map((at) => assets[at]!.type))];
    if (asHero && types.length === 1)
      putToUse(
        tx,
        members.map((at) => assets[at]!.id),
        { as: 'hero' },
      );
    else if (asHero) drawHeroAs(tx, ...types);
    else if (name !== undefined)
      setParts(
        tx,
        uniqueName(assetName(name, 'figure')),
        types.map((type) => ({ type, tags: {} })),
      );
  }
}
