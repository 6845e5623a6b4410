import type { FileSprites } from '@shared/assets/fileSprites';
import { hasSoundExtension } from '@shared/assets/sound';
import type { Image } from '@shared/image/image';
import { filesOf, followFiles, type FileChanges } from '@shared/importing/follow';
import type { ArtChanges } from '@shared/ipc/images';
import type { Size } from '@shared/math/geometry';
import { findDrift } from '@shared/tagging/drift';
import { recutAsset, shifted, slicesOf } from '@shared/tagging/slices';
import { plural } from '@shared/words';
import type { Editor } from '../../editor/editor';
import { missingStore } from '../../editor/files';
import { syncDocument } from '../../editor/mirror';
import { invoke, onEvent } from '../../platform/ipc';
import { notify } from '../../ui/toasts';

/** A file that reads badly for less time than this was only being saved. */
const PATIENCE_MS = 600;

/** Asks for another file to stand for this one in every frame that uses it. */
export async function relinkFile(editor: Editor, file: string): Promise<void> {
  await syncDocument(editor);
  const moves = await invoke('images.relink', file);
  if (moves.length === 0) return;
  await followChanges(editor, { moves }, (changes) => {
    const assets = followFiles(editor.world.assets.values(), changes);
    editor.edit('Relink', (tx) => assets.forEach((asset) => tx.put('assets', asset)));
  });
  notify(`Relinked ${plural(moves.length, 'file')}.`, 'success');
}

function firstOf(files: readonly string[]): string {
  return files.length > 1 ? `${files[0]} and ${files.length - 1} more` : files[0]!;
}

/** A cause is given only if it is every file's. */
export function cannotRead(
  files: readonly string[],
  reasonOf: (file: string) => string | undefined,
): string {
  const [reason, ...others] = new Set(files.map(reasonOf));
  const cause = others.length > 0 ? '. Problems has the cause of each' : `: ${reason}`;
  return `Cannot read ${firstOf(files)}${cause}. ${files.length > 1 ? 'Each' : 'It'} will reload when it is saved again.`;
}

/** The size of each file that reads well now, under the key that goes with it. */
async function sizesOf(
  sprites: FileSprites,
  files: readonly (readonly [key: string, file: string])[],
): Promise<Map<string, Size>> {
  const sizes = new Map<string, Size>();
  const measure = async (key: string, file: string): Promise<void> => {
    const [page] = await sprites.loadPages(file).catch(() => []);
    if (page && !sprites.errorOf(file)) sizes.set(key, { width: page.width, height: page.height });
  };
  await Promise.all(files.map(([key, file]) => measure(key, file)));
  return sizes;
}

/** Shows the new pixels, then brings the assets into line with their files. */
async function followChanges(
  editor: Editor,
  { changed = [], moves = [], retimings = [] }: Partial<ArtChanges>,
  changeAssets: (changes: FileChanges) => void,
): Promise<void> {
  const { sprites } = editor;
  const all = [...changed.map((file) => [file, file] as const), ...moves];
  if (all.length + retimings.length === 0) return;
  const files = all.filter(([, file]) => !hasSoundExtension(file));
  for (const [, file] of all) if (hasSoundExtension(file)) editor.sounds.reload(file);
  for (const [, file] of files) sprites.reload(file);
  const sizes = await sizesOf(sprites, files);
  changeAssets({ sizes, moves: new Map(moves), retimings: new Map(retimings) });
  for (const [from, to] of moves) if (from !== to) sprites.forget(from);
  // Files are watched by the paths in the mirror.
  if (moves.length > 0) await syncDocument(editor);
}

function noteMissing(editor: Editor, missing: readonly string[]): void {
  const known = missingStore.get(editor).files;
  const lost = missing.filter((file) => !known.has(file));
  if (lost.length > 0 || missing.length !== known.size)
    missingStore.set(editor, { files: new Set(missing) });
  for (const file of lost) {
    if (hasSoundExtension(file)) editor.sounds.reload(file);
    else editor.sprites.forget(file);
  }
  if (lost.length > 0)
    notify(`Missing: ${firstOf(lost)}. Use Assets > Relink Missing Files.`, 'warning');
}

/** Warns once of each file that stays unreadable, until it has been read again. */
function warnOfBadFiles(editor: Editor): void {
  const { world, sprites } = editor;
  const suspects = new Set<string>();
  const warned = new Set<string>();
  let timer: number | undefined;
  const warn = (): void => {
    const [used, missing] = [filesOf(world.assets.values()), missingStore.get(editor).files];
    const bad = [...suspects].filter((file) => used.has(file) && !missing.has(file));
    timer = undefined;
    suspects.clear();
    if (bad.length === 0) return;
    for (const file of bad) warned.add(file);
    notify(
      cannotRead(bad, (file) => sprites.errorOf(file)?.reason),
      'warning',
    );
  };
  sprites.changed.subscribe((file) => {
    if (!sprites.errorOf(file)) {
      suspects.delete(file);
      warned.delete(file);
    } else if (!warned.has(file)) {
      suspects.add(file);
      timer ??= window.setTimeout(warn, PATIENCE_MS);
    }
  });
  editor.onClose(() => clearTimeout(timer));
}

/** Moves a sheet's slices after its art, where that has been pushed along. */
function followDrift({ world, sprites, history }: Editor, file: string, before: Image): void {
  const after = sprites.held(file)?.[0];
  const by =
    after &&
    findDrift(
      before,
      after,
      slicesOf(world.assets.values(), file).map(({ rect }) => rect),
    );
  if (!by) return;
  history.amendAssets((asset) => recutAsset(asset, file, (rect) => shifted(rect, by)));
  notify(`The art in ${file} has moved, and its slices have followed.`);
}

/** Keeps an editor's art in step with the disk. */
export function followDisk(editor: Editor): void {
  const apply = async (changes: ArtChanges | undefined): Promise<void> => {
    if (!changes || editor.signal.aborted) return;
    noteMissing(editor, changes.missing);
    if (String(changes.ruined) !== String(missingStore.get(editor).ruined))
      missingStore.set(editor, { ruined: changes.ruined });
    const before = changes.changed.map((file) => [file, editor.sprites.held(file)?.[0]] as const);
    await followChanges(editor, changes, (followed) =>
      editor.history.amendAssets((asset) => followFiles([asset], followed)[0] ?? asset),
    );
    for (const [file, picture] of before) if (picture) followDrift(editor, file, picture);
    const moved = changes.moves.map(([, to]) => to);
    if (moved.length > 0) notify(`Followed a moved file to ${firstOf(moved)}.`);
  };
  editor.onClose(onEvent('images.changed', (changes) => void apply(changes)));
  warnOfBadFiles(editor);
  void invoke('images.scan').then(apply);
}
