import { changedGrids, TABLES, type Patch, type Swap } from './patch';

/** Roughly what V8 takes for each thing, beside its content. */
const SLOT_BYTES = 8;
const OBJECT_BYTES = 32;
const SWAP_BYTES = 96;
const TYPED_ARRAY_BYTES = 384;

/** What a value takes, less the parts that it shares with `other`. */
function bytesApart(value: unknown, other: unknown): number {
  if (value === other) return 0;
  if (typeof value === 'string') return OBJECT_BYTES + value.length;
  if (typeof value !== 'object' || value === null) return 0;
  if (ArrayBuffer.isView(value)) return TYPED_ARRAY_BYTES + value.byteLength;
  const others = Object(other) as Record<string | number, unknown>;
  let bytes = OBJECT_BYTES;
  const add = (part: unknown, key: string | number): void =>
    void (bytes += SLOT_BYTES + bytesApart(part, others[key]));
  if (Array.isArray(value)) value.forEach(add);
  else for (const [key, part] of Object.entries(value)) add(part, key);
  return bytes;
}

/** One side of a swap is in the document, or in the next step. An undo decides which. */
function swapBytes({ before, after }: Swap<unknown>): number {
  return SWAP_BYTES + Math.max(bytesApart(before, after), bytesApart(after, before));
}

/** The memory that keeping a patch takes, beyond the document's own. */
export function patchBytes(patch: Patch): number {
  let bytes = patch.settings ? swapBytes(patch.settings) : 0;
  for (const table of TABLES)
    for (const swap of patch.records[table].values()) bytes += swapBytes(swap);
  for (const [, , swaps] of changedGrids(patch))
    for (const swap of swaps.values()) bytes += swapBytes(swap);
  return bytes;
}
