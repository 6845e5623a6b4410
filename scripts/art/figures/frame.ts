import type { Image } from '@shared/image/image';
import type { Drawing, View } from '../drawing';
import { SHADE, type Ramp } from '../palette';
import { compose, ellipse, grid, type Placed } from '../pixels';

/** All parts of a figure share one frame, with the pivot between the feet. */
export const PIVOT = { x: 12, y: 21 };
/** How far the leading foot is ahead, through a walk. */
export const STRIDES = [1, 0, -1, 0];
export const STEP_DURATION = 110;

export function figure(...layers: (Image | Placed)[]): Image {
  return compose(24, 24, ...layers);
}

/** Centres a part over the pivot, with its first row at `top`. */
export function centred(image: Image, top: number): Placed {
  return [image, PIVOT.x - (image.width >> 1), top];
}

/** Two legs. From the side they swing; from the front or the back they lift in turn. */
export function legs(view: View, stride: number, ramp: Ramp): Placed[] {
  const ahead = { right: 2, up_right: 1, down_right: 1, up: 0, down: 0 }[view];
  const leg = ahead ? '11. 22. 221' : '11 22 22';
  const apart = view === 'right' ? 1 : 2;
  return [-1, 1].map((side) => {
    const swing = side * stride;
    const lifted = swing < 0 ? (view === 'right' ? 1 : 2 - ahead) : 0;
    const colors = ahead && side > 0 ? [ramp[0]!, ...ramp] : ramp;
    return [grid(leg, colors), 11 + side * apart + swing * ahead, 19 - lifted];
  });
}

export const SHADOW: Drawing = {
  name: 'shadow',
  type: 'shadow',
  frames: [ellipse(12, 6, () => SHADE)],
  pivot: { x: 6, y: 2 },
};
