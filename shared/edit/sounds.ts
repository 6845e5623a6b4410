import type { ProjectAsset } from '../assets/asset';
import type { Sound } from '../assets/sound';
import { uniqueNamer } from '../collections';
import { fieldsOfOwner, putKind } from '../document/holders';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { addAssets, assetsOf, updateAssets } from '../tagging/assets';
import { declaredMedia } from '../tagging/declare';
import { allKinds, soundField, storedKind } from '../world/kinds';
import type { Settings } from '../world/settings';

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

export function addSounds(tx: Transaction, drafts: readonly ProjectAsset[]): ProjectAsset[] {
  return assetsOf(
    tx.project,
    addAssets(
      tx,
      drafts.map((draft) => declaredMedia(tx, draft)),
    ),
  );
}

export function lacksStarterSounds({ library }: Project): boolean {
  return !library.media('sound').assets.some(({ starter }) => starter);
}

export function tuneSounds(tx: Transaction, ids: Iterable<string>, change: Sound): void {
  updateAssets(tx, ids, ({ sound }) => (sound ? { sound: { ...sound, ...change } } : {}));
}
