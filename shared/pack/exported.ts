// What every export takes. The rest is the editor's alone.
import type { Entity, EntityKind } from '../world/entity';
import { allKinds, isEditorOnly } from '../world/kinds';
import type { Settings } from '../world/settings';
import { entitiesOf, type WorldSource } from '../world/source';

/** Of this map, or of one of its floors. */
export function exportedEntities(world: WorldSource, z?: number): Entity[] {
  return entitiesOf(world, z).filter((entity) => !isEditorOnly(world.settings, entity));
}

/** Of the project's own. */
export function exportedKinds(settings: Settings): EntityKind[] {
  return settings.kinds.filter(({ name }) => !isEditorOnly(settings, { kind: name }));
}

/** The built-in ones too, each with its behaviour's fields. */
export function allExportedKinds(settings: Settings): EntityKind[] {
  return allKinds(settings).filter(({ name }) => !isEditorOnly(settings, { kind: name }));
}
