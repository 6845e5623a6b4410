import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { isRecord } from '@shared/collections';
import { Emitter } from '@shared/emitter';

/** Tells that some state has changed, in the window or in its editor. Commands then look again. */
export const stateChanged = new Emitter();

/** State that belongs to the window, whatever project is open. */
export function appStore<S>(initial: S): UseBoundStore<StoreApi<S>> {
  const store = create<S>(() => initial);
  store.subscribe(() => stateChanged.emit());
  return store;
}

/** The values under a key that have the types of their defaults, and the defaults for the rest. */
export function readStored<S extends object>(key: string, defaults: S): S {
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? '{}') as Record<string, unknown>;
    // Some released settings lie in zustand's envelope.
    const values = isRecord(saved.state) ? saved.state : saved;
    const fitting = Object.entries(defaults).flatMap(([name, value]) =>
      typeof values[name] === typeof value ? [[name, values[name]]] : [],
    );
    return { ...defaults, ...(Object.fromEntries(fitting) as Partial<S>) };
  } catch {
    return defaults;
  }
}

/** A window's state that is kept from one launch to the next. */
export function preferences<S extends object>(
  key: string,
  defaults: S,
): UseBoundStore<StoreApi<S>> {
  const store = appStore(readStored(key, defaults));
  store.subscribe((state) => localStorage.setItem(key, JSON.stringify(state)));
  return store;
}
