import type { Art } from '@shared/baking/art';
import { buildSheets, type MapTileset } from '@shared/baking/sheets';
import { compareText } from '@shared/collections';
import { InputError } from '@shared/errors';
import type { Image } from '@shared/image/image';
import type { Point, Rect } from '@shared/math/geometry';
import type { TerrainRow } from '@shared/world/terrain';
import { Flip } from '@shared/world/tiles';
import {
  corners,
  Document,
  hashOf,
  int,
  LASTING_MARK,
  localId,
  rect2,
  resourcePath,
  vector2i,
  type Properties,
} from './text';

export const TILESET_FILE = 'tileset.tres';
const SOURCE = 'TileSetAtlasSource';
/** Source ids below the first are terrain values. A cell holds one in 16 signed bits. */
const FIRST_ART_ID = 256;
const ART_IDS = 2 ** 15 - FIRST_ART_ID;
/** A cell's own flips, in our order, lie above the id of its alternative tile. */
const FLIP_SHIFT = 12;
const MOST_ROWS_ABOVE_FOOT = 2 ** (FLIP_SHIFT - 3) - 1;
/** In seconds. Godot's tiles always loop, so one that plays once waits on its last frame. */
const LAST_FRAME_WAIT = 86_400;

export interface TileArt {
  readonly art: Art;
  /** The terrain that it stands for. */
  readonly row?: TerrainRow;
}

/** Each tile is a source of its own, since a place in a shared atlas would move with new art. */
interface Source extends TileArt {
  readonly key: string;
  readonly id: number;
  readonly alternatives: Set<number>;
}

/** Ids are hashes. Where two clash, the one in the earlier TileSet keeps its own. */
export function sourceIds(keys: readonly string[], earlier = ''): Map<string, number> {
  const lines = earlier.matchAll(/^sources\/(\d+) = SubResource\("(\w+)"\)/gm);
  const held = new Map(Array.from(lines, ([, id, name]) => [name!, Number(id)]));
  if (keys.length > ART_IDS)
    throw new InputError(`there are ${keys.length} tiles, and a Godot TileSet holds ${ART_IDS}`);
  const ids = new Map<string, number>();
  const taken = new Set<number>();
  const oldId = (key: string): number | undefined => held.get(localId(SOURCE, key));
  const isNew = (key: string): number => Number(oldId(key) === undefined);
  for (const key of keys.toSorted((a, b) => isNew(a) - isNew(b) || compareText(a, b))) {
    let place = (oldId(key) ?? 0) - FIRST_ART_ID;
    if (place < 0 || place >= ART_IDS) place = Number(hashOf(key) % BigInt(ART_IDS));
    while (taken.has(place)) place = (place + 1) % ART_IDS;
    taken.add(place);
    ids.set(key, FIRST_ART_ID + place);
  }
  return ids;
}

export class Tiles {
  private readonly sources: Source[];
  private readonly byArt: ReadonlyMap<string, Source>;

  /** `swatches` are the tiles of the terrain layer. `earlier` is the text of the last TileSet. */
  constructor(
    private readonly tileSize: number,
    tiles: readonly TileArt[],
    swatches: readonly Required<TileArt>[],
    earlier?: string,
  ) {
    const ids = sourceIds(
      tiles.map(({ art }) => art.id),
      earlier,
    );
    const source = (tile: TileArt, key: string, id: number): Source => ({
      ...{ ...tile, key, id },
      alternatives: new Set([0]),
    });
    const drawn = tiles.map((tile) => source(tile, tile.art.id, ids.get(tile.art.id)!));
    this.byArt = new Map(drawn.map((each) => [each.key, each]));
    this.sources = [
      ...swatches.map((tile) => source(tile, `terrain ${tile.row.value}`, tile.row.value)),
      ...drawn,
    ];
  }

  /** Whether the art covers its cell and no other. */
  fillsCell(artId: string): boolean {
    const { width, height, offset } = this.byArt.get(artId)!.art;
    return width === this.tileSize && height === this.tileSize && !offset.x && !offset.y;
  }

  /** The source and the alternative tile that show art, sorted as standing some rows further down. */
  cell(artId: string, flip: number, rowsAboveFoot: number): [number, number] {
    const { id, alternatives } = this.byArt.get(artId)!;
    // Godot flips a cell about its centre, which would move any other art.
    const cellFlip = this.fillsCell(artId) ? flip : Flip.None;
    const alternative = (Math.min(rowsAboveFoot, MOST_ROWS_ABOVE_FOOT) << 3) | (flip ^ cellFlip);
    alternatives.add(alternative);
    return [id, alternative | (cellFlip << FLIP_SHIFT)];
  }

  /** The TileSet and its images, by file. Call it once all cells have been asked for. */
  files(): { readonly text: string; readonly images: ReadonlyMap<string, Image> } {
    // An animation must be a rectangle of frames, so each tile is laid out alone and then packed whole.
    const blocks = this.sources.map(({ art }) => buildSheets([this.padded(art)]).sheets[0]!);
    const { sheets, gids } = buildSheets(
      blocks.map(({ image }, index) => ({
        ...{ id: String(index), width: image.width, height: image.height },
        ...{ frames: [{ image, duration: 0 }], offset: { x: 0, y: 0 } },
      })),
    );
    const document = new Document();
    const sources = this.sources.map((source, index) => {
      const gid = gids.get(String(index))!;
      const sheet = sheets.findLast(({ tileset }) => tileset.firstgid <= gid)!.tileset;
      const texture = document.internal('AtlasTexture', source.key, {
        atlas: document.external('Texture2D', resourcePath(`tiles/${sheet.image}`)),
        region: rect2(regionOf(sheet, gid)),
        ...(source.id < FIRST_ART_ID && LASTING_MARK),
      });
      const properties = this.sourceProperties(source, blocks[index]!.tileset);
      const resource = document.internal(SOURCE, source.key, { texture, ...properties });
      return [`sources/${source.id}`, resource] as const;
    });
    const text = document.asResource(
      TILESET_FILE,
      { type: 'TileSet' },
      {
        tile_size: vector2i({ x: this.tileSize, y: this.tileSize }),
        'physics_layer_0/collision_layer': int(1),
        'custom_data_layer_0/name': 'terrain',
        // TYPE_STRING
        'custom_data_layer_0/type': int(4),
        ...Object.fromEntries(sources),
      },
    );
    const images = sheets.map(({ tileset, image }) => [`tiles/${tileset.image}`, image] as const);
    return { text, images: new Map(images) };
  }

  /** Godot centres a tile on its cell and shifts it by whole pixels, so both must be odd or even. */
  private padded(art: Art): Art {
    const pad = (side: number): number => side + ((side ^ this.tileSize) & 1);
    return { ...art, width: pad(art.width), height: pad(art.height) };
  }

  /** Hangs the flipped art from the bottom left corner of its cell. */
  private textureOrigin(art: Art, flip: number): Point {
    const [box, first] = [this.padded(art), art.frames[0]!.image];
    const across = { size: box.width, before: 0, after: box.width - first.width };
    const down = { size: box.height, before: box.height - first.height, after: 0 };
    const [x, y] = flip & Flip.Diagonal ? [down, across] : [across, down];
    return {
      x: (this.tileSize - x.size) / 2 + (flip & Flip.X ? x.after : x.before) - art.offset.x,
      y: (y.size - this.tileSize) / 2 - (flip & Flip.Y ? y.before : y.after) - art.offset.y,
    };
  }

  private tileProperties({ art, row }: Source, alternative: number): Properties {
    const [size, rows] = [this.tileSize, alternative >> 3];
    const origin = this.textureOrigin(art, alternative & 7);
    const cell = { x: -size / 2, y: -size / 2, width: size, height: size };
    return {
      flip_h: alternative & Flip.X ? true : undefined,
      flip_v: alternative & Flip.Y ? true : undefined,
      transpose: alternative & Flip.Diagonal ? true : undefined,
      texture_origin: origin.x || origin.y ? vector2i(origin) : undefined,
      y_sort_origin: rows ? int(rows * size) : undefined,
      'physics_layer_0/polygon_0/points': row?.blocksWalking ? corners(cell) : undefined,
      custom_data_0: row?.name,
    };
  }

  private sourceProperties(source: Source, block: MapTileset): Properties {
    const { art, key, row, alternatives } = source;
    const properties = new Map(
      Object.entries<Properties[string]>({
        resource_name: key === art.id ? (art.asset?.name ?? 'placeholder') : `terrain ${row?.name}`,
        margins: vector2i({ x: block.margin, y: block.margin }),
        separation: vector2i({ x: block.spacing, y: block.spacing }),
        texture_region_size: vector2i({ x: block.tilewidth, y: block.tileheight }),
        // The sheets have it already.
        use_texture_padding: false,
      }),
    );
    if (art.frames.length > 1) {
      properties.set('0:0/animation_columns', int(block.columns));
      art.frames.forEach(({ duration }, index) => {
        const waits = art.asset?.once && index === art.frames.length - 1;
        const seconds = waits ? LAST_FRAME_WAIT : Math.max(1, duration) / 1000;
        properties.set(`0:0/animation_frame_${index}/duration`, seconds);
      });
    }
    for (const alternative of [...alternatives].sort((a, b) => a - b)) {
      properties.set(`0:0/${alternative}`, int(alternative));
      for (const [name, value] of Object.entries(this.tileProperties(source, alternative)))
        properties.set(`0:0/${alternative}/${name}`, value);
    }
    return Object.fromEntries(properties);
  }
}

function regionOf(sheet: MapTileset, gid: number): Rect {
  const { firstgid, columns, margin, spacing, tilewidth: width, tileheight: height } = sheet;
  const x = margin + ((gid - firstgid) % columns) * (width + spacing);
  const y = margin + Math.floor((gid - firstgid) / columns) * (height + spacing);
  return { x, y, width, height };
}
