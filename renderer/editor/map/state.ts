import { activeLayer, type Brush } from '@shared/edit/brush';
import type { Clip } from '@shared/edit/clip';
import { mapOfEntity } from '@shared/edit/maps';
import type { Region } from '@shared/edit/region';
import { FACING_DOWN } from '@shared/math/angle';
import type { Place, Point, Size } from '@shared/math/geometry';
import type { FieldValues } from '@shared/world/fields';
import type { Layer } from '@shared/world/floor';
import { Terrain } from '@shared/world/terrain';
import type { Editor } from '../editor';
import { editorStore } from '../store';

/** `x` and `y` are the middle of the view, in tiles; `zoom` is CSS pixels for each pixel of art. */
export interface Camera extends Point {
  readonly zoom: number;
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
  /** The values that it gives, such as the variant of a prop that was picked by its picture. */
  readonly entityFields: FieldValues;
  readonly selectedEntities: readonly string[];
  /** The cell that the pointer is over. */
  readonly hover?: Point;
  /** The selected cells of this floor. `selectedEntities` then lists those in them. */
  readonly selection?: Region;
  readonly clipboard?: Clipping;
  /** What follows the pointer during a paste. */
  readonly floating?: Clipping;
  /** The point, path or reference field that clicks on the map are setting, and the view that it began in. */
  readonly field?: { readonly entityId: string; readonly name: string; readonly camera: Camera };
  /** The facing that the entity tool gives, in degrees. */
  readonly entityFacing: number;
  /** The values that differ from their options' first ones. */
  readonly options: ReadonlyMap<object, unknown>;
}

/** The tools that lay down the brush. */
export const BRUSH_TOOLS = ['brush', 'line', 'rectangle', 'ellipse', 'fill', 'scatter'];

export const painterStore = editorStore<PainterState>(
  {
    z: 0,
    camera: { x: 8.5, y: 4.5, zoom: 2 },
    viewport: { width: 0, height: 0 },
    toolId: 'brush',
    brush: { kind: 'terrain', terrain: Terrain.Floor },
    entityKind: 'prop',
    entityFields: {},
    selectedEntities: [],
    entityFacing: FACING_DOWN,
    options: new Map(),
  },
  ['options'],
);
export const usePainter = painterStore.use;

export function showFloor(editor: Editor, z: number): void {
  painterStore.set(editor, { z });
}

/** In the map on show, unless it has the id of another map or, as an entity does, of a floor. */
export interface WorldPlace extends Place {
  readonly map?: string;
  readonly floor?: string;
}

/** Centres the view on a position, in tiles. */
export function goTo(editor: Editor, { x, y, z, map, floor }: WorldPlace): void {
  editor.showMap(map ?? (floor ? mapOfEntity(editor.world, { floor }) : editor.world.map).id);
  showFloor(editor, z);
  painterStore.set(editor, ({ camera }) => ({ camera: { ...camera, x, y } }));
}

/** Takes up a brush, and a tool that can paint with it. */
export function chooseBrush(editor: Editor, brush: Brush): void {
  painterStore.set(editor, ({ toolId }) => ({
    brush,
    toolId: BRUSH_TOOLS.includes(toolId) ? toolId : 'brush',
  }));
}

/** Takes up the entity tool, to place one kind. */
export function chooseEntityKind(
  editor: Editor,
  entityKind: string,
  entityFields: FieldValues = {},
): void {
  painterStore.set(editor, { entityKind, entityFields, toolId: 'entity', selectedEntities: [] });
}

export function chooseTool(editor: Editor, toolId: string): void {
  painterStore.set(editor, { toolId });
}

export function shownLayer(editor: Editor): Layer | undefined {
  return activeLayer(editor.world, painterStore.get(editor));
}

/** Lets the next clicks on the map set an entity's point, path or reference field. */
export function drawField(editor: Editor, entityId: string, name: string): void {
  painterStore.set(editor, ({ camera }) => ({
    field: { entityId, name, camera },
    toolId: 'field',
  }));
}
