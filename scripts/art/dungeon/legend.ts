import type { Entity } from '@shared/world/entity';
import { HERO_START } from '@shared/world/kinds';
import { Terrain } from '@shared/world/terrain';

/** What a symbol of a plan puts in its cell. The terrain is floor unless it is given. */
export interface Mark {
  readonly terrain?: Terrain;
  readonly entity?: Pick<Entity, 'kind' | 'fields'>;
  /** Asset names, for the Decor and Light layers. */
  readonly decor?: string;
  readonly light?: string;
}

function thing(kind: string, fields: Entity['fields'] = {}): Mark {
  return { entity: { kind, fields } };
}

function prop(variant: string): Mark {
  return thing('prop', { variant });
}

function hanging(decor: string): Mark {
  return { terrain: Terrain.Wall, decor };
}

export const LEGEND: Readonly<Record<string, Mark>> = {
  ' ': { terrain: Terrain.Void },
  '.': {},
  '#': { terrain: Terrain.Wall },
  '<': { terrain: Terrain.StairsUp },
  '>': { terrain: Terrain.StairsDown },
  '@': thing(HERO_START),
  E: thing('exit'),

  i: { ...hanging('torch'), light: 'torch_light' },
  n: hanging('banner_red'),
  N: hanging('banner_blue'),
  a: hanging('niche'),
  ',': { decor: 'bones' },
  ';': { decor: 'ribs' },
  '%': { decor: 'cracks' },
  ':': { decor: 'rubble' },
  '~': { decor: 'puddle' },
  '"': { decor: 'grass' },
  '+': { decor: 'grate' },
  w: { decor: 'cobweb' },

  o: prop('barrel'),
  u: prop('urn'),
  I: prop('pillar'),
  S: prop('statue'),
  T: prop('tomb'),
  '^': prop('stalagmite'),
  m: { ...prop('mushrooms'), light: 'mushroom_light' },
  '*': { ...prop('brazier'), light: 'brazier_light' },
  c: thing('crate'),

  p: thing('patroller', { path: [{ x: 5, y: 0 }] }),
  x: thing('blade'),
  q: thing('ball_chain', { length: 1.5 }),
  M: thing('monster'),
  t: thing('turret'),

  r: thing('key', { color: 'red' }),
  g: thing('key', { color: 'green' }),
  b: thing('key', { color: 'blue' }),
  y: thing('key', { color: 'gold' }),
  R: thing('door', { color: 'red' }),
  G: thing('door', { color: 'green' }),
  B: thing('door', { color: 'blue' }),
  Y: thing('door', { color: 'gold' }),
  h: thing('pickup', { variant: 'heart' }),
  $: thing('pickup', { variant: 'coin' }),
  1: thing('pickup', { variant: 'cape', color: 'green' }),
  2: thing('pickup', { variant: 'cape', color: 'blue' }),
  3: thing('pickup', { variant: 'cape', color: 'gold' }),
};
