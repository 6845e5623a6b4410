import type { Project } from '../../document/project';
import type { Slab, TiledMap } from '../../formats/tiled/model';
import { addTiles, tileSizeWarning } from '../../importing/addTiles';
import { assetName } from '../../importing/assetName';
import { countClasses } from '../../importing/definitions';
import { destinationOf } from '../../importing/importedFloor';
import type { Applied, Importer, Review, Target } from '../../importing/importer';
import { LeftOut } from '../../importing/leftOut';
import { sampleOf } from '../../importing/sample';
import { GENERATED_NOTICE } from '../../pack/constants';
import { plural } from '../../words';
import { kindNameOf } from './addEntities';
import { addFloor, freeFloor } from './addFloor';
import { describeAssets } from './addTags';
import { stairsOf } from './terrain';

const SIGNS = [
  /<(map|tileset|template)[\s/>]|"tilewidth"\s*:/,
  /"type"\s*:\s*"world"|"maps"\s*:\s*\[\s*\{[^}]{0,999}"fileName"|"patterns"\s*:\s*\[\s*\{[^}]{0,999}"regexp"/,
];

/** A tileset needs none. */
function review(map: TiledMap, project: Project): Review | undefined {
  const { name, layers, objects, tileSize, rooms, strayCount } = map;
  if (rooms.length === 0) return undefined;
  const things = objects.filter((object) => !stairsOf(object));
  const strays = {
    key: 'skipStrays',
    label: 'Leave out tiles that are in no tileset, and mark them',
  } as const;
  return {
    title: name ? `Import “${name}”` : 'Import Tiled map',
    summary: [
      map.isWorld
        ? `A world of ${plural(rooms.length, 'map')}`
        : plural(layers.length, 'tile layer'),
      plural(map.placedTiles.size, 'tile'),
      plural(objects.length, 'object'),
      `${tileSize.width}×${tileSize.height} px cells`,
    ].join(' · '),
    questions: [{ key: 'floor', label: 'Floor' }, ...(strayCount > 0 ? [strays] : [])],
    classes: map.floor === undefined ? countClasses(project.settings, things.map(kindNameOf)) : [],
    warning: tileSizeWarning(project, tileSize.width),
    cells: map.cells,
    origin: map.origin,
    proposed: { floor: freeFloor(project, map), skipStrays: true },
    newMap: {
      name: assetName(map.mapName ?? (map.floor === undefined ? name : ''), 'imported'),
      floor: map.floor ?? 0,
      preferred: project.floors.length > 0,
      shared: map.floor !== undefined,
    },
    note: 'Every other cell that has a tile becomes floor.',
  };
}

function addTileset(map: TiledMap, { tx, paths }: Target): Applied<Slab> {
  const leftOut = new LeftOut();
  const { assets, added } = addTiles(tx, map.tiles, paths);
  const notes = describeAssets(tx, map, assets, leftOut);
  if ([...map.traits.values()].some(({ shapes }) => shapes.length > 0))
    leftOut.add('collision shapes, which become walls when a map is imported');
  const stored = added.map((asset) => tx.project.assets.get(asset.id) ?? asset);
  const shown = assets.flatMap(({ id }) => tx.project.assets.get(id) ?? []);
  return {
    assets: stored,
    shown,
    floors: [],
    leftOut: [...leftOut.lines(), ...map.leftOut],
    notes,
  };
}

export const tiledImporter: Importer<TiledMap, Slab> = {
  name: 'Tiled map',
  extensions: ['tmx', 'tmj', 'world', 'tsx', 'tsj', 'json'],
  searchesFolders: true,
  recognises: ({ text }) => /^\s*[<{]/.test(text) && SIGNS.some((sign) => sign.test(text)),
  async members(file, host) {
    const text = sampleOf(file.bytes);
    if (!text.includes(GENERATED_NOTICE) || !SIGNS[1]!.test(text)) return undefined;
    return (await import('./world')).floorFilesOf(file, host);
  },
  read: async (file, host) => (await import('./map')).readMap(file, host),
  images: ({ tiles }) => new Set(tiles.flatMap(({ frames }) => frames.map(({ file }) => file))),
  bringsFloors: ({ rooms }) => rooms.length > 0,
  sources: ({ sources }) => sources,
  review,
  apply(map, target) {
    if (map.rooms.length === 0) return addTileset(map, target);
    const { choices, index = 0 } = target;
    // An exported floor goes back to its own map, unless it is told where to go.
    const { tx, earlier } = destinationOf(target.tx, map.origin, choices, map.mapName);
    // With a floor given, several maps go to that floor and those above it.
    const z =
      choices.floor === undefined
        ? (earlier[0]?.z ?? freeFloor(tx.project, map))
        : choices.floor + index;
    return addFloor(map, z, { ...target, tx });
  },
};
