import type { ProjectAsset, SourceFrame } from '../../assets/asset';
import { fitsTag, type TagValue } from '../../assets/tags';
import { groupBy, uniqueNamer } from '../../collections';
import type { Transaction } from '../../document/transaction';
import { newId } from '../../ids';
import { assetName } from '../../importing/assetName';
import { assetsOf } from '../../tagging/assets';
import { drawHeroAs, HERO, setParts } from '../../tagging/characters';
import { addMirrors, mirrorable } from '../../tagging/mirror';
import { putToUse } from '../../tagging/putToUse';
import { addTag, putDeclaration } from '../../tagging/tags';
import { addType } from '../../tagging/types';
import { findTag } from '../../tagging/values';
import { fold } from '../../words';
import type { Draft } from './drafts';

/** A type that differs only in letter case is the same type. */
function ensureType(tx: Transaction, wanted: string): string {
  const folded = fold(wanted.trim());
  const known = tx.project.settings.types.find((type) => type.toLowerCase() === folded);
  return known ?? addType(tx, wanted);
}

/** Declares what is new. False where the project has given the tag's name another meaning. */
function ensureValue(tx: Transaction, name: string, value: TagValue): boolean {
  const tag =
    findTag(tx.project.settings, name) ??
    addTag(
      tx,
      typeof value === 'number'
        ? { name, kind: 'periodic', period: 360 }
        : { name, kind: 'choice', values: [] },
    );
  if (tag.kind === 'number' || !fitsTag(tag, value)) return false;
  if (tag.kind === 'choice' && !tag.values.includes(String(value))) {
    putDeclaration(tx, name, { ...tag, values: [...tag.values, String(value)] });
  }
  return true;
}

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
