import { isSprite, type Asset } from '@shared/assets/asset';
import { NOT_A_SOUND, sniffSound } from '@shared/assets/sound';
import { spriteImage } from '@shared/assets/sprite';
import { groupBy, uniqueNamer } from '@shared/collections';
import { InputError, messageOf } from '@shared/errors';
import { copyVisible } from '@shared/pack/pixels';
import type { Scene } from '@shared/world/source';
import { join } from 'node:path';
import { encodePng, withMark } from '../images/png';
import type { OutputFile } from '../outputs/file';
import { statOf } from '../storage/io';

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

function framePng({ sprites }: Scene, asset: Asset, frame: number): Uint8Array {
  const sprite = sprites.sprite(asset, frame);
  if (!sprite) throw new InputError(`frame ${frame + 1} of "${asset.name}" is not in its file`);
  const image = spriteImage(sprite);
  copyVisible(image, { ...image, x: 0, y: 0 }, image.data);
  return withMark(encodePng(image));
}

async function soundFile({ sounds }: Scene, asset: Asset, stem: string): Promise<OutputFile> {
  const data = await sounds!.fileOf(asset).read();
  const format = sniffSound(data);
  if (!format) throw new InputError(NOT_A_SOUND, asset.name);
  return { path: `${stem}.${format}`, data };
}

/** `DIR/TYPE/NAME.EXT` for every frame and sound that can be read, and why the others cannot. */
export async function extractSprites(
  scene: Scene,
  dir: string,
): Promise<{ files: OutputFile[]; failures: string[]; count: number }> {
  const folderName = uniqueNamer([]);
  const files: OutputFile[] = [];
  const failures = new Set<string>();
  const { library } = scene.world;
  // Sprites choose their names first.
  const all = [...library.assets, ...library.media('sound').assets];
  for (const [type, assets] of groupBy(all, (asset) => asset.type)) {
    const folder = join(dir, folderName(safeName(type)));
    // A pack chooses this name, and must not lead its files out of `dir`.
    if (statOf(folder)?.isSymbolicLink())
      throw new InputError('is a link, which is not followed', folder);
    for (const [asset, names] of fileNames(assets)) {
      try {
        if (!isSprite(asset)) {
          files.push(await soundFile(scene, asset, join(folder, names[0]!)));
          continue;
        }
        await scene.sprites.load(asset);
        names.forEach((name, frame) =>
          files.push({ path: join(folder, `${name}.png`), data: framePng(scene, asset, frame) }),
        );
      } catch (error) {
        failures.add(messageOf(error));
      }
    }
  }
  return { files, failures: [...failures], count: all.length };
}
