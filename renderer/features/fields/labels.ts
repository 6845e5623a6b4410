import type { Project } from '@shared/document/project';
import { mapOfEntity } from '@shared/edit/maps';
import type { Entity } from '@shared/world/entity';
import { createFloor, floorLabel } from '@shared/world/floor';

/** `shot_speed` reads as "Shot speed". */
export function spokenName(name: string): string {
  return name.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
}

/** Such as "Crypt · Floor 1 · 4, 7". */
export function placeLabel(project: Project, entity: Entity): string {
  const floor = project.table('floors').get(entity.floor ?? '') ?? createFloor(entity.z, '');
  const cell = `${Math.floor(entity.x)}, ${Math.floor(entity.y)}`;
  return [mapOfEntity(project, entity).name, floorLabel(floor), cell].join(' · ');
}

/** A field's name after a verb, where a portal's `to` would read as "Go to To". */
export function fieldNoun(name: string): string {
  return name.toLowerCase() === 'to' ? 'destination' : name;
}
