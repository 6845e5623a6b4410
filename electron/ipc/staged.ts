import type { HeldPlan } from '../importing/read';

/** The plans that await review, by token. */
export const staged = new Map<number, HeldPlan>();

/** An image that is not in the project yet, for the review to show. */
export function stagedImage(file: string): Uint8Array | undefined {
  return [...staged.values()].findLast(({ images }) => images.has(file))?.images.get(file)?.bytes;
}
