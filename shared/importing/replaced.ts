import { sameValue } from '../collections';
import type { Project } from '../document/project';
import { plural } from '../words';
import { sameCells, type Grid } from '../world/chunk';
import type { Floor } from '../world/floor';
import { mapIdOf } from '../world/map';
import { entitiesOf } from '../world/source';
import { LeftOut } from './leftOut';

function sameGrid(a: Grid, b: Grid): boolean {
  return a.size === b.size && [...a].every(([key, cells]) => sameCells(cells, b.get(key)));
}

function linesFor(before: Project, after: Project, old: Floor, now: Floor): string[] {
  const world = before.inMap(mapIdOf(old));
  const layers = old.layers.filter(
    (layer) =>
      !now.layers.some((each) => sameValue(each, layer)) ||
      !sameGrid(before.floorGrid(old.id, layer.id), after.floorGrid(old.id, layer.id)),
  );
  const entities = entitiesOf(world, old.z).filter(
    (entity) => !sameValue(entity, after.entities.get(entity.id)),
  );
  const where = `on floor ${old.z} of "${world.map.name}", along with any edits of yours`;
  const lines = new LeftOut();
  for (const { name } of layers)
    lines.add(`${plural(layers.length, 'tile layer')} ${where}`, `"${name}"`);
  for (const { name, kind, x, y } of entities)
    lines.add(
      `${plural(entities.length, 'entity', 'entities')} ${where}`,
      `${name ?? kind} at (${Math.floor(x)}, ${Math.floor(y)})`,
    );
  return lines.lines();
}

/**
 * Lines on the layers and entities that importing a file again has changed. No record tells whether
 * the user or the file made them differ. `before` is a clone of `after` from before the import.
 */
export function replacedByImport(before: Project, after: Project): string[] {
  return before.allFloors.flatMap((old) => {
    const now = after.table('floors').get(old.id);
    const isUpdated = old.source && now !== old && now?.source?.file === old.source.file;
    return isUpdated ? linesFor(before, after, old, now) : [];
  });
}
