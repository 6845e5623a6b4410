/** The value that all the items share. Undefined where they differ. */
export function commonValue<T, V>(items: readonly T[], read: (item: T) => V): V | undefined {
  const values = new Set(items.map(read));
  return values.size === 1 ? [...values][0] : undefined;
}
