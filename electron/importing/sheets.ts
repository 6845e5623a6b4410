import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, parse } from 'node:path';
import { InputError, messageOf } from '@shared/errors';
import { parseJson } from '@shared/formats/text';
import { parseSheets, sheetClips } from '@shared/importing/sheet';
import type { Image } from '@shared/image/image';
import { fold } from '@shared/words';
import { decodeImages } from '../images/decode';
import { readLimited } from '../images/read';
import type { InspectedImage } from './tasks';

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** `meta.image` is often absent, or a path on another computer, so the JSON's folder comes next. */
function findImage(jsonPath: string, stated = ''): string {
  const { dir, name } = parse(jsonPath);
  const relative = stated.replaceAll('\\', '/');
  const exact = join(dir, relative);
  if (!isAbsolute(relative) && isFile(exact))
    return join(realpathSync(dirname(exact)), basename(exact));
  const beside = new Map(readdirSync(dir).map((entry) => [fold(entry), entry]));
  for (const wanted of [basename(relative), `${name}.png`, `${name}.bmp`, name]) {
    const entry = beside.get(fold(wanted));
    if (entry !== undefined && isFile(join(dir, entry))) return join(dir, entry);
  }
  if (isAbsolute(relative) && isFile(relative)) return relative;
  const tried = [...new Set([stated, `${name}.png`])].filter(Boolean).join(' or ');
  throw new InputError(`the sheet's image is missing: there is no ${tried} beside it`);
}

function decodeSheet(bytes: Uint8Array, path: string): Image {
  try {
    return decodeImages(bytes, basename(path))[0]!;
  } catch (error) {
    throw new InputError(`its image ${messageOf(error)}`);
  }
}

export function inspectSheet(jsonPath: string, text: string): InspectedImage[] {
  const name = parse(jsonPath).name.replace(/\.png$/i, '');
  return parseSheets(parseJson(text, jsonPath)).map((sheet) => {
    const file = findImage(jsonPath, sheet.meta.image);
    const bytes = readLimited(file);
    const { width, height } = decodeSheet(bytes, file);
    const clips = sheetClips(sheet, name, file, { width, height });
    const folder = basename(dirname(jsonPath));
    return { bytes, source: { file, name, folder, width, height, clips, slices: [], pages: [] } };
  });
}
