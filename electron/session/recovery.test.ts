import { expect, test, vi } from 'vitest';
import type { Delta } from '@shared/document/delta';
import { CHUNK_CELLS } from '@shared/world/chunk';
import { tempDir } from '../../testing/files';
import { RecoveryLog } from './recovery';

const CHUNKS = 2 ** 23 / CHUNK_CELLS;

/** Eight million cells of one layer. */
function filling(plane: string): Delta {
  const keys = Float64Array.from({ length: CHUNKS }, (_, index) => index);
  const cells = new Uint8Array(CHUNKS * CHUNK_CELLS);
  const grid = { floorId: 'floor', plane, keys, cells, removed: new Float64Array() };
  return { palette: [], records: {} as Delta['records'], grids: [grid] };
}

test('a log is written afresh when it repeats itself, not when it only grows', () => {
  const unsaved = vi.fn(() => filling('a'));
  const growing = new RecoveryLog(tempDir(), unsaved);
  for (const plane of 'abcdef') growing.append(filling(plane));
  expect(unsaved).not.toHaveBeenCalled();

  const repeating = new RecoveryLog(tempDir(), unsaved);
  for (const plane of 'aaaaaa') repeating.append(filling(plane));
  expect(unsaved).toHaveBeenCalledOnce();
});
