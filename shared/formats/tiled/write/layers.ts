// A floor's tile layers, as a map holds them.
import type { BakedLayer } from '../../../baking/floors';
import type { Grid } from '../../../world/chunk';
import { withDefaults } from '../../../world/fields';
import { isLocked } from '../../../world/floor';
import type { Settings } from '../../../world/settings';
import { MARKS, type LayerRole, type LayerSource } from '../model';
import type { CutLayer } from './cutting';
import type { MapLayer, Property, TileLayer } from './document';
import { fieldProperties, terrainProperties, textProperty, type Targets } from './properties';

/** A tile layer whose cells are not text yet. */
export interface Draft extends Omit<TileLayer, 'blocks'> {
  readonly grid: Grid;
}

/** How a layer is shown, where that is not by its own tiles. */
export type Showing = CutLayer | 'as sprites' | undefined;

export function roleProperty(role: LayerRole): Property {
  return textProperty(MARKS.role, role);
}

export function sourceProperty(source: LayerSource): Property {
  return textProperty(MARKS.source, JSON.stringify(source));
}

export function layerProperties(
  settings: Settings,
  layer: BakedLayer,
  targets: Targets,
): Property[] {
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
  plain: Draft,
  showing: Showing,
  uniqueName: (wanted: string) => string,
): Draft[] {
  if (!showing) return [plain];
  const { name, visible, opacity } = plain;
  const source = {
    ...plain,
    // Phaser heeds a layer's opacity, and not whether it is hidden.
    ...{ visible: false, opacity: 0 },
    properties: [...plain.properties, sourceProperty({ name, visible, opacity })],
  };
  if (showing === 'as sprites') return [source];
  const cut = { ...plain, opacity: 1, tintcolor: undefined };
  const drafts = [
    { ...cut, grid: showing.own, properties: [...plain.properties, roleProperty('cut')] },
    {
      ...cut,
      name: uniqueName(`${name} overhang`),
      grid: showing.overhang,
      properties: [roleProperty('overhang')],
    },
    { ...source, name: uniqueName(`${name} source`) },
  ];
  return drafts.filter(({ grid }) => grid.size > 0);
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
