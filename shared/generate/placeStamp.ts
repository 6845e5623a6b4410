import type { Transaction } from '../document/transaction';
import { freeRoomName, isRoom } from '../edit/areas';
import { closedCircuits, freshNames, renamedEntities } from '../edit/circuitCopies';
import { withReferences } from '../edit/entities';
import { pasteClip } from '../edit/paste';
import { linkedStamp } from '../edit/prefabs';
import { clipOfStamp } from '../edit/stamps';
import { shiftClip } from '../edit/transform';
import type { IdSource } from '../ids';
import { createLayer } from '../world/floor';
import type { Plot } from './plot';
import { isKept, onFloor } from './prefab';
import { mapTag } from './variables';

/** Puts down all of a plot's stamp but its terrain, as a linked copy whose ids come from the seed. */
export function placeStamp(tx: Transaction, plot: Plot, newId: IdSource): void {
  const { project } = tx;
  const { z } = plot.place;
  const stamp = linkedStamp(plot.prefab!.stamp);
  const kept = stamp.entities.filter((entity) => isKept(project.settings, plot, entity));
  const { entities, ...clip } = shiftClip(
    clipOfStamp(project, { ...stamp, entities: kept }),
    onFloor(plot, { x: 0, y: 0 }),
  );
  const floor = project.floor(z)!;
  const missing = clip.layers
    .filter(({ name }) => !floor.layers.some((layer) => layer.name === name))
    .map(({ name, style }) => ({ ...createLayer(name), ...style, id: newId() }));
  tx.put('floors', { ...floor, layers: [...floor.layers, ...missing] });
  pasteClip(tx, z, { ...clip, terrain: new Map(), entities: [] });

  const names = freshNames(
    tx,
    closedCircuits(project.settings, entities).map(({ name }) => name),
    mapTag(tx),
  );
  const ids = new Map(entities.map(({ id }) => [id, newId()]));
  for (const entity of renamedEntities(project.settings, entities, names)) {
    const { settings } = project;
    // A portal that led out of the stamp would lead out of the dungeon.
    const fields = withReferences(settings, entity, entity.fields, (to) => ids.get(to));
    // The room tool's numbers would clash with the dungeon's own.
    const wanted = /^(Room \d+)?$/.test(entity.name ?? '') ? stamp.name : entity.name;
    const name = isRoom(settings, entity) && freeRoomName(project, wanted);
    const copy = { ...entity, id: ids.get(entity.id)!, z, fields, ...(name && { name }) };
    tx.put('entities', copy);
  }
}
