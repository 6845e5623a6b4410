import { own } from '../collections';

/** The types that the game asks for when something happens, each with the tags that it gives. */
export const CUE_TYPES = {
  footstep: ['terrain', 'theme'],
  swing: [],
  hit: ['kind'],
  death: ['kind'],
  door: ['state', 'kind'],
  chest: ['kind'],
  switch: ['kind'],
  pickup: ['variant', 'kind'],
  push: ['terrain', 'theme'],
  stairs: [],
  checkpoint: [],
  win: [],
} as const;
export type CueType = keyof typeof CUE_TYPES;

export function cueTags(type: string): readonly string[] {
  return own<readonly string[]>(CUE_TYPES, type) ?? [];
}
