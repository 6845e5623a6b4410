import { create } from 'zustand';
import type { Stamp } from '@shared/document/stamp';
import type { Place, Point, Size } from '@shared/math/geometry';
import { Terrain } from '@shared/world/terrain';

/** What the painting tools lay down. */
export type Brush =
  | { readonly kind: 'terrain'; readonly terrain: Terrain }
  /** An undefined theme gives cells back to the floor's own. */
  | { readonly kind: 'theme'; readonly theme: string | undefined }
  /** One tile from the palette is a stamp of one cell. A stamp's only layer goes on the active layer. */
  | { readonly kind: 'stamp'; readonly stamp: Stamp };

/** `x` and `y` are the middle of the view, in tiles; `zoom` is CSS pixels for each pixel of art. */
export interface Camera extends Point {
  readonly zoom: number;
}

export interface PainterState {
  /** The floor being painted. It need not exist yet. */
  readonly z: number;
  readonly camera: Camera;
  /** The map view, in CSS pixels. */
  readonly viewport: Size;
  readonly toolId: string;
  readonly brush: Brush;
  /** The tile layer that takes tiles. Painting tiles on a floor with none makes one. */
  readonly layerId?: string;
  /** The kind that the entity tool places. */
  readonly entityKind: string;
  readonly selectedEntities: readonly string[];
  /** The cell that the pointer is over. */
  readonly hover?: Point;
}

export const usePainter = create<PainterState>(() => ({
  z: 0,
  camera: { x: 8.5, y: 4.5, zoom: 2 },
  viewport: { width: 0, height: 0 },
  toolId: 'brush',
  brush: { kind: 'terrain', terrain: Terrain.Floor },
  entityKind: 'prop',
  selectedEntities: [],
}));

export function showFloor(z: number): void {
  usePainter.setState({ z });
}

/** Centres the map on a position, in tiles. */
export function goTo({ x, y, z }: Place): void {
  showFloor(z);
  usePainter.setState(({ camera }) => ({ camera: { ...camera, x, y } }));
}

/** Takes up a brush, and a tool that can paint with it. */
export function chooseBrush(brush: Brush): void {
  usePainter.setState({ brush });
}

/** Takes up the entity tool, to place one kind. */
export function chooseEntityKind(entityKind: string): void {
  usePainter.setState({ entityKind, toolId: 'entity' });
}
