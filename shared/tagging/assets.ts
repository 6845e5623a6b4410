import type { ProjectAsset } from '../assets/asset';
import type { TagValue, TagValues } from '../assets/tags';
import { uniqueNamer } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { newId } from '../ids';
import { namesByPattern } from './namePattern';
import { checkName, unknownName, withKey } from './names';

/** The assets that still exist, in the order of `ids`. */
export function assetsOf(project: Project, ids: Iterable<string>): ProjectAsset[] {
  return [...ids].flatMap((id) => project.assets.get(id) ?? []);
}

/** Gives each asset the fields that `change` returns. Those that it leaves equal are not touched. */
export function updateAssets(
  tx: Transaction,
  ids: Iterable<string>,
  change: (asset: ProjectAsset) => Partial<ProjectAsset>,
): void {
  for (const asset of assetsOf(tx.project, ids)) {
    const changes = change(asset);
    const keys = Object.keys(changes) as (keyof ProjectAsset)[];
    if (keys.some((key) => changes[key] !== asset[key])) tx.put('assets', { ...asset, ...changes });
  }
}

/** An undefined value removes its tag. */
export type TagChanges = Readonly<Record<string, TagValue | undefined>>;

export function withTags(tags: TagValues, changes: TagChanges): TagValues {
  return Object.entries(changes).reduce((held, [tag, value]) => withKey(held, tag, value), tags);
}

export function setTags(tx: Transaction, ids: Iterable<string>, changes: TagChanges): void {
  updateAssets(tx, ids, ({ tags }) => ({ tags: withTags(tags, changes) }));
}

/** The types that some assets may be given. A clip's is the name of its character. */
export function typesFor(
  { settings }: Project,
  assets: readonly ProjectAsset[],
): readonly string[] {
  const areClips = assets.length > 0 && assets.every(({ clip }) => clip);
  return areClips ? settings.characters.map(({ name }) => name) : settings.types;
}

export function setType(tx: Transaction, given: Iterable<string>, type: string): void {
  const ids = [...given];
  const types = typesFor(tx.project, assetsOf(tx.project, ids));
  if (!types.includes(type)) throw unknownName('type', type, types);
  updateAssets(tx, ids, () => ({ type }));
}

function namesBesides(project: Project, ids: readonly string[]): string[] {
  const skipped = new Set(ids);
  return [...project.assets.values()].filter(({ id }) => !skipped.has(id)).map(({ name }) => name);
}

/** One asset takes the name, which must be free. For several it is a pattern: see `namesByPattern`. */
export function newNames(project: Project, ids: readonly string[], typed: string): string[] {
  const taken = namesBesides(project, ids);
  if (ids.length === 1) return [checkName('asset', typed, taken)];
  const unique = uniqueNamer(taken);
  return namesByPattern(assetsOf(project, ids), checkName('asset', typed, [])).map((name) =>
    unique(checkName('asset', name, [])),
  );
}

export function renameAssets(tx: Transaction, ids: readonly string[], typed: string): void {
  const names = newNames(tx.project, ids, typed);
  updateAssets(tx, ids, () => ({ name: names.shift()! }));
}

/** Adds each draft under a new id and a free name. Returns the ids. */
export function addAssets(
  tx: Transaction,
  drafts: readonly ProjectAsset[],
  nextId = newId,
): string[] {
  const unique = uniqueNamer(namesBesides(tx.project, []));
  return drafts.map((draft) => {
    const id = nextId();
    tx.put('assets', { ...draft, id, name: unique(draft.name) });
    return id;
  });
}
