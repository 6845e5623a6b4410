import { groupBy } from '@shared/collections';
import type { Atlas, AtlasFrame } from '@shared/formats/plain/atlases';
import type { BakedGame } from '@shared/formats/plain/game';
import type { PlainAsset } from '@shared/formats/plain/schemas';
import type { Point } from '@shared/math/geometry';
import { fileNamer } from './folder';
import { Document, LASTING_MARK, rect2, resourcePath, stringName, type Properties } from './text';

/** A frame's duration is counted in these, so that it reads as milliseconds. */
const FRAMES_A_SECOND = 1000;

export function atlasFile(name: string): string {
  return `atlases/${name}.png`;
}

/** The whole pixel that puts a frame where we draw it. */
export function wholePivot({ x, y }: Point): Point {
  return { x: Math.ceil(x - 0.5), y: Math.ceil(y - 0.5) };
}

/** Its margins put the pivot in the middle, which is where a sprite has its origin. */
function frameTexture({ frame, spriteSourceSize: kept }: AtlasFrame, pivot: Point): Properties {
  const { x, y, w, h } = frame;
  const [left, top] = [pivot.x - kept.x, pivot.y - kept.y];
  const [across, down] = [Math.max(left, w - left), Math.max(top, h - top)];
  return {
    region: rect2({ x, y, width: w, height: h }),
    margin: rect2({ x: across - left, y: down - top, width: 2 * across - w, height: 2 * down - h }),
  };
}

/** A SpriteFrames for each type, with an animation for each of its assets. */
export class Sprites {
  private readonly byType: ReadonlyMap<string, { id: string; asset: PlainAsset }[]>;
  private readonly fileOfType: ReadonlyMap<string, string>;
  private readonly byName: ReadonlyMap<string, PlainAsset>;
  private readonly atlases: ReadonlyMap<string, Atlas>;

  constructor({ assets, atlases }: BakedGame) {
    const all = Array.from(assets, ([id, asset]) => ({ id, asset }));
    this.byType = groupBy(all, ({ asset }) => asset.type);
    this.byName = new Map(all.map(({ asset }) => [asset.name, asset]));
    this.atlases = new Map(atlases.map((atlas) => [atlas.name, atlas]));
    const fileName = fileNamer();
    const types = [...this.byType.keys()].sort();
    this.fileOfType = new Map(types.map((type) => [type, `sprites/${fileName(type)}.tres`]));
  }

  named(name: string): PlainAsset {
    return this.byName.get(name)!;
  }

  pathOf({ type }: PlainAsset): string {
    return resourcePath(this.fileOfType.get(type)!);
  }

  *files(): Generator<[string, string]> {
    for (const [type, assets] of this.byType) {
      const document = new Document();
      const animations = assets.map(({ id, asset }) => ({
        name: stringName(asset.name),
        loop: !asset.once,
        speed: FRAMES_A_SECOND,
        frames: asset.frames.map(({ name, pivot, duration }, index) => ({
          duration: Math.max(1, duration),
          texture: document.internal('AtlasTexture', `${id} ${index}`, {
            atlas: document.external('Texture2D', resourcePath(atlasFile(asset.atlas))),
            ...frameTexture(this.atlases.get(asset.atlas)!.frames.get(name)!, wholePivot(pivot)),
            ...(index === 0 && LASTING_MARK),
          }),
        })),
      }));
      const text = document.asResource(`sprites ${type}`, { type: 'SpriteFrames' }, { animations });
      yield [this.fileOfType.get(type)!, text];
    }
  }
}
