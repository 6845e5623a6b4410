import type { Asset } from '../assets/asset';
import { compareText } from '../collections';
import { colorArt } from '../draw/colorArt';
import { DrawList, frameRect } from '../draw/drawList';
import { paintToImage } from '../draw/software';
import { createImage, type Image } from '../image/image';
import type { Point, Size } from '../math/geometry';
import type { Scene } from '../world/source';
import { terrainArtId, type Pause } from './floors';

/** An asset that the maps show, with a picture for each frame. */
export interface Art extends Size {
  readonly id: string;
  /** Absent for the placeholder. */
  readonly asset?: Asset;
  readonly frames: readonly { readonly image: Image; readonly duration: number }[];
  readonly offset: Point;
}

export interface BakeJob {
  readonly pause: Pause;
  readonly warn: (warning: string) => void;
  /** Loads an asset's pixels. Where it returns without them, the placeholder is written. */
  load(asset: Asset): Promise<void>;
}

/** Draws each frame as a tile layer would. No asset gives the placeholder. */
function artOf(scene: Scene, id: string, asset: Asset | undefined): Art {
  const frames = (asset?.frames ?? [undefined]).map((frame) => {
    const list = new DrawList(scene);
    list.addTile(asset && frame && { ...asset, frames: [frame] }, 0, 0);
    const area = frameRect(list.items[0]!);
    const side = (length: number): number => Math.max(1, Math.round(length));
    const image = createImage(side(area.width), side(area.height));
    paintToImage(image, area, list.items);
    return { image, duration: Math.round(frame?.duration ?? 0) };
  });
  const most = (side: keyof Size): number =>
    frames.reduce((longest, { image }) => Math.max(longest, image[side]), 0);
  const { x = 0, y = 0 } = asset?.tileOffset ?? {};
  const offset = { x: Math.round(x), y: Math.round(y) };
  return { id, asset, frames, width: most('width'), height: most('height'), offset };
}

/** By name, so that the same project always gives the same tile ids. */
export async function loadArt(
  scene: Scene,
  ids: ReadonlySet<string>,
  job: BakeJob,
): Promise<Art[]> {
  const { library } = scene.world;
  const arts: Art[] = [];
  for (const asset of library.assets) {
    for (const id of new Set([asset.id, terrainArtId(asset)])) {
      if (!ids.has(id)) continue;
      await job.load(asset);
      arts.push(artOf(scene, id, id === asset.id ? asset : { ...asset, tileOffset: undefined }));
      await job.pause();
    }
  }
  const found = new Set(arts.map(({ id }) => id));
  const others = [...ids].filter((id) => !found.has(id)).sort(compareText);
  // Terrain with no art stands in the palette as its colour.
  const colors = others.filter((id) => /^#[0-9a-f]{6}$/i.test(id));
  const gone = others.filter((id) => !colors.includes(id));
  if (gone.length > 0) job.warn('some cells or entities have no art; they get the placeholder');
  return [
    ...arts,
    ...colors.map((id) => artOf(scene, id, colorArt(id))),
    ...gone.map((id) => artOf(scene, id, undefined)),
  ];
}
