import { uniqueNamer } from '../collections';
import type { Transaction } from '../document/transaction';
import { createLayer, type Layer } from '../world/floor';
import { updateFloor } from './floors';

function layersOn(tx: Transaction, z: number): readonly Layer[] {
  return tx.ensureFloor(z).layers;
}

/** Adds a layer on top. */
export function addLayer(tx: Transaction, z: number, name = 'Tiles'): Layer {
  const layers = layersOn(tx, z);
  const layer = createLayer(uniqueNamer(layers.map((other) => other.name))(name));
  updateFloor(tx, z, { layers: [...layers, layer] });
  return layer;
}

export function updateLayer(
  tx: Transaction,
  z: number,
  id: string,
  changes: Partial<Omit<Layer, 'id'>>,
): void {
  updateFloor(tx, z, {
    layers: layersOn(tx, z).map((layer) => (layer.id === id ? { ...layer, ...changes } : layer)),
  });
}

/** Moves a layer one place towards the top (1) or the bottom (-1). */
export function moveLayer(tx: Transaction, z: number, id: string, side: 1 | -1): void {
  const layers = layersOn(tx, z);
  const from = layers.findIndex((layer) => layer.id === id);
  const [layer, other] = [layers[from], layers[from + side]];
  if (layer && other)
    updateFloor(tx, z, { layers: layers.with(from, other).with(from + side, layer) });
}

export function deleteLayer(tx: Transaction, z: number, id: string): void {
  tx.clearPlane(z, id);
  updateFloor(tx, z, { layers: layersOn(tx, z).filter((layer) => layer.id !== id) });
}
