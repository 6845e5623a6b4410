import type { Point } from '../math/geometry';
import { wrap } from '../math/numbers';
import { forEachCell, type Grid } from '../world/chunk';
import { areaOf, fieldsOf, type Entity } from '../world/entity';
import { isList, isPoint, type FieldValue, type SingleValue } from '../world/fields';
import { kindOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import { facingsOf, terrainTable, type TerrainTable } from '../world/terrain';
import { Flip, tileCell, tileFlip, tileIndex, turnClockwise } from '../world/tiles';
import { clipBounds, type Clip } from './clip';
import { GridWriter, shiftRegion } from './region';

export type Turn = 'flipX' | 'flipY' | 'clockwise' | 'anticlockwise';

/** Takes (x, y) to (xx·x + xy·y + dx, yx·x + yy·y + dy). */
type Motion = readonly [xx: number, xy: number, yx: number, yy: number, dx: number, dy: number];

function moveGrid(
  grid: Grid,
  [xx, xy, yx, yy, dx, dy]: Motion,
  change = (cell: number): number => cell,
): Grid {
  const isBytes = grid.values().next().value instanceof Uint8Array;
  const writer = new GridWriter(isBytes ? Uint8Array : Uint32Array);
  // A cell goes where its centre does.
  const [shiftX, shiftY] = [dx + (xx + xy - 1) / 2, dy + (yx + yy - 1) / 2];
  forEachCell(grid, (x, y, cell) =>
    writer.set(xx * x + xy * y + shiftX, yx * x + yy * y + shiftY, change(cell)),
  );
  return writer.grid;
}

function moveContent(
  clip: Clip,
  motion: Motion,
  tile?: (cell: number) => number,
  terrain?: (cell: number) => number,
): Omit<Clip, 'region' | 'entities'> {
  return {
    terrain: moveGrid(clip.terrain, motion, terrain),
    theme: moveGrid(clip.theme, motion),
    layers: clip.layers.map((layer) => ({ ...layer, cells: moveGrid(layer.cells, motion, tile) })),
  };
}

export function shiftClip(clip: Clip, by: Point): Clip {
  if (by.x === 0 && by.y === 0) return clip;
  return {
    ...moveContent(clip, [1, 0, 0, 1, by.x, by.y]),
    region: shiftRegion(clip.region, by),
    entities: clip.entities.map((entity) => ({
      ...entity,
      x: entity.x + by.x,
      y: entity.y + by.y,
    })),
  };
}

const TURNS = {
  flipX: {
    matrix: [-1, 0, 0, 1],
    flip: (flip: number) => flip ^ Flip.X,
    facing: (angle: number) => 180 - angle,
  },
  flipY: {
    matrix: [1, 0, 0, -1],
    flip: (flip: number) => flip ^ Flip.Y,
    facing: (angle: number) => -angle,
  },
  clockwise: { matrix: [0, -1, 1, 0], flip: turnClockwise, facing: (angle: number) => angle - 90 },
  anticlockwise: {
    matrix: [0, 1, -1, 0],
    flip: (flip: number) => turnClockwise(flip) ^ Flip.X ^ Flip.Y,
    facing: (angle: number) => angle + 90,
  },
} as const;

/** The turns that take something upright to a tile's flip. */
export function turnsTo(flip: number): Turn[] {
  const diagonal: Turn[] = flip & Flip.Diagonal ? ['clockwise', 'flipX'] : [];
  return diagonal.concat(flip & Flip.X ? ['flipX'] : [], flip & Flip.Y ? ['flipY'] : []);
}

export function turnedFacing(facing: number, turn: Turn): number {
  return wrap(TURNS[turn].facing(facing), 360);
}

/** The same terrain, facing the way that a turn leaves it, if the table has that. */
export function turnedTerrain({ rows, at }: TerrainTable, value: number, turn: Turn): number {
  const row = at(value);
  if (row.facing === undefined) return value;
  const wanted = turnedFacing(row.facing, turn);
  return facingsOf(rows, row).find(({ facing }) => facing === wanted)?.value ?? value;
}

function turnPoint({ x, y }: Point, turn: Turn): Point {
  const [xx, xy, yx, yy] = TURNS[turn].matrix;
  return { x: xx * x + xy * y + 0, y: yx * x + yy * y + 0 };
}

function turnValue(value: FieldValue, turn: Turn): FieldValue {
  if (isList(value)) return value.map((item) => turnValue(item, turn) as SingleValue);
  return isPoint(value) ? turnPoint(value, turn) : value;
}

/** Points and paths turn with the entity, those that it has by default too. */
function turnFields(settings: Settings, entity: Entity, turn: Turn): Entity['fields'] {
  const turned = Object.entries(fieldsOf(kindOf(settings, entity.kind), entity)).flatMap(
    ([name, value]): [string, FieldValue][] => {
      return typeof value === 'object' && value !== null ? [[name, turnValue(value, turn)]] : [];
    },
  );
  return { ...entity.fields, ...Object.fromEntries(turned) };
}

/** Flips or rotates a clip about its middle. Four quarter turns bring it back to where it was. */
export function turnClip(settings: Settings, clip: Clip, turn: Turn): Clip {
  const { matrix, flip } = TURNS[turn];
  const table = terrainTable(settings);
  const box = clipBounds(clip);
  const slack = matrix[0] === 0 ? Math.trunc((box.width - box.height) / 2) : 0;
  const [first, last] = [
    turnPoint(box, turn),
    turnPoint({ x: box.x + box.width, y: box.y + box.height }, turn),
  ];
  const dx = box.x + slack - Math.min(first.x, last.x);
  const dy = box.y - slack - Math.min(first.y, last.y);
  const motion: Motion = [...matrix, dx, dy];
  const turnEntity = (entity: Entity): Entity => {
    const { x, y } = turnPoint(entity, turn);
    const fields = turnFields(settings, entity, turn);
    const size = matrix[0] === 0 && areaOf(kindOf(settings, entity.kind), entity);
    const { copyOf } = entity;
    return {
      ...entity,
      x: x + dx,
      y: y + dy,
      facing: turnedFacing(entity.facing, turn),
      fields,
      ...(size && { size: { width: size.height, height: size.width } }),
      ...(copyOf && { copyOf: { ...copyOf, flip: flip(copyOf.flip) } }),
    };
  };
  return {
    ...moveContent(
      clip,
      motion,
      (cell) => tileCell(tileIndex(cell), flip(tileFlip(cell))),
      (cell) => turnedTerrain(table, cell, turn),
    ),
    region: moveGrid(clip.region, motion),
    entities: clip.entities.map(turnEntity),
  };
}
