import { uniqueNamer } from '../collections';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { createLayer, hasOpenEye, type Layer, type LayerStyle } from '../world/floor';
import { updateFloor } from './floors';

function layersOn(tx: Transaction, z: number): readonly Layer[] {
  return tx.ensureFloor(z).layers;
}

/** Adds a layer on top, or on top of its group. The editor shows it even if the game does not. */
export function addLayer(
  tx: Transaction,
  z: number,
  name = 'Tiles',
  { group, ...style }: LayerStyle = {},
): Layer {
  const layers = layersOn(tx, z);
  const blank = createLayer(uniqueNamer(layers.map((other) => other.name))(name));
  const layer = { ...blank, ...style, ...(style.visible === false && { shown: true }) };
  updateFloor(tx, z, { layers: [...layers, layer] });
  if (group !== undefined) groupLayer(tx, z, layer.id, group);
  return layer;
}

export function updateLayers(
  tx: Transaction,
  z: number,
  ids: readonly string[],
  changes: Partial<Omit<Layer, 'id'>>,
): void {
  const changed = (layer: Layer): Layer => {
    const next = { ...layer, ...changes };
    // The editor goes on showing what it did when the game stops drawing it.
    const shown = changes.shown ?? hasOpenEye(layer);
    return { ...next, shown: shown === next.visible ? undefined : shown };
  };
  updateFloor(tx, z, {
    layers: layersOn(tx, z).map((layer) => (ids.includes(layer.id) ? changed(layer) : layer)),
  });
}

/** Layers that lie together in one group, or one layer that is in none. */
export interface LayerRun {
  readonly group?: string;
  readonly layers: Layer[];
}

export function layerRuns(layers: readonly Layer[]): LayerRun[] {
  const runs: LayerRun[] = [];
  for (const layer of layers) {
    const last = runs.at(-1);
    if (layer.group !== undefined && last?.group === layer.group) last.layers.push(layer);
    else runs.push({ group: layer.group, layers: [layer] });
  }
  return runs;
}

/** Moves layers into a group, or none, at a gap of the list as it is now. Gap 0 is the bottom. */
export function placeLayers(
  tx: Transaction,
  z: number,
  ids: readonly string[],
  gap: number,
  group: string | undefined,
): void {
  const all = layersOn(tx, z);
  const stays = ({ id }: Layer): boolean => !ids.includes(id);
  const { groupHidden, groupLocked } = all.find((layer) => layer.group === group) ?? {};
  const moved = all
    .filter((layer) => !stays(layer))
    .map((layer) =>
      layer.group === group ? layer : { ...layer, group, groupHidden, groupLocked },
    );
  const layers = [...all.slice(0, gap).filter(stays), ...moved, ...all.slice(gap).filter(stays)];
  if (layers.some((layer, i) => layer !== all[i])) updateFloor(tx, z, { layers });
}

/** Puts a layer on top of a group. For a new group, or none, it goes just above its old one. */
export function groupLayer(
  tx: Transaction,
  z: number,
  id: string,
  group: string | undefined,
): void {
  const layers = layersOn(tx, z);
  const own = layerRuns(layers).find((run) => run.layers.some((layer) => layer.id === id));
  const top =
    layers.findLast((layer) => group !== undefined && layer.group === group) ?? own?.layers.at(-1);
  if (top) placeLayers(tx, z, [id], layers.indexOf(top) + 1, group);
}

export function groupsOf(layers: readonly Layer[]): string[] {
  return [...new Set(layers.flatMap(({ group }) => group ?? []))];
}

export function renameGroup(tx: Transaction, z: number, from: string, to: string): void {
  if (to === from) return;
  const layers = layersOn(tx, z);
  if (to === '') throw new InputError('A group needs a name.');
  if (groupsOf(layers).includes(to))
    throw new InputError(`There is already a group called “${to}”.`);
  updateLayers(
    tx,
    z,
    layers.filter(({ group }) => group === from).map(({ id }) => id),
    { group: to },
  );
}

/** Moves a layer one step towards the top (1) or the bottom (-1). Into or out of a group is a step. */
export function moveLayer(tx: Transaction, z: number, id: string, side: 1 | -1): void {
  const layers = layersOn(tx, z);
  const from = layers.findIndex((layer) => layer.id === id);
  const [own, next] = [layers[from]?.group, layers[from + side]?.group];
  if (own !== next) placeLayers(tx, z, [id], from, own === undefined ? next : undefined);
  else if (layers[from + side]) placeLayers(tx, z, [id], side > 0 ? from + 2 : from - 1, own);
}

export function deleteLayer(tx: Transaction, z: number, id: string): void {
  tx.clearPlane(z, id);
  updateFloor(tx, z, { layers: layersOn(tx, z).filter((layer) => layer.id !== id) });
}
