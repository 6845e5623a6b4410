import type { TagValues } from '@shared/assets/tags';
import type { Drawing } from '../drawing';
import type { Ramp } from '../palette';
import { grid, inked, tile } from '../pixels';

/** A flight that stands on the floor and climbs into the light. */
const UP = `
  ..kkkkkkkkkkkk..
  ..k6wwwwwwww6k..
  ..k6666666666k..
  ..k3333333333k..
  .kk2222222222kk.
  .k666666666666k.
  .k555555555555k.
  .k333333333333k.
  kk222222222222kk
  k55555555555555k
  k55555555555555k
  k22222222222222k
  k11111111111111k
  k44444444444444k
  k44444444444444k
  k11111111111111k`;

/** A well whose steps narrow into the dark. */
const DOWN = `
  kkkkkkkkkkkkkkkk
  k55555555555555k
  k52111111111125k
  k51kkkkkkkkkk15k
  k51kkkkkkkkkk15k
  k51kkk1111kkk15k
  k51kkkkkkkkkk15k
  k51kk333333kk15k
  k51kk222222kk15k
  k51kkkkkkkkkk15k
  k51k44444444k15k
  k51k33333333k15k
  k61000000000016k
  k35555555555553k
  k24444444444442k
  kkkkkkkkkkkkkkkk`;

const UP_ARROW = inked(grid('..yy.. .yGGy. yG..Gy'));
const DOWN_ARROW = inked(grid('yG..Gy .yGGy. ..yy..'));

export function stairs(prefix: string, tags: TagValues, ramp: Ramp): Drawing[] {
  const flights = {
    stairs_up: tile(grid(UP, ramp), [UP_ARROW, 4, 7]),
    stairs_down: tile(grid(DOWN, ramp), [DOWN_ARROW, 4, 2]),
  };
  return Object.entries(flights).map(([type, image]) => ({
    name: prefix + type,
    type,
    tags,
    frames: [image],
  }));
}
