import type { Frame, ProjectAsset } from '../assets/asset';
import type { Transaction } from '../document/transaction';
import type { Point } from '../math/geometry';
import { updateAssets } from './assets';

export type PivotRule = (frame: Frame, asset: ProjectAsset, index: number) => Point;

export function setPivots(tx: Transaction, ids: Iterable<string>, rule: PivotRule): void {
  updateAssets(tx, ids, (asset) => {
    const frames = asset.frames.map((frame, index) => {
      const pivot = rule(frame, asset, index);
      return pivot.x === frame.pivot.x && pivot.y === frame.pivot.y ? frame : { ...frame, pivot };
    });
    return frames.every((frame, index) => frame === asset.frames[index]) ? {} : { frames };
  });
}

/** A pivot of `model`, carried to frames of any size by its distance from their bottom centre. */
export function pivotLike(model: Frame, pivot: Point): (frame: Frame) => Point {
  return ({ width, height }) => ({
    x: pivot.x + Math.trunc((width - model.width) / 2),
    y: pivot.y + height - model.height,
  });
}

/** Moves art on the screen, which moves its pivots the other way. */
export function shiftedBy(shift: Point): PivotRule {
  return ({ pivot }) => ({ x: pivot.x - shift.x, y: pivot.y - shift.y });
}

/** Art comes in with its pivot on its bottom edge. A figure's belongs between its feet, in its shadow. */
export function standOnFeet(tx: Transaction, ids: Iterable<string>): void {
  const lift = tx.project.settings.tileSize >> 3;
  setPivots(tx, ids, ({ height, pivot }) =>
    pivot.y === height && height > lift ? { ...pivot, y: height - lift } : pivot,
  );
}
