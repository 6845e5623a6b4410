import type { TagValues } from '@shared/assets/tags';
import type { Drawing } from '../drawing';
import type { Ramp } from '../palette';
import { grid, inked, tile } from '../pixels';

/** Both flights are seen from the side, where the stepped outline tells up from down. */
const UP = `
  ...........kkkkk
  ...........kww6k
  .......kkkkk666k
  .......k6662666k
  ...kkkkk6662444k
  ...k66626662333k
  kkkk55524443333k
  k66255523333233k
  k55244433333333k
  k55233333233333k
  k44333333333333k
  k33332333333333k
  k33333333333333k
  k22222222222222k
  kkkkkkkkkkkkkkkk
  .--------------.`;

const DOWN = `
  kkkkkkkkkkkkkkkk
  k55555555555554k
  k52211110000004k
  k566111000kkkk4k
  k566110000kkkk4k
  k566055kkkkkkk4k
  k566055kkkkkkk4k
  k566055k33kkkk4k
  k566055k33kkkk4k
  k522055k33k11k4k
  k511022k33k11k4k
  k500011k11k11k4k
  k5kkkkkkkkkkkk4k
  k66666666666665k
  k33333333333332k
  kkkkkkkkkkkkkkkk`;

const UP_ARROW = inked(grid('..y.. .yGG. yGGGG'));
const DOWN_ARROW = inked(grid('yyyGG .GGG. ..G..'));

export function stairs(prefix: string, tags: TagValues, ramp: Ramp): Drawing[] {
  const flights = {
    stairs_up: tile(grid(UP, ramp), [UP_ARROW, 7, 9]),
    stairs_down: tile(grid(DOWN, ramp), [DOWN_ARROW, 8, 2]),
  };
  return Object.entries(flights).map(([type, image]) => ({
    name: prefix + type,
    type,
    tags,
    frames: [image],
  }));
}
