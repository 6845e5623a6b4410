import type { ProjectAsset } from '@shared/assets/asset';
import { FileSprites } from '@shared/assets/fileSprites';
import type { TagValues } from '@shared/assets/tags';
import { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { newId } from '@shared/ids';
import { createImage, type Image } from '@shared/image/image';
import type { Entity } from '@shared/world/entity';
import { TERRAIN } from '@shared/world/floor';
import { defaultSettings } from '@shared/world/settings';

export function entity(
  kind: string,
  x: number,
  y: number,
  z = 0,
  fields: Entity['fields'] = {},
): Entity {
  return { id: newId(), kind, x: x + 0.5, y: y + 0.5, z, facing: 270, fields };
}

/** A 16×16 asset whose file is its name. */
export function asset(
  name: string,
  type: string,
  tags: TagValues = {},
  rest: Partial<ProjectAsset> = {},
): ProjectAsset {
  const frame = {
    file: `${name}.png`,
    width: 16,
    height: 16,
    pivot: { x: 8, y: 16 },
    duration: 100,
  };
  return { id: newId(), name, type, tags, frames: [frame], ...rest };
}

/** A project from rows of text-map characters, one list a floor from floor 0 up. */
export function projectOf(
  floors: string[][] = [],
  records: (ProjectAsset | Entity)[] = [],
): Project {
  const project = new Project(defaultSettings('Test'));
  transact(project, (tx) => {
    floors.forEach((rows, z) => {
      tx.ensureFloor(z);
      rows.forEach((row, y) =>
        [...row].forEach((symbol, x) => {
          tx.setCell(z, TERRAIN, x, y, ' .#<>'.indexOf(symbol === '@' ? '.' : symbol));
          if (symbol === '@') tx.put('entities', entity('hero_start', x, y, z));
        }),
      );
    });
    for (const record of records) {
      if ('frames' in record) tx.put('assets', record);
      else tx.put('entities', record);
    }
  });
  return project;
}

export function solidImage(width: number, height: number, rgba: number[]): Image {
  const image = createImage(width, height);
  for (let i = 0; i < image.data.length; i += 4) image.data.set(rgba, i);
  return image;
}

export function pixelAt(image: Image, x: number, y: number): number[] {
  const start = (y * image.width + x) * 4;
  return [...image.data.subarray(start, start + 4)];
}

/** Sprites from images held in memory, by file name. */
export function spritesOf(images: Record<string, Image>): FileSprites {
  return new FileSprites(async (file) => {
    if (!images[file]) throw new Error('no such file');
    return [images[file]];
  });
}
