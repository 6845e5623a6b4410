import type { Point } from '../../math/geometry';
import type { Inflate } from '../cursor';
import { cropImage, pixelsOf, visibleBounds, type Image, type Page } from '../image';
import { blendPixel, times } from './blend';
import { CelPainter } from './cels';
import type { AsepriteFile, AsepriteFrame, Layer } from './model';

/** Layers are drawn apart too only in a file this small, over all its layers and frames. */
const MOST_PART_PIXELS = 2 ** 23;

interface LayerNode {
  readonly index: number;
  readonly layer: Layer;
  readonly children: LayerNode[];
}

/** The visible layers, from the bottom up. Groups stay only where they are blended as a whole. */
function visibleLayers({ layers, composesGroups }: AsepriteFile): LayerNode[] {
  const root: LayerNode[] = [];
  const listAtLevel: (LayerNode[] | undefined)[] = [root];
  layers.forEach((layer, index) => {
    const list = layer.visible ? listAtLevel[layer.level] : undefined;
    const node = { index, layer, children: [] };
    const flattened = layer.kind === 'group' && !composesGroups;
    if (!flattened) list?.push(node);
    listAtLevel[layer.level + 1] = flattened ? list : list && node.children;
  });
  return root;
}

function lay(canvas: Image, image: Image, at: Point, opacity: number, mode: number): void {
  const [target, source] = [pixelsOf(canvas), pixelsOf(image)];
  const right = Math.min(canvas.width, at.x + image.width);
  const bottom = Math.min(canvas.height, at.y + image.height);
  for (let y = Math.max(0, at.y); y < bottom; y++) {
    for (let x = Math.max(0, at.x); x < right; x++) {
      const pixel = source[(y - at.y) * image.width + x - at.x]!;
      const index = y * canvas.width + x;
      if (pixel >>> 24) target[index] = blendPixel(target[index]!, pixel, opacity, mode);
    }
  }
}

function inDrawingOrder(nodes: readonly LayerNode[], frame: AsepriteFrame): LayerNode[] {
  const zOf = ({ index }: LayerNode): number => frame.cels.get(index)?.zIndex ?? 0;
  return nodes
    .filter(({ index, children }) => children.length > 0 || frame.cels.has(index))
    .sort((a, b) => a.index + zOf(a) - (b.index + zOf(b)) || zOf(a) - zOf(b));
}

/** The visible top-level layers and groups, from the bottom up, if there are several. */
export function partNames({ layers, width, height, frames }: AsepriteFile): string[] {
  const tops = layers.filter(({ visible, level }) => visible && level === 0);
  const names = [...new Set(tops.map(({ name }) => name))];
  const pixels = names.length * frames.length * width * height;
  return names.length > 1 && pixels <= MOST_PART_PIXELS ? names : [];
}

function showingOnly(file: AsepriteFile, name: string): AsepriteFile {
  const hides = (layer: Layer): boolean => layer.level === 0 && layer.name !== name;
  const layers = file.layers.map((layer) => (hides(layer) ? { ...layer, visible: false } : layer));
  return { ...file, layers };
}

/** Each frame as Aseprite shows it. */
export function compositeFrames(file: AsepriteFile, inflate: Inflate): Page[] {
  const painter = new CelPainter(file, inflate);
  const draw = (nodes: readonly LayerNode[], frame: AsepriteFrame): Image => {
    const canvas = painter.blank(file);
    for (const { index, layer, children } of inDrawingOrder(nodes, frame)) {
      const cel = frame.cels.get(index);
      if (layer.kind === 'group') {
        lay(canvas, draw(children, frame), { x: 0, y: 0 }, layer.opacity, layer.blendMode);
      } else if (cel && cel.content.width * cel.content.height > 0) {
        const image = painter.paint(cel.content, layer, frame.palette);
        lay(canvas, image, cel, times(cel.opacity, layer.opacity), layer.blendMode);
      }
    }
    return canvas;
  };
  const layers = visibleLayers(file);
  const parts = partNames(file).map((name) => ({
    name,
    nodes: visibleLayers(showingOnly(file, name)),
  }));
  return file.frames.map((frame) => {
    const apart = parts.flatMap(({ name, nodes }) => {
      const image = draw(nodes, frame);
      const bounds = visibleBounds(image);
      return bounds ? { name, ...bounds, ...cropImage(image, bounds) } : [];
    });
    return { ...draw(layers, frame), ...(apart.length > 0 && { layers: apart }) };
  });
}
