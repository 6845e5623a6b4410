import type { ProjectAsset } from '../assets/asset';
import type { Sound } from '../assets/sound';
import { uniqueNamer } from '../collections';
import { fieldsOfOwner, putKind } from '../document/holders';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { addAssets, assetsOf, updateAssets } from '../tagging/assets';
import { ensureType, ensureValue } from '../tagging/declare';
import { allKinds, soundField, storedKind } from '../world/kinds';
import type { Settings } from '../world/settings';
import { terrainRows } from '../world/terrain';

/** The types of sound that loop, which are also the usual names of their fields. */
export const LOOP_TYPES = ['music', 'ambience'] as const;
const HOLDERS = ['map', 'floor'] as const;

export function hasSoundFields(settings: Settings): boolean {
  return HOLDERS.some((holder) =>
    fieldsOfOwner(settings, holder).some(({ media }) => media === 'sound'),
  );
}

/** Gives maps, floors and rooms their fields, once. A field that has such a name already stays what it is. */
export function declareSoundFields(tx: Transaction): void {
  const { settings } = tx.project;
  if (hasSoundFields(settings)) return;
  const rooms = allKinds(settings).filter(({ plays }) => plays === 'room');
  const held = [
    ...HOLDERS.flatMap((holder) => fieldsOfOwner(settings, holder)),
    ...rooms.flatMap(({ fields }) => fields),
  ];
  const unique = uniqueNamer(held.map(({ name }) => name));
  const added = LOOP_TYPES.map((name) => soundField(unique(name)));
  const [map, floor] = HOLDERS.map((holder) => [...fieldsOfOwner(settings, holder), ...added]);
  tx.updateSettings({ fields: { ...settings.fields, map, floor } });
  for (const { name } of rooms) {
    const kind = storedKind(settings, name)!;
    putKind(tx, name, { ...kind, fields: [...kind.fields, ...added] });
  }
}

/** With the terrains that a footstep can be tagged for. Returns the type as the project spells it. */
export function declareSoundType(tx: Transaction, type: string): string {
  if (type === 'footstep') {
    for (const { name, blocksSight, invisible, drops, facing } of terrainRows(tx.project.settings))
      if (!blocksSight && !invisible && !drops && facing === undefined)
        ensureValue(tx, 'terrain', name);
  }
  return ensureType(tx, type);
}

/** Declares what a sound's type and tags need. A tag that means something else here is dropped. */
export function declaredSound(tx: Transaction, draft: ProjectAsset): ProjectAsset {
  const type = declareSoundType(tx, draft.type);
  const tags = Object.entries(draft.tags).filter(([name, value]) => ensureValue(tx, name, value));
  return { ...draft, type, tags: Object.fromEntries(tags) };
}

export function addSounds(tx: Transaction, drafts: readonly ProjectAsset[]): ProjectAsset[] {
  return assetsOf(
    tx.project,
    addAssets(
      tx,
      drafts.map((draft) => declaredSound(tx, draft)),
    ),
  );
}

export function lacksStarterSounds({ library }: Project): boolean {
  return !library.media('sound').assets.some(({ starter }) => starter);
}

export function tuneSounds(tx: Transaction, ids: Iterable<string>, change: Sound): void {
  updateAssets(tx, ids, ({ sound }) => (sound ? { sound: { ...sound, ...change } } : {}));
}
