import { create } from 'zustand';
import type { Brush } from '@shared/edit/brush';
import type { Clip } from '@shared/edit/clip';
import type { Region } from '@shared/edit/region';
import { FACING_DOWN } from '@shared/math/angle';
import type { Place, Point, Size } from '@shared/math/geometry';
import { Terrain } from '@shared/world/terrain';

export type { Brush };

/** `x` and `y` are the middle of the view, in tiles; `zoom` is CSS pixels for each pixel of art. */
export interface Camera extends Point {
  readonly zoom: number;
}

export interface ToolOptions {
  /** Of brushes, lines and outlines, in cells. */
  readonly size: number;
  readonly outline: boolean;
  /** Each cell takes a random cell of the stamp. */
  readonly random: boolean;
  /** The share of cells that scatter paints, from 0 to 1. */
  readonly density: number;
  readonly mergeRooms: boolean;
  readonly corridorWidth: number;
  readonly eraseAll: boolean;
  readonly wandTakesWalls: boolean;
  readonly stairs: 'up' | 'down';
  /** Keeps entities and their points to the middles of cells. */
  readonly snap: boolean;
}

/** What the map shows besides the floor itself. */
export interface Guides {
  readonly grid: boolean;
  readonly screens: boolean;
  readonly floorBelow: boolean;
  readonly floorAbove: boolean;
  readonly animation: boolean;
}

/** Content that was copied or cut. What was cut keeps its ids the first time it is pasted. */
export interface Clipping {
  readonly clip: Clip;
  readonly wasCut: boolean;
  /** Whether it came from selected cells, and not from entities alone. */
  readonly hasCells: boolean;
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
  /** The selected cells of this floor. `selectedEntities` then lists those in them. */
  readonly selection?: Region;
  readonly clipboard?: Clipping;
  /** What follows the pointer during a paste. */
  readonly floating?: Clipping;
  /** The point, path or reference field that clicks on the map are setting. */
  readonly field?: { readonly entityId: string; readonly name: string };
  /** The facing that the entity tool gives, in degrees. */
  readonly entityFacing: number;
  readonly options: ToolOptions;
  readonly guides: Guides;
}

export const MAX_BRUSH_SIZE = 32;

/** The tools that lay down the brush. */
export const BRUSH_TOOLS = ['brush', 'line', 'rectangle', 'ellipse', 'fill', 'scatter'];

export const usePainter = create<PainterState>(() => ({
  z: 0,
  camera: { x: 8.5, y: 4.5, zoom: 2 },
  viewport: { width: 0, height: 0 },
  toolId: 'brush',
  brush: { kind: 'terrain', terrain: Terrain.Floor },
  entityKind: 'prop',
  selectedEntities: [],
  entityFacing: FACING_DOWN,
  options: {
    size: 1,
    outline: false,
    random: false,
    density: 0.15,
    mergeRooms: true,
    corridorWidth: 1,
    eraseAll: false,
    wandTakesWalls: true,
    stairs: 'up',
    snap: true,
  },
  guides: { grid: true, screens: false, floorBelow: true, floorAbove: false, animation: true },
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
  usePainter.setState(({ toolId }) => ({
    brush,
    toolId: BRUSH_TOOLS.includes(toolId) ? toolId : 'brush',
  }));
}

/** Takes up the entity tool, to place one kind. */
export function chooseEntityKind(entityKind: string): void {
  usePainter.setState({ entityKind, toolId: 'entity', selectedEntities: [] });
}

export function chooseTool(toolId: string): void {
  usePainter.setState({ toolId });
}

export function setOptions(changes: Partial<ToolOptions>): void {
  usePainter.setState(({ options }) => ({ options: { ...options, ...changes } }));
}

/** Lets the next clicks on the map set an entity's point, path or reference field. */
export function drawField(entityId: string, name: string): void {
  usePainter.setState({ field: { entityId, name }, toolId: 'field' });
}
