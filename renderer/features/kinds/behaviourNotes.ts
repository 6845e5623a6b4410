import type { Behaviour, EntityKind } from '@shared/world/entity';

export const KIND_GROUPS = ['Things', 'Foes', 'Locks', 'Places', 'Effects'] as const;
export type KindGroup = (typeof KIND_GROUPS)[number];

export const BEHAVIOUR_NOTES: Record<Behaviour, { group: KindGroup; does: string }> = {
  hero_start: { group: 'Places', does: 'Where the hero starts.' },
  prop: { group: 'Things', does: 'Scenery, solid or not.' },
  crate: { group: 'Things', does: 'Slides freely when it is pushed.' },
  patroller: { group: 'Foes', does: 'Walks its path, and hurts on touch.' },
  blade: { group: 'Foes', does: 'Circles its place, and hurts on touch.' },
  ball_chain: { group: 'Foes', does: 'Swings on a chain, and hurts on touch.' },
  monster: { group: 'Foes', does: 'Chases the hero. It can do something when it dies.' },
  turret: { group: 'Foes', does: 'Shoots at the hero on sight.' },
  key: { group: 'Locks', does: 'Opens every door of its colour.' },
  door: { group: 'Locks', does: 'Opens for good, to its colour’s key or to what it needs.' },
  pickup: { group: 'Things', does: 'A heart, a coin or a cape.' },
  exit: { group: 'Places', does: 'Reaching it wins the game.' },
  item: { group: 'Things', does: 'Taken on touch, once.' },
  chest: { group: 'Things', does: 'Solid. Opens once, when it is used.' },
  gate: { group: 'Locks', does: 'Open just while what it needs holds.' },
  switch: { group: 'Locks', does: 'Acts each time it is used or struck.' },
  plate: { group: 'Locks', does: 'On while the hero or a block stands there.' },
  block: { group: 'Locks', does: 'Pushed a cell at a time.' },
  trigger: { group: 'Locks', does: 'An area that acts when the hero enters.' },
  portal: { group: 'Places', does: 'Takes the hero to another entity, on any floor or map.' },
  marker: { group: 'Places', does: 'A named place, such as where a portal leads.' },
  sign: { group: 'Things', does: 'Shows its text when it is used.' },
  checkpoint: { group: 'Places', does: 'Where the hero comes back after dying.' },
  sound: { group: 'Effects', does: 'Loops a sound, which fades with distance.' },
  emitter: { group: 'Effects', does: 'Plays a particle effect, such as embers or smoke.' },
  light: { group: 'Effects', does: 'Lights the dark round it, from the floor or a wall.' },
  room: { group: 'Places', does: 'A named area.' },
  note: { group: 'Places', does: 'Text for the editor alone.' },
  stamp_copy: { group: 'Places', does: 'Marks a placed stamp.' },
};

export function groupOf({ plays }: EntityKind): KindGroup {
  return plays ? BEHAVIOUR_NOTES[plays].group : 'Things';
}
