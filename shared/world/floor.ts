import { newId } from '../ids';
import type { Point } from '../math/geometry';
import { CHUNK_CELLS, type Cells } from './chunk';
import type { FieldValues } from './fields';
import type { Darkness } from './light';

/** A floor's planes are these two and its tile layers, by id. */
export const TERRAIN = 'terrain';
/** Cells are `tileCell(palette index of a theme's name)`; 0 takes the floor's theme. */
export const THEME = 'theme';

export interface Layer {
  readonly id: string;
  readonly name: string;
  /** Whether the game and a render draw it. */
  readonly visible: boolean;
  /** Whether the editor draws it. Without this, it does as the game does. */
  readonly shown?: boolean;
  /** Sorted with the actors by y, or over them. Without this, it lies under them. */
  readonly depth?: 'sorted' | 'over';
  /** `#rrggbb`, which multiplies its colours. */
  readonly tint?: string;
  /** The name of the group that it is listed in. */
  readonly group?: string;
  /** Its group's eye and padlock, which each layer of the group repeats. They leave its own as they are. */
  readonly groupHidden?: boolean;
  readonly groupLocked?: boolean;
  readonly fields?: FieldValues;
  readonly locked: boolean;
  /** From 0 to 1. */
  readonly opacity: number;
  /** In pixels. */
  readonly offset: Point;
}

/** How a layer is drawn and listed, where that differs from a new one. Copied tiles take it along. */
export type LayerStyle = Partial<
  Pick<Layer, 'visible' | 'depth' | 'tint' | 'group' | 'opacity' | 'offset'>
>;

/** What lay where a stair is now, to be put back when it goes. */
export interface Covered extends Point {
  /** The terrain of its cell or, where a landing was dug, of the 5×5 cells about it, row by row. */
  readonly was: readonly number[];
}

/** The file that a floor was imported from, and what was chosen then. */
export interface FloorSource {
  /** From the project's folder. */
  readonly file: string;
  /** The names of terrains by the file's sources, and of kinds by its classes. */
  readonly terrain?: Readonly<Record<string, string>>;
  readonly kinds?: Readonly<Record<string, string>>;
  /** The terrain that it gave, as runs of cells. */
  readonly cells?: string;
}

export interface Floor {
  readonly id: string;
  /** The id of its map. Without one, it is in `MAIN_MAP`. */
  readonly map?: string;
  readonly z: number;
  readonly name: string;
  readonly fields?: FieldValues;
  /** A value of the `theme` tag. */
  readonly theme?: string;
  /** Keeps the terrain from being drawn, for a floor whose tile layers hold all of its art. */
  readonly hideTerrain?: boolean;
  /** `#rrggbb`, which shows where nothing is drawn. */
  readonly background?: string;
  /** Without this, it is as dark as its map. */
  readonly darkness?: Darkness;
  readonly source?: FloorSource;
  /** For the stairs that took the place of anything but plain floor. */
  readonly covered?: readonly Covered[];
  /** Those of one depth are drawn in this order, over the terrain. */
  readonly layers: readonly Layer[];
}

export function createFloor(z: number, id: string = newId()): Floor {
  return { id, z, name: '', layers: [] };
}

export function floorLabel(floor: Floor): string {
  return floor.name || `Floor ${floor.z}`;
}

export function createLayer(name: string, id: string = newId()): Layer {
  return { id, name, visible: true, locked: false, opacity: 1, offset: { x: 0, y: 0 } };
}

export function styleOf({
  visible,
  depth,
  tint,
  group,
  opacity,
  offset,
}: Layer): LayerStyle | undefined {
  const style = {
    ...(!visible && { visible }),
    ...(depth && { depth }),
    ...(tint && { tint }),
    ...(group && { group }),
    ...(opacity !== 1 && { opacity }),
    ...((offset.x !== 0 || offset.y !== 0) && { offset }),
  };
  return Object.keys(style).length > 0 ? style : undefined;
}

export function isInGame(layer: Layer): boolean {
  return layer.visible;
}

/** Whether its own eye is open, whatever its group's is. */
export function hasOpenEye(layer: Layer): boolean {
  return layer.shown ?? layer.visible;
}

/** Whether the editor draws it, and its tools reach it. */
export function isShown(layer: Layer): boolean {
  return hasOpenEye(layer) && !layer.groupHidden;
}

export function isLocked(layer: Layer): boolean {
  return layer.locked || layer.groupLocked === true;
}

/** Back to front: those under the actors, those sorted with them, and those over them. */
export function layersByDepth(floor: Floor | undefined): Layer[] {
  return [undefined, 'sorted', 'over'].flatMap(
    (depth) => floor?.layers.filter((layer) => layer.depth === depth) ?? [],
  );
}

export function planesOf(floor: Floor): string[] {
  return [TERRAIN, THEME, ...floor.layers.map((layer) => layer.id)];
}

export function createCells(plane: string, chunks = 1): Cells {
  return new (plane === TERRAIN ? Uint8Array : Uint32Array)(chunks * CHUNK_CELLS);
}
