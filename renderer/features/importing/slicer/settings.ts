import type { SheetGrid, SourceFrame } from '@shared/assets/asset';
import type { TagValue } from '@shared/assets/tags';
import type { Image } from '@shared/image/image';
import type { Grouping } from '@shared/importers/art/pieces';

export interface Sheet {
  readonly name: string;
  /** The pages to cut, as frames. */
  readonly pages: readonly SourceFrame[];
  /** All of the file's pages. */
  readonly images: readonly Image[];
  /** The frames that assets have cut from it already. */
  readonly used?: readonly SourceFrame[];
}

export interface SlicerSettings {
  readonly mode: 'grid' | 'islands' | 'whole';
  /** Guessed from the art until the user sets it. */
  readonly grid?: SheetGrid;
  /** Islands this many pixels apart count as one. */
  readonly gap: number;
  readonly colorKey?: string;
  /** The indices of the pieces to take. All of them until the user chooses. */
  readonly chosen?: ReadonlySet<number>;
  readonly grouping: Grouping;
  /** The label of a facing order. */
  readonly order?: string;
  readonly state?: TagValue;
}

export const DEFAULT_SETTINGS: SlicerSettings = { mode: 'grid', gap: 0, grouping: 'cells' };

export type ChangeSettings = (changes: Partial<SlicerSettings>) => void;
