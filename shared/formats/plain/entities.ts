import { compareText } from '../../collections';
import { entityParts, inDrawingOrder } from '../../draw/entities';
import { depthOf } from '../../draw/picture';
import { stairsOn } from '../../edit/stairs';
import { portalDestination, type Destination } from '../../logic/links';
import { playOf } from '../../logic/plays';
import { isSolid } from '../../logic/rules';
import { exportedEntities } from '../../pack/exported';
import { MOST_AMOUNT, type Condition } from '../../world/condition';
import { areaOf, cellsOf, type Entity } from '../../world/entity';
import {
  itemsOf,
  withDefaults,
  type FieldDefinition,
  type FieldValue,
  type FieldValues,
} from '../../world/fields';
import { kindOf } from '../../world/kinds';
import { darknessOfRoom, lightOf } from '../../world/light';
import { stairDestination, type GameWorld } from '../../world/source';
import { NO_ART } from '../../baking/floors';
import type { PlainEntity, PlainLink } from './schemas';

/** Gives the name that an asset of an id has in the export, if it is there. */
export type AssetNames = (id: string) => string | undefined;

/** JSON has no infinity, and no variable passes `MOST_AMOUNT`. */
export function plainCondition(condition: Condition): Condition {
  return condition.map((term) => ({ ...term, most: Math.min(term.most, MOST_AMOUNT) }));
}

/** The plain files know assets by name. */
export function plainValue(
  field: FieldDefinition | undefined,
  value: FieldValue,
  nameOf: AssetNames,
): FieldValue {
  if (field?.type !== 'asset') return value;
  const names = itemsOf(field, value).map((id) => (typeof id === 'string' && nameOf(id)) || null);
  return field.list ? names : names[0]!;
}

export function plainFields(
  fields: readonly FieldDefinition[] | undefined,
  values: FieldValues | undefined,
  nameOf: AssetNames,
): FieldValues {
  return Object.fromEntries(
    Object.entries(withDefaults(fields, values))
      .sort(([a], [b]) => compareText(a, b))
      .map(([name, value]) => [
        name,
        plainValue(
          fields?.find((field) => field.name === name),
          value,
          nameOf,
        ),
      ]),
  );
}

/** The ids of the art that shows an entity at rest. */
export function artIdsOf(world: GameWorld, entity: Entity): string[] {
  return entityParts(world, entity).map(({ asset }) => asset?.id ?? NO_ART);
}

function plainEntity(world: GameWorld, entity: Entity, nameOf: AssetNames): PlainEntity {
  const { id, name, x, y, facing, picture } = entity;
  const kind = kindOf(world.settings, entity.kind);
  const play = playOf(kind, entity);
  const { size, flip, rotation, opacity, tint } = picture ?? {};
  const { on, needs, does, once, bars, wins, stays } = play ?? {};
  return {
    ...{ id, kind: entity.kind, plays: kind?.plays, name: name || undefined, x, y, facing },
    area: areaOf(kind, entity),
    cells: cellsOf(kind, entity),
    solid: isSolid(kind, entity),
    fields: plainFields(kind?.fields, entity.fields, nameOf),
    parts: artIdsOf(world, entity).map((art) => nameOf(art)!),
    depth: depthOf(y, picture),
    picture: picture && { size, flip, rotation, opacity, tint },
    light: lightOf(kind, entity),
    darkness: darknessOfRoom(kind, entity),
    logic: play && { on, needs: needs && plainCondition(needs), does, once, bars, wins, stays },
  };
}

/** Back to front. */
export function plainEntities(world: GameWorld, z: number, nameOf: AssetNames): PlainEntity[] {
  return inDrawingOrder(world, exportedEntities(world, z)).map((entity) =>
    plainEntity(world, entity, nameOf),
  );
}

export function plainDestination(world: GameWorld, { map, z, x, y }: Destination): Destination {
  return { map: world.inMap(map).map.name, z, x, y };
}

/** The stairs that have a partner, and the portals that have a target. */
export function plainLinks(world: GameWorld, z: number): PlainLink[] {
  const stairs = stairsOn(world, z).flatMap(({ x, y }): PlainLink[] => {
    const other = stairDestination(world, x, y, z);
    if (other === undefined) return [];
    const to = { map: world.map.name, z: other, x, y };
    return [{ by: 'stairs', cells: { x, y, width: 1, height: 1 }, to, needs: [] }];
  });
  const portals = exportedEntities(world, z).flatMap((entity): PlainLink[] => {
    const to = portalDestination(world, entity);
    if (!to) return [];
    const kind = kindOf(world.settings, entity.kind);
    const needs = plainCondition(playOf(kind, entity)!.needs!);
    return [
      {
        by: 'portal',
        cells: cellsOf(kind, entity),
        to: plainDestination(world, to),
        entity: entity.id,
        needs,
      },
    ];
  });
  return [...stairs, ...portals].sort(
    (a, b) =>
      a.cells.y - b.cells.y || a.cells.x - b.cells.x || compareText(a.entity ?? '', b.entity ?? ''),
  );
}
