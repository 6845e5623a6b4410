import type { Size } from '../math/geometry';
import type { Entity } from '../world/entity';
import type { LayerStyle } from '../world/floor';

export interface StampLayer {
  /** The layer that it was taken from. */
  readonly name: string;
  readonly style?: LayerStyle;
  /** `tileCell(index into the stamp's palette, flip)`. */
  readonly cells: readonly number[];
}

/** A piece of a floor, kept with the project. Cells go row by row, and 0 leaves a cell as it is. */
export interface Stamp extends Size {
  readonly id: string;
  readonly name: string;
  /** Asset ids and theme names, after an empty entry at index 0. */
  readonly palette: readonly string[];
  readonly terrain?: readonly number[];
  readonly theme?: readonly number[];
  readonly layers: readonly StampLayer[];
  /** Placed from the stamp's top left corner. */
  readonly entities: readonly Entity[];
}
