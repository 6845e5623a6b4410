import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Asset } from '@shared/assets/asset';
import { spriteImage } from '@shared/assets/sprite';
import { groupBy, uniqueNamer } from '@shared/collections';
import { InputError, messageOf } from '@shared/errors';
import { copyVisible } from '@shared/pack/pixels';
import type { Scene } from '@shared/world/source';
import { encodePng } from '../images/png';
import { fileError } from '../storage/errors';

const LONGEST_NAME_BYTES = 200;

/** One path segment that every file system accepts, and that leads nowhere else. */
export function safeName(name: string): string {
  const characters = [...name.replace(/[\p{Cc}\p{Cs}/\\:*?"<>|]/gu, '_')].slice(
    0,
    LONGEST_NAME_BYTES,
  );
  while (Buffer.byteLength(characters.join('')) > LONGEST_NAME_BYTES) characters.pop();
  const cleaned = characters.join('').replace(/[. ]+$/, (end) => '_'.repeat(end.length));
  return /^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(cleaned) ? `_${cleaned}` : cleaned;
}

/** Each asset's file names. First frames choose first, so that `a`'s second frame yields to `a.2`. */
function fileNames(assets: readonly Asset[]): Map<Asset, string[]> {
  const unique = uniqueNamer([]);
  const names = new Map(assets.map((asset) => [asset, [unique(safeName(asset.name))]]));
  for (const [{ frames }, files] of names) {
    for (let frame = 2; frame <= frames.length; frame++) files.push(unique(`${files[0]}.${frame}`));
  }
  return names;
}

/** Links are never followed, so nothing lands outside the folder. */
function writeInto(folder: string, name: string, bytes: Uint8Array): void {
  const path = join(folder, name);
  try {
    mkdirSync(folder, { recursive: true });
    if (lstatSync(folder).isSymbolicLink())
      throw new InputError('is a link, which is not followed', folder);
    rmSync(path, { force: true });
    writeFileSync(path, bytes, { flag: 'wx' });
  } catch (error) {
    throw fileError(path, 'written', error);
  }
}

function framePng({ sprites }: Scene, asset: Asset, frame: number): Uint8Array {
  const sprite = sprites.sprite(asset, frame);
  if (!sprite) throw new InputError(`frame ${frame + 1} of "${asset.name}" is not in its file`);
  const image = spriteImage(sprite);
  copyVisible(image, { ...image, x: 0, y: 0 }, image.data);
  return encodePng(image);
}

/** Writes `DIR/TYPE/NAME.png` for every frame that can be read, and returns why the others cannot. */
export async function extractSprites(
  scene: Scene,
  dir: string,
  checkPath: (path: string) => void,
): Promise<string[]> {
  const folderName = uniqueNamer([]);
  const failures = new Set<string>();
  for (const [type, assets] of groupBy(scene.world.library.assets, (asset) => asset.type)) {
    const folder = join(dir, folderName(safeName(type)));
    for (const [asset, names] of fileNames(assets)) {
      const failure = await scene.sprites.load(asset).then(() => undefined, messageOf);
      if (failure) failures.add(failure);
      else {
        names.forEach((name, frame) => {
          checkPath(join(folder, `${name}.png`));
          writeInto(folder, `${name}.png`, framePng(scene, asset, frame));
        });
      }
    }
  }
  return [...failures];
}
