import type { BakedLayer } from '@shared/baking/floors';
import { uniqueNamer } from '@shared/collections';
import { InputError } from '@shared/errors';
import { plainEntities, plainFields, plainLinks } from '@shared/formats/plain/entities';
import type { BakedGame } from '@shared/formats/plain/game';
import { grow, unionOf, type Rect } from '@shared/math/geometry';
import { groundBounds } from '@shared/world/bounds';
import type { FieldHolder, FieldValues } from '@shared/world/fields';
import { floorLabel, TERRAIN, type Floor } from '@shared/world/floor';
import { terrainTable } from '@shared/world/terrain';
import { artCells, FURTHEST_CELL, terrainCells } from './cells';
import { placeValue, type Context } from './context';
import { addEntity, type Stage } from './entities';
import { conditionValue, inPixels, metadata, typedFields } from './fields';
import {
  color,
  corners,
  Document,
  int,
  modulation,
  nodeName,
  nodePath,
  rect2i,
  resourcePath,
  vector2,
  type Properties,
} from './text';
import { TILESET_FILE } from './tiles';

/** In tiles: how far the background reaches beyond all that the floor holds. */
const BACKGROUND_MARGIN = 64;
const OWN_NODES = ['Background', 'Terrain', 'Under', 'Sorted', 'Over'];
/** CanvasItem.TEXTURE_FILTER_NEAREST */
export const CRISP = { texture_filter: int(1) };

export function fieldsOfHolder(
  { world, baked }: Pick<Stage, 'world' | 'baked'>,
  holder: FieldHolder,
  values: FieldValues | undefined,
): Properties {
  const { fields, tileSize } = world.settings;
  const definitions = fields?.[holder];
  return typedFields(definitions, plainFields(definitions, values, baked.nameOf), tileSize);
}

function checkReach({ world }: Stage, floor: Floor, { x, y, width, height }: Rect): void {
  if (Math.max(-x, -y, x + width - 1, y + height - 1) <= FURTHEST_CELL) return;
  throw new InputError(
    `${floorLabel(floor)} of the map "${world.map.name}" has cells more than ${FURTHEST_CELL} ` +
      `from 0, 0, which Godot cannot store`,
  );
}

function addBackground({ document, world }: Stage, fill: string, held: Rect): void {
  const { tileSize } = world.settings;
  const area = grow(held, BACKGROUND_MARGIN);
  const size = { width: area.width * tileSize, height: area.height * tileSize };
  document.node(
    { name: 'Background', type: 'Polygon2D', parent: '.' },
    { color: color(fill), polygon: corners({ ...inPixels(area, tileSize), ...size }) },
  );
}

function addLayer(stage: Stage, parent: string, name: string, layer: BakedLayer): void {
  const { document, world, baked, tiles } = stage;
  const { visible, tint, opacity, offset, depth, terrain, group } = layer;
  const position = { x: Math.round(offset.x), y: Math.round(offset.y) };
  document.node(
    { name, type: 'TileMapLayer', parent },
    {
      visible: visible && undefined,
      modulate: modulation(tint, opacity),
      position: position.x || position.y ? vector2(position) : undefined,
      ...artCells(layer, baked.palette.entries, tiles),
      tile_set: document.external('TileSet', resourcePath(TILESET_FILE)),
      // A tile stands on the bottom edge of its cell, and not in the middle.
      y_sort_origin: depth === 'sorted' ? int(world.settings.tileSize >> 1) : undefined,
      // Only terrain blocks: a bridge may lie over water, and wall art may be mere decoration.
      collision_enabled: false,
      ...(!terrain &&
        metadata(fieldsOfHolder(stage, 'layer', layer.fields), { group: group || undefined })),
    },
  );
}

export function floorScene(
  context: Context,
  { world, floor, layers }: BakedGame['floors'][number],
): string {
  const document = new Document();
  const stage = { ...context, document, world };
  const { z, background } = floor;
  const bounds = groundBounds(world, z);
  if (bounds) checkReach(stage, floor, bounds);
  const entities = plainEntities(world, z, context.baked.nameOf);
  const held = unionOf([...(bounds ? [bounds] : []), ...entities.map(({ cells }) => cells)]);
  if (background && held) addBackground(stage, background, held);
  document.node(
    { name: 'Terrain', type: 'TileMapLayer', parent: '.' },
    {
      visible: false,
      tile_map_data: terrainCells(world.grid(z, TERRAIN), terrainTable(world.settings)),
      tile_set: document.external('TileSet', resourcePath(TILESET_FILE)),
    },
  );

  const unique = uniqueNamer(OWN_NODES);
  const addLayers = (parent: string, depth: BakedLayer['depth']): void => {
    for (const layer of layers.filter((each) => each.depth === depth))
      addLayer(stage, parent, unique(nodeName(layer.name)), layer);
  };
  const paths = new Map<string, string>();
  const addEntities = (name: string, depth: 'under' | 'over' | undefined): void => {
    const own = entities.filter(({ id }) => world.entities.get(id)!.picture?.depth === depth);
    if (depth && own.length > 0) document.node({ name, type: 'Node2D', parent: '.' });
    for (const entity of own) paths.set(entity.id, addEntity(stage, name, entity));
  };
  addLayers('.', undefined);
  addEntities('Under', 'under');
  document.node({ name: 'Sorted', type: 'Node2D', parent: '.' }, { y_sort_enabled: true });
  addLayers('Sorted', 'sorted');
  addEntities('Sorted', undefined);
  addLayers('.', 'over');
  addEntities('Over', 'over');

  document.node(
    { name: nodeName(floorLabel(floor)), type: 'Node2D' },
    {
      ...CRISP,
      script: document.script('floor'),
      ...{ map: world.map.name, z: int(z), bounds: bounds && rect2i(bounds) },
      links: plainLinks(world, z).map(({ by, cells, to, entity, needs }) => ({
        ...{ by, entity, cells: rect2i(cells) },
        ...{ needs: conditionValue(needs), to: placeValue(context, to) },
      })),
      entity_paths: Object.fromEntries(Array.from(paths, ([id, path]) => [id, nodePath(path)])),
      ...metadata(fieldsOfHolder(stage, 'floor', floor.fields)),
    },
  );
  return document.asScene(`floor ${floor.id}`);
}
