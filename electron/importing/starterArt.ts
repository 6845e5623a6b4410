import type { ProjectAsset } from '@shared/assets/asset';
import type { Session } from '../session/sessions';
import { readTemplate } from '../storage/templates';
import { copyIn } from './copy';
import { placeFiles } from './place';

/** Copies the images of some starter types into a project, and returns their assets. */
export function copyStarterArt(
  session: Session,
  types: readonly string[],
): Promise<ProjectAsset[]> {
  const { project, images } = readTemplate('starter');
  const assets = project.library.assets.filter(({ type }) => types.includes(type));
  return copyImages(session, assets, images);
}

export function copyStarterSword(session: Session): Promise<ProjectAsset[]> {
  const { project, images } = readTemplate('sword');
  return copyImages(session, project.library.all, images);
}

async function copyImages(
  session: Session,
  assets: readonly ProjectAsset[],
  images: ReadonlyMap<string, Uint8Array>,
): Promise<ProjectAsset[]> {
  const files = assets.flatMap(({ frames }) => frames.map(({ file }) => file));
  const incoming = new Map(
    files.map((path) => [
      path,
      { path, folders: ['starter'], bytes: images.get(path)!, shipped: true },
    ]),
  );
  const { paths, newFiles } = placeFiles(session.dir, incoming);
  await copyIn(session, newFiles, {});
  return assets.map((asset) => ({
    ...asset,
    frames: asset.frames.map((frame) => ({ ...frame, file: paths.get(frame.file)! })),
  }));
}
