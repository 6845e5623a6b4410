import { compareText, groupBy } from '@shared/collections';
import type { Project } from '@shared/document/project';
import { isRoom } from '@shared/edit/areas';
import { fold } from '@shared/words';
import type { Entity } from '@shared/world/entity';
import { floorLabel } from '@shared/world/floor';
import { mapIdOf } from '@shared/world/map';
import { noteText } from '../../editor/map/captions';
import { spokenName } from '../fields/labels';

export type ListScope = 'floor' | 'map' | 'all';

export interface Listed {
  readonly entity: Entity;
  readonly title: string;
  /** Its floor, and its map where several are listed. */
  readonly place: string;
}

/** Such as "Prop, barrel", where the entity has a variant or a colour of its own. */
function unnamedTitle({ kind, fields }: Entity): string {
  const details = [fields.variant, fields.color].filter((each) => each && typeof each === 'string');
  return [spokenName(kind), ...details].join(', ');
}

/** Those whose name, kind, place or text holds every word of a search. By floor, and rooms first. */
export function listEntities(
  world: Project,
  z: number,
  scope: ListScope,
  search: string,
): Listed[] {
  const { settings } = world;
  const words = fold(search).split(/\s+/).filter(Boolean);
  const byFloor = groupBy(world.entities.values(), (entity) => entity.floor);
  const floors =
    scope === 'all'
      ? world.allFloors
      : world.floors.filter((floor) => scope === 'map' || floor.z === z);
  const rank = ({ entity }: Listed): number => Number(!isRoom(settings, entity));
  return floors.flatMap((floor) => {
    const map =
      scope === 'all' && world.maps.length > 1 ? `${world.inMap(mapIdOf(floor)).map.name}, ` : '';
    const place = scope === 'floor' ? '' : map + floorLabel(floor);
    const matches = ({ entity, title }: Listed): boolean => {
      if (words.length === 0) return true;
      const texts = Object.values(entity.fields).filter((value) => typeof value === 'string');
      const all = fold([title, entity.kind, spokenName(entity.kind), place, ...texts].join(' '));
      return words.every((word) => all.includes(word));
    };
    return (byFloor.get(floor.id) ?? [])
      .filter(({ copyOf }) => !copyOf)
      .map((entity) => ({
        entity,
        title: entity.name || noteText(settings, entity) || unnamedTitle(entity),
        place,
      }))
      .filter(matches)
      .sort(
        (a, b) =>
          rank(a) - rank(b) ||
          compareText(a.title, b.title) ||
          a.entity.y - b.entity.y ||
          a.entity.x - b.entity.x,
      );
  });
}
