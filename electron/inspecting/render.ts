import type { Asset } from '@shared/assets/asset';
import { buildLoaded, inDepthOrder } from '@shared/draw/drawList';
import { drawEntities } from '@shared/draw/entities';
import { drawGround, drawMargin, drawTileLayers } from '@shared/draw/floor';
import { paintToImage } from '@shared/draw/software';
import { InputError, messageOf } from '@shared/errors';
import type { Image } from '@shared/image/image';
import { LIGHT_MARGIN, Lighting } from '@shared/light/lighting';
import { paintLight } from '@shared/light/lightMap';
import { gloomOf } from '@shared/light/sources';
import { cellsUnder, grow, scaled, unionOf, type Rect } from '@shared/math/geometry';
import type { Entity } from '@shared/world/entity';
import { entitiesOf, type Scene } from '@shared/world/source';
import { encodePngBands } from '../images/png';
import { contentBounds, shownPlanes } from './renderBounds';

const LONGEST_SIDE = 2 ** 16;
const MOST_PIXELS = 2 ** 29;
/** The picture is painted and compressed this many pixels at a time. */
const BAND_PIXELS = 2 ** 20;

export interface RenderOptions {
  readonly z: number;
  /** In cells. By default, all that the floor shows. */
  readonly region?: Rect;
  readonly tilesOnly?: boolean;
  /** False leaves out darkness and lights. */
  readonly light?: boolean;
}

export interface Rendering {
  /** In world pixels. */
  readonly area: Rect;
  readonly png: Uint8Array;
  /** Why some art shows as the placeholder. */
  readonly warnings: string[];
}

function checkSize(area: Rect): Rect {
  const { width, height } = area;
  if (Math.max(width, height) <= LONGEST_SIDE && width * height <= MOST_PIXELS) return area;
  throw new InputError(
    `the picture would be ${width}×${height} pixels, over the limit (${LONGEST_SIDE} a side, ` +
      `${MOST_PIXELS} in all); draw a smaller part with --region X,Y,W,H`,
  );
}

async function loadArea(scene: Scene, options: RenderOptions, entities: Entity[]): Promise<Rect> {
  const { z, region, tilesOnly = false } = options;
  const { world } = scene;
  const { tileSize } = world.settings;
  if (region) {
    const area = checkSize(scaled(region, tileSize));
    await world.load(z, grow(region, drawMargin(world, z) + 2));
    return area;
  }
  await world.load(z);
  const planes = shownPlanes(world, z, tilesOnly);
  const cells = unionOf(planes.map((plane) => plane.cells));
  if (cells) checkSize(scaled(cells, tileSize));
  const bounds = await contentBounds(scene, z, planes, entities);
  if (bounds) return checkSize(bounds);
  throw new InputError(`floor ${z} has ${tilesOnly ? 'no tiles' : 'nothing'} to draw`);
}

async function* paintBands(
  scene: Scene,
  { z, tilesOnly, light = true }: RenderOptions,
  entities: Entity[],
  area: Rect,
  absent: Set<Asset>,
): AsyncGenerator<Image> {
  const { tileSize } = scene.world.settings;
  const background = tilesOnly ? undefined : scene.world.floor(z)?.background;
  const figures = await buildLoaded(scene, (list) => drawEntities(list, entities));
  const lighting = light && !tilesOnly && gloomOf(scene.world, z) && new Lighting();
  const rows = Math.ceil(BAND_PIXELS / area.width / tileSize) * tileSize;
  const data = new Uint8Array(area.width * Math.min(rows, area.height) * 4);
  for (let top = 0; top < area.height; top += rows) {
    const band = { ...area, y: area.y + top, height: Math.min(rows, area.height - top) };
    const cells = cellsUnder(scaled(band, 1 / tileSize));
    const ground = await buildLoaded(scene, (list) =>
      (tilesOnly ? drawTileLayers : drawGround)(list, z, cells),
    );
    const image = { width: band.width, height: band.height, data: data.fill(0) };
    if (background) Buffer.from(data.buffer).fill(`${background.slice(1)}ff`, 'hex');
    paintToImage(image, band, inDepthOrder(ground.items.concat(figures.items)));
    if (lighting) {
      await scene.world.load(z, grow(cells, LIGHT_MARGIN));
      paintLight(image, band, lighting.placed(scene.world, z, cells)!);
    }
    for (const asset of [...ground.waiting, ...figures.waiting]) absent.add(asset);
    yield image;
  }
}

/** Draws a floor at scale 1. */
export async function renderFloor(scene: Scene, options: RenderOptions): Promise<Rendering> {
  const { world, sprites } = scene;
  if (!world.floor(options.z)) {
    const known = world.floors.map(({ z }) => z).join(', ');
    throw new InputError(
      `there is no floor ${options.z}; ${known ? `the floors are ${known}` : 'there are none'}`,
    );
  }
  await world.loadEntities();
  const entities = options.tilesOnly ? [] : entitiesOf(world, options.z);
  const area = await loadArea(scene, options, entities);
  const absent = new Set<Asset>();
  const png = await encodePngBands(area, paintBands(scene, options, entities, area, absent));
  const causes = await Promise.all(
    [...absent].map((asset) =>
      sprites.load(asset).then(() => `"${asset.name}" lacks a frame`, messageOf),
    ),
  );
  return {
    area,
    png,
    warnings: [...new Set(causes)].map((cause) => `${cause}; a placeholder is drawn`),
  };
}
