import type { Clip } from '@shared/edit/clip';
import { floorAt } from '@shared/edit/newFloor';
import type { Grid } from '@shared/world/chunk';
import { createFloor, createLayer, TERRAIN, THEME, type Floor } from '@shared/world/floor';
import type { Scene } from '@shared/world/source';

/** A scene with the project's art and one floor of other cells, for drawing what is not on the map yet. */
export function sceneWith(
  { world, sprites }: Scene,
  floor: Floor,
  grid: (plane: string) => Grid,
): Scene {
  const { settings, library, palette } = world;
  const nothing = (): Promise<void> => Promise.resolve();
  return {
    sprites,
    world: {
      settings,
      library,
      palette,
      floors: [floor],
      entities: new Map(),
      floor: () => floor,
      grid: (_, plane) => grid(plane),
      ready: () => true,
      load: nothing,
      loadEntities: nothing,
    },
  };
}

/** A clip as it would look on floor `z`. */
export function clipScene(scene: Scene, clip: Clip, z: number): Scene {
  const real = floorAt(scene.world, z);
  const layers = clip.layers.map(({ id, name }, i) => {
    const { offset, tint, depth } =
      real.layers.find((layer) => layer.id === id) ?? createLayer(name);
    return { ...createLayer(name, String(i)), offset, tint, depth };
  });
  return sceneWith(scene, { ...createFloor(z), theme: real.theme, layers }, (plane) => {
    if (plane === TERRAIN) return clip.terrain;
    return plane === THEME ? clip.theme : clip.layers[Number(plane)]!.cells;
  });
}
