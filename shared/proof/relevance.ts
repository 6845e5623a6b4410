import { needsOf } from '../logic/footing';
import { playOf, type Play } from '../logic/plays';
import { Rulebook } from '../logic/rulebook';
import type { Entity } from '../world/entity';
import { kindOf } from '../world/kinds';
import type { WorldSource } from '../world/source';
import { terrainRows } from '../world/terrain';

/** Asks what the game would be if an entity played otherwise, or not at all. */
export type WhatIf = (entity: Entity, play: Play | undefined) => Play | undefined;

/** The game's rules without the effects that no condition reads, and the things that have no other. */
export function relevantRules(world: WorldSource, whatIf: WhatIf = (_, play) => play): Rulebook {
  const { settings } = world;
  const read = new Set(
    terrainRows(settings)
      .flatMap(needsOf)
      .map(({ name }) => name),
  );
  for (const entity of world.entities.values()) {
    const kind = kindOf(settings, entity.kind);
    const mayRead = kind?.fields.some(({ name }) => name === 'needs');
    for (const { name } of (mayRead && playOf(kind, entity)?.needs) || []) read.add(name);
  }
  return new Rulebook(world, undefined, (entity, own) => {
    const play = whatIf(entity, own);
    if (!play) return undefined;
    const does = play.does?.filter(({ name }) => read.has(name)) ?? [];
    // What can be used may hide another thing from the hero's hand.
    if (does.length > 0 || play.bars || play.wins || play.on === 'use') return { ...play, does };
    // Rooms and portals still bound blocks.
    const isBound = ['room', 'portal'].includes(kindOf(settings, entity.kind)?.plays ?? '');
    return isBound ? { ...play, on: undefined } : undefined;
  });
}
