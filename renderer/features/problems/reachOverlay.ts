import type { Analysis } from '@shared/check/problems';
import { createImage, pixelsOf, type Image } from '@shared/image/image';
import { contains, grow, type Rect } from '@shared/math/geometry';
import type { Patches } from '@shared/proof/patches';
import type { RegionChunk } from '@shared/proof/regions';
import { CHUNK_SIZE, chunkKey } from '@shared/world/chunk';
import { canvasOf } from '../../draw/canvas';
import type { OverlayView } from '../../editor/map/overlays';
import { MAP_COLORS } from './colors';

const [REACHED, UNREACHED] = [MAP_COLORS.reached, MAP_COLORS.unreached].map(
  (rgba) => new Uint32Array(Uint8Array.from(rgba).buffer)[0]!,
) as [number, number];

/** The most pixels along a side of the tint. A wider view samples cells, which bounds the work. */
const MOST_PIXELS = 512;

interface Tint {
  readonly z: number;
  /** Cells along the side of a pixel: a power of two. */
  readonly stride: number;
  readonly area: Rect;
  readonly image: Image;
}

const tints = new WeakMap<Analysis, Tint>();

function strideFor({ width, height }: Rect): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / MOST_PIXELS)));
}

/** A little more than is in sight, on the boundaries of chunks and pixels, so that most pans reuse it. */
function areaRound(view: Rect, stride: number): Rect {
  const unit = Math.max(CHUNK_SIZE, stride);
  const { x, y, width, height } = grow(view, 32 * stride);
  const [left, top] = [x, y].map((edge) => Math.floor(edge / unit) * unit) as [number, number];
  const span = (length: number): number => Math.ceil(length / unit) * unit;
  return { x: left, y: top, width: span(x + width - left), height: span(y + height - top) };
}

/** The first open cell on a square's diagonal, so that a grid of walls cannot hide the floor. */
function sample(labels: Patches['labels'], corner: number, side: number): number {
  let label = 0;
  for (let i = 0; i < side && label === 0; i++) label = labels[corner + i * (CHUNK_SIZE + 1)]!;
  return label;
}

function paintTint(analysis: Analysis, z: number, area: Rect, stride: number): Image {
  const { chart, reach } = analysis.game;
  const map = chart.maps.get(analysis.mapId)!;
  const image = createImage(area.width / stride, area.height / stride);
  const pixels = pixelsOf(image);
  const colorOf = (region: number): number =>
    reach?.visits[map.nodes[region]!] ? REACHED : UNREACHED;
  const pixelAt = (x: number, y: number): number =>
    Math.floor((y - area.y) / stride) * image.width + Math.floor((x - area.x) / stride);

  function paintChunk({ patches, base }: RegionChunk, corner: number): void {
    for (let y = 0, row = corner; y < CHUNK_SIZE; y += stride, row += image.width) {
      for (let x = 0, pixel = row; x < CHUNK_SIZE; x += stride, pixel++) {
        const label = sample(patches.labels, y * CHUNK_SIZE + x, Math.min(stride, CHUNK_SIZE));
        if (label !== 0) pixels[pixel] = colorOf(map.regions.ofPatch[base + label - 1]!);
      }
    }
  }

  const chunks = map.regions.floors.get(z);
  const step = Math.max(CHUNK_SIZE, stride);
  for (let y = area.y; chunks && y < area.y + area.height; y += step) {
    for (let x = area.x; x < area.x + area.width; x += step) {
      const chunk = chunks.get(chunkKey(x >> 4, y >> 4));
      if (chunk) paintChunk(chunk, pixelAt(x, y));
    }
  }

  return image;
}

function covers(outer: Rect, { x, y, width, height }: Rect): boolean {
  return contains(outer, x, y) && contains(outer, x + width, y + height);
}

/** Tints open cells green where the hero can get to them, and red where he cannot. */
export function drawReach(
  context: CanvasRenderingContext2D,
  view: OverlayView,
  analysis: Analysis,
): void {
  const { z } = view;
  const stride = strideFor(view.area);
  let last = tints.get(analysis);
  if (last?.z !== z || last.stride !== stride || !covers(last.area, view.area)) {
    const area = areaRound(view.area, stride);
    tints.set(analysis, (last = { z, stride, area, image: paintTint(analysis, z, area, stride) }));
  }
  const { x, y, width, height } = last.area;
  context.imageSmoothingEnabled = false;
  context.drawImage(canvasOf(last.image), x, y, width, height);
}
