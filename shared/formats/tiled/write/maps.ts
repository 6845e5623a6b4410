import type { Asset } from '../../../assets/asset';
import { compareText } from '../../../collections';
import { Palette } from '../../../world/palette';
import type { Scene } from '../../../world/source';
import { MARKS } from '../model';
import { bakeFloor, entriesInUse, type BakedFloor, type BakedLayer, type Pause } from './bake';
import { blocksOf } from './cells';
import type { MapDocument, Property, TileLayer } from './document';
import { extentsOf, type Extent } from './extent';
import { numberProperty, objectLayersOf, textProperty } from './objects';
import { artOf, buildSheets, type Art, type Sheets } from './sheets';

export interface MapsJob {
  readonly pause: Pause;
  readonly warn: (warning: string) => void;
  /** Loads an asset's pixels. Where it returns without them, the placeholder is written. */
  load(asset: Asset): Promise<void>;
}

export interface TiledMaps extends Pick<Sheets, 'sheets'> {
  /** One at a time, since a large floor's text is large. */
  readonly maps: AsyncIterable<{ readonly z: number; readonly map: MapDocument }>;
}

/** By name, so that the same project always gives the same tile ids. */
async function loadArt(scene: Scene, ids: ReadonlySet<string>, job: MapsJob): Promise<Art[]> {
  const { library } = scene.world;
  const gone = [...ids].filter((id) => !library.get(id)).sort(compareText);
  if (gone.length > 0) job.warn('some cells or entities have no art; they get the placeholder');
  const arts: Art[] = [];
  for (const asset of library.assets.filter(({ id }) => ids.has(id))) {
    await job.load(asset);
    arts.push(artOf(scene, asset.id, asset));
    await job.pause();
  }
  return [...arts, ...gone.map((id) => artOf(scene, id, undefined))];
}

function tileLayerOf(layer: BakedLayer, blocks: TileLayer['blocks']): TileLayer {
  const { name, visible, locked, opacity, offset, terrain } = layer;
  const properties = terrain ? [textProperty(MARKS.terrain, terrain)] : [];
  return {
    name,
    visible,
    locked,
    opacity,
    offsetx: offset.x,
    offsety: offset.y,
    properties,
    blocks,
  };
}

function marksOf({ floor }: BakedFloor, origin: Extent): Property[] {
  return [
    numberProperty(MARKS.floor, floor.z),
    textProperty(MARKS.name, floor.name),
    numberProperty(MARKS.originX, origin.x),
    numberProperty(MARKS.originY, origin.y),
  ];
}

/** Makes a map of each floor. They share their tilesets, which hold the art that is in use. */
export async function buildMaps(scene: Scene, job: MapsJob): Promise<TiledMaps> {
  const { world } = scene;
  const { pause } = job;
  const palette = new Palette();
  for (const entry of world.palette.entries) palette.intern(entry);
  const floors: BakedFloor[] = [];
  for (const floor of world.floors) floors.push(await bakeFloor(world, floor, palette, pause));
  const shown = [...world.entities.values()].flatMap(({ asset }) => asset ?? []);
  const ids = new Set([...(await entriesInUse(floors, palette, pause)), ...shown]);
  const allArt = await loadArt(scene, ids, job);
  const { sheets, gids } = buildSheets(allArt);
  const arts = new Map(allArt.map((art) => [art.id, art]));
  const table = Int32Array.from(palette.entries, (entry) => gids.get(entry) ?? 0);
  async function* maps(): TiledMaps['maps'] {
    for (const [index, extent] of extentsOf(world).entries()) {
      const baked = floors[index]!;
      const { z } = baked.floor;
      const tileLayers: TileLayer[] = [];
      for (const layer of baked.layers)
        tileLayers.push(tileLayerOf(layer, await blocksOf(layer.grid, extent, table, pause)));
      const map = {
        ...extent,
        tileSize: world.settings.tileSize,
        properties: marksOf(baked, extent),
        tilesets: sheets.map(({ tileset }) => tileset),
        tileLayers,
        objectLayers: objectLayersOf({ world, z, origin: extent, arts, gids }, job.warn),
      };
      yield { z, map };
    }
  }
  return { sheets, maps: maps() };
}
