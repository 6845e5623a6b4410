// How a story speaks of things.
import type { Rulebook, Thing } from '../logic/rulebook';
import { roomOf } from '../logic/ways';
import { variableLabel } from '../world/variables';
import type { Link } from './chart';

export function compass({ at, deed: { toward } }: Link): string {
  return toward.x > at.x ? 'east' : toward.x < at.x ? 'west' : toward.y < at.y ? 'north' : 'south';
}

/** By its name, by what it gives, by the room that it fills, or by the way that the hero faces it. */
export function nameOf(book: Rulebook, thing: Thing, link: Link): string {
  const { entity, behaviour, does, home, cells } = thing;
  const kind = variableLabel(entity.kind);
  if (entity.name) return `the ${kind} "${entity.name}"`;
  if ((behaviour === 'item' || behaviour === 'key') && does[0])
    return `the ${variableLabel(does[0].name, book.settings)}`;
  const room = behaviour === 'trigger' && cells.width * cells.height > 1 && roomOf(book, home);
  if (room) return room.entity.name ? `the room "${room.entity.name}"` : 'the room';
  return behaviour === 'door' ? `the ${compass(link)} ${kind}` : `the ${kind}`;
}
