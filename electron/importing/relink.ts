import { hasSoundExtension } from '@shared/assets/sound';
import { existsSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { decodeImages } from '../images/decode';
import { readImageBytes } from '../images/read';
import { readSound } from '../images/sound';
import { surveyArt } from '../images/survey';
import type { Session } from '../session/sessions';
import { copyIn } from './copy';
import { placeFiles, type IncomingFile } from './place';

async function readStandIn(path: string, file: string): Promise<IncomingFile> {
  const isSound = hasSoundExtension(file);
  const bytes = isSound ? (await readSound(path)).bytes : readImageBytes(path);
  if (!isSound) decodeImages(bytes, path);
  // A copy goes where the lost file was, if that was under art/.
  const [top, ...folders] = posix.dirname(file).split('/');
  return { path, bytes, folders: top === 'art' ? folders : [] };
}

/**
 * Brings in `chosen` to stand for `file`. Its missing neighbours are looked for beside `chosen`,
 * since files tend to move together. Returns each file's new path.
 */
export async function relink(
  session: Session,
  file: string,
  chosen: string,
): Promise<[string, string][]> {
  const standIns = new Map([[file, await readStandIn(chosen, file)]]);
  for (const other of (await surveyArt(session.dir, session.project)).missingFiles) {
    const path = join(dirname(chosen), posix.basename(other));
    const isNeighbour = other !== file && posix.dirname(other) === posix.dirname(file);
    if (isNeighbour && path !== chosen && existsSync(path))
      standIns.set(other, await readStandIn(path, other));
  }
  const { paths, newFiles } = placeFiles(session.dir, standIns);
  await copyIn(session, newFiles, {});
  return [...paths];
}
