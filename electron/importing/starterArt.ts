import type { MediaKind, ProjectAsset } from '@shared/assets/asset';
import { filesOf, followFiles } from '@shared/importing/follow';
import type { Session } from '../session/sessions';
import { readTemplate } from '../storage/templates';
import { copyIn } from './copy';
import { placeFiles } from './place';

/** Copies the files of some starter types of sprite, or of a whole other kind, and returns their assets. */
export function copyStarterArt(
  session: Session,
  wanted: readonly string[] | MediaKind,
): Promise<ProjectAsset[]> {
  const { project, images } = readTemplate('starter');
  const assets =
    typeof wanted === 'string'
      ? project.library.media(wanted).assets
      : project.library.assets.filter(({ type }) => wanted.includes(type));
  return copyFiles(session, assets, images);
}

export function copyStarterSword(session: Session): Promise<ProjectAsset[]> {
  const { project, images } = readTemplate('sword');
  return copyFiles(session, project.library.all, images);
}

async function copyFiles(
  session: Session,
  assets: readonly ProjectAsset[],
  images: ReadonlyMap<string, Uint8Array>,
): Promise<ProjectAsset[]> {
  const incoming = new Map(
    Array.from(filesOf(assets), (path) => [
      path,
      { path, folders: ['starter'], bytes: images.get(path)!, shipped: true },
    ]),
  );
  const { paths, newFiles } = placeFiles(session.dir, incoming);
  await copyIn(session, newFiles, {});
  return assets.map((asset) => followFiles([asset], { moves: paths })[0] ?? asset);
}
