import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { CHUNK_CELLS } from '../../world/chunk';

/** Cells on all the layers and floors of a project. */
const PROJECT_CELLS = 2 ** 30;

/** Counts a project's chunks. A short line can stand for a full chunk, so file size is no guide. */
export class CellBudget {
  private chunks = 0;

  /** Takes one floor, by the number of chunks in each of its planes. */
  spend(planes: readonly number[], file: string): void {
    if (planes.some((chunks) => chunks * CHUNK_CELLS > LIMITS.cells))
      throw new InputError(`has a layer of more than ${LIMITS.cells} cells`, file);
    const total = planes.reduce((sum, chunks) => sum + chunks, this.chunks);
    if (total * CHUNK_CELLS > PROJECT_CELLS)
      throw new InputError(`takes the project past the limit of ${PROJECT_CELLS} cells`, file);
    this.chunks = total;
  }
}
