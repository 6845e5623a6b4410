// The context bridge copies plain objects and arrays a property at a time, which is slow for a
// project's records. Anything else it clones in one go, so values cross it inside a set.

export function wrap(value: unknown): Set<unknown> {
  return new Set([value]);
}

export function unwrap(parcel: unknown): unknown {
  return parcel instanceof Set ? parcel.values().next().value : parcel;
}
