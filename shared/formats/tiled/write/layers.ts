// A floor's tile layers, as a map holds them.
import type { BakedLayer } from '../../../baking/floors';
import type { Grid } from '../../../world/chunk';
import { withDefaults } from '../../../world/fields';
import { isLocked } from '../../../world/floor';
import type { Settings } from '../../../world/settings';
import { MARKS, type LayerRole, type LayerSource } from '../model';
import type { ShownLayer } from './cutting';
import type { MapLayer, Property, TileLayer } from './document';
import { fieldProperties, terrainProperties, textProperty, type Targets } from './properties';

/** A tile layer whose cells are not text yet. */
export interface Draft extends Omit<TileLayer, 'blocks'> {
  readonly grid: Grid;
}

export function roleProperty(role: LayerRole): Property {
  return textProperty(MARKS.role, role);
}

export function sourceProperty(source: LayerSource): Property {
  return textProperty(MARKS.source, JSON.stringify(source));
}

function layerProperties(settings: Settings, layer: BakedLayer, targets: Targets): Property[] {
  const { name, terrain, row, depth } = layer;
  if (terrain !== undefined)
    return [textProperty(MARKS.terrain, terrain), ...(row ? terrainProperties(row) : [])];
  const fields = settings.fields?.layer;
  return [
    ...(depth ? [textProperty(MARKS.depth, depth)] : []),
    ...fieldProperties(targets, fields, withDefaults(fields, layer.fields), `the layer "${name}"`),
  ];
}

export function draftOf(layer: BakedLayer, properties: readonly Property[]): Draft {
  const { name, visible, opacity, offset, tint, grid } = layer;
  return {
    type: 'tilelayer',
    name,
    visible,
    locked: isLocked(layer),
    opacity,
    offsetx: offset.x,
    offsety: offset.y,
    tintcolor: tint,
    properties,
    grid,
  };
}

/** A layer that is shown another way stays as it was, out of sight, for an import to read. */
export function draftsOf(
  settings: Settings,
  layer: ShownLayer,
  targets: Targets,
  uniqueName: (wanted: string) => string,
): Draft[] {
  if (layer.isOverhang)
    return [{ ...draftOf(layer, [roleProperty('overhang')]), name: uniqueName(layer.name) }];
  const plain = draftOf(layer, layerProperties(settings, layer, targets));
  const { shownAs } = layer;
  if (!shownAs) return [plain];
  const { name, visible, opacity } = plain;
  const source = {
    ...plain,
    // Phaser heeds a layer's opacity, and not whether it is hidden.
    ...{ visible: false, opacity: 0 },
    properties: [...plain.properties, sourceProperty({ name, visible, opacity })],
  };
  if (shownAs === 'sprites') return [source];
  const properties = [...plain.properties, roleProperty('cut')];
  return [
    { ...plain, opacity: 1, tintcolor: undefined, grid: shownAs, properties },
    { ...source, name: uniqueName(`${name} source`) },
  ];
}

/** Neighbours that are listed in one group share a group layer. */
export function grouped(layers: readonly (readonly [BakedLayer, TileLayer])[]): MapLayer[] {
  const result: MapLayer[] = [];
  let members: TileLayer[] = [];
  layers.forEach(([{ group }, layer], index) => {
    if (!group) return void result.push(layer);
    if (group !== layers[index - 1]?.[0].group)
      result.push({ type: 'group', name: group, layers: (members = []) });
    members.push(layer);
  });
  return result;
}
