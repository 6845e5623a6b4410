import { InputError } from '../../errors';

/** Each undoes a filter on the row at [start, end). `above` is how far back the previous row is. */
type Filter = (data: Uint8Array, start: number, end: number, step: number, above: number) => void;

const sub: Filter = (data, start, end, step) => {
  for (let i = start + step; i < end; i++) data[i]! += data[i - step]!;
};

const up: Filter = (data, start, end, _step, above) => {
  for (let i = start; i < end; i++) data[i]! += data[i - above]!;
};

const average: Filter = (data, start, end, step, above) => {
  for (let i = start; i < start + step; i++) data[i]! += data[i - above]! >> 1;
  for (let i = start + step; i < end; i++) data[i]! += (data[i - step]! + data[i - above]!) >> 1;
};

const averageAtTop: Filter = (data, start, end, step) => {
  for (let i = start + step; i < end; i++) data[i]! += data[i - step]! >> 1;
};

const paeth: Filter = (data, start, end, step, above) => {
  // One channel at a time, so that the two pixels to the left stay in registers.
  for (let first = start; first < start + step; first++) {
    let left = 0;
    let corner = 0;
    for (let i = first; i < end; i += step) {
      const top = data[i - above]!;
      const toLeft = Math.abs(top - corner);
      const toTop = Math.abs(left - corner);
      const toCorner = Math.abs(left + top - 2 * corner);
      const guess = toLeft <= toTop && toLeft <= toCorner ? left : toTop <= toCorner ? top : corner;
      data[i] = left = (data[i]! + guess) & 0xff;
      corner = top;
    }
  }
};

const none: Filter = () => {};

const FILTERS = [none, sub, up, average, paeth];
/** Above the first row, all is zero. */
const TOP_FILTERS = [none, sub, none, averageAtTop, sub];

/** Restores rows in place. Each is a filter byte and then samples, `stride` bytes in all. */
export function unfilter(rows: Uint8Array, stride: number, pixelBytes: number): void {
  for (let at = 0; at < rows.length; at += stride) {
    const filter = (at === 0 ? TOP_FILTERS : FILTERS)[rows[at]!];
    if (!filter) throw new InputError(`a row has the unknown filter ${rows[at]}`);
    filter(rows, at + 1, at + stride, pixelBytes, stride);
  }
}
