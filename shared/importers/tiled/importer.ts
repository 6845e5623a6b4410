import type { Project } from '../../document/project';
import { inNamedMap } from '../../edit/maps';
import type { Slab, TiledMap } from '../../formats/tiled/model';
import type { Importer, Review } from '../../importing/importer';
import { sampleOf } from '../../importing/sample';
import { plural } from '../../words';
import { addFloor, freeFloor } from './addFloor';
import { markedWalls } from './terrain';

function review(map: TiledMap, project: Project): Review {
  const { name, layers, tiles, objects, tileSize } = map;
  return {
    title: name ? `Import “${name}”` : 'Import Tiled map',
    summary: [
      plural(layers.length, 'tile layer'),
      plural(tiles.length, 'tile'),
      plural(objects.length, 'object'),
      `${tileSize.width}×${tileSize.height} px cells`,
    ].join(' · '),
    questions: [{ key: 'floor', label: 'Floor' }],
    proposed: { floor: freeFloor(project, map) },
    newMap: {
      name: map.mapName ?? (name || 'imported'),
      floor: map.floor ?? 0,
      preferred: project.floors.length > 0,
    },
    note: 'Tiles on the walls layer block. Every other cell that has a tile becomes floor.',
  };
}

export const tiledImporter: Importer<TiledMap, Slab> = {
  name: 'Tiled map',
  extensions: ['tmx', 'tmj', 'json'],
  recognises(bytes) {
    const text = sampleOf(bytes);
    return /^\s*[<{]/.test(text) && /<(map|tileset|template)[\s/>]|"tilewidth"\s*:/.test(text);
  },
  read: async (file, host) => (await import('./map')).readMap(file, host),
  images: ({ tiles }) => new Set(tiles.flatMap(({ frames }) => frames.map(({ file }) => file))),
  sources: ({ layers }) => layers.map(({ path }) => ({ key: path, label: path })),
  review,
  apply(map, { paths, choices, index = 0, ...target }) {
    const { floor, terrain } = choices;
    const walls = choices.walls?.at(-1) ?? [...(terrain?.keys() ?? [])].at(-1) ?? markedWalls(map);
    // An exported floor goes back to its own map, unless it is told where to go.
    const tx = inNamedMap(
      target.tx,
      choices.map ?? (floor === undefined ? map.mapName : undefined),
    );
    // With a floor given, several maps go to that floor and those above it.
    const z = floor === undefined ? freeFloor(tx.project, map) : floor + index;
    return addFloor(tx, map, paths, z, walls ?? undefined);
  },
};
