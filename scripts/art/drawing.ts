import type { TagValues } from '@shared/assets/tags';
import type { Image } from '@shared/image/image';
import type { Point } from '@shared/math/geometry';
import { SHADE } from './palette';
import { compose, ellipse, mirror } from './pixels';

/** An asset before it has a place on a sheet. */
export interface Drawing {
  readonly name: string;
  readonly type: string;
  readonly tags?: TagValues;
  readonly frames: readonly Image[];
  /** The middle of the frame by default. */
  readonly pivot?: Point;
  readonly duration?: number;
}

/** The rows of one image file. */
export type Sheet = readonly (readonly Drawing[])[];

export function inRows(drawings: readonly Drawing[], length: number): Sheet {
  const starts = [...drawings.keys()].filter((index) => index % length === 0);
  return starts.map((start) => drawings.slice(start, start + length));
}

/** The views that are drawn. Those that look left are their mirror images. */
export type View = 'right' | 'up_right' | 'up' | 'down' | 'down_right';

export interface Facing {
  readonly name: string;
  readonly facing: number;
  readonly view: View;
}

export const FACINGS: readonly Facing[] = [
  { name: 'right', facing: 0, view: 'right' },
  { name: 'up_right', facing: 45, view: 'up_right' },
  { name: 'up', facing: 90, view: 'up' },
  { name: 'up_left', facing: 135, view: 'up_right' },
  { name: 'left', facing: 180, view: 'right' },
  { name: 'down_left', facing: 225, view: 'down_right' },
  { name: 'down', facing: 270, view: 'down' },
  { name: 'down_right', facing: 315, view: 'down_right' },
];
export const MAIN_FACINGS = FACINGS.filter(({ facing }) => facing % 90 === 0);

/** One drawing for each facing, named after it. */
export function turnaround(
  facings: readonly Facing[],
  base: Omit<Drawing, 'frames'>,
  draw: (view: View) => Image[],
): Drawing[] {
  return facings.map(({ name, facing, view }) => ({
    ...base,
    name: `${base.name}_${name}`,
    tags: { facing, ...base.tags },
    frames: name === view ? draw(view) : draw(view).map(mirror),
  }));
}

/** Stands frames on a shadow, with the pivot `depth` pixels above their lowest row. */
export function standing(images: Image[], depth: number): Pick<Drawing, 'frames' | 'pivot'> {
  const width = Math.max(...images.map((image) => image.width)) + 2;
  const bottom = Math.max(...images.map((image) => image.height));
  const shadow = ellipse(width, 6, () => SHADE);
  const stand = (image: Image): Image =>
    compose(
      width,
      bottom + 1,
      [shadow, 0, bottom - 5],
      [image, (width - image.width) >> 1, bottom - image.height],
    );
  return { frames: images.map(stand), pivot: { x: width >> 1, y: bottom - depth } };
}
