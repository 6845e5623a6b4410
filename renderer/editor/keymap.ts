import { isRecord } from '@shared/collections';
import { preferences } from '../platform/appStore';

/** As much of a command as its keys depend on. */
export interface Bindable {
  readonly id: string;
  readonly scope: string;
  /** Those that it comes with. */
  readonly shortcuts?: readonly string[];
}

/** The keys that the user gave to commands, by id. They replace those that a command comes with. */
export type Keymap = ReadonlyMap<string, readonly string[]>;

export const useStoredKeys = preferences<{ changed: unknown }>('shortcuts', { changed: {} });

const EVERYWHERE = ['app', 'project'];

/** These steer the map, fields and menus. No command can be given one, or lose one. */
export function isReserved(shortcut: string): boolean {
  return /(^|\+)(Escape|Tab|Enter|Space|Arrow\w+)$|^F10$/.test(shortcut);
}

export function storedKeymap(): Keymap {
  const { changed } = useStoredKeys.getState();
  const isKey = (key: unknown): key is string => typeof key === 'string' && key !== '';
  return new Map(
    Object.entries(isRecord(changed) ? changed : {}).flatMap(([id, keys]) =>
      Array.isArray(keys) ? [[id, keys.filter(isKey)]] : [],
    ),
  );
}

export function storeKeymap(keymap: Keymap): void {
  useStoredKeys.setState({ changed: Object.fromEntries(keymap) });
}

/** A key can mean one thing in Map and another in Assets. */
function areRivals(a: Bindable, b: Bindable): boolean {
  const meet = a.scope === b.scope || [a, b].some(({ scope }) => EVERYWHERE.includes(scope));
  return meet && a.id !== b.id;
}

/**
 * The commands, each with the keys that run it. A chosen key wins over one that a command comes with,
 * so neither a project's terrains nor a later version can take it back.
 */
export function bind<C extends Bindable>(commands: readonly C[], keymap: Keymap): C[] {
  const changed = commands.filter(({ id }) => keymap.has(id));
  return commands.map((command) => {
    const isFree = (key: string): boolean =>
      !changed.some((other) => areRivals(command, other) && keymap.get(other.id)!.includes(key));
    const shortcuts = keymap.get(command.id) ?? command.shortcuts?.filter(isFree);
    return shortcuts?.join() === command.shortcuts?.join() ? command : { ...command, shortcuts };
  });
}

/** The bound commands that would lose a key if one of them were given these. */
export function clashes<C extends Bindable>(
  bound: readonly C[],
  command: Bindable,
  keys: readonly string[],
): C[] {
  return bound.filter(
    (other) => areRivals(command, other) && other.shortcuts?.some((key) => keys.includes(key)),
  );
}

/** Gives a command these keys, and takes them from its rivals. `commands` are as they are declared. */
export function rebind(
  commands: readonly Bindable[],
  keymap: Keymap,
  id: string,
  keys: readonly string[],
): Keymap {
  const byId = new Map(commands.map((command) => [command.id, command]));
  const command = byId.get(id)!;
  const next = new Map(keymap);
  for (const [otherId, held] of keymap) {
    // One that is not here, such as another project's terrain, may be a rival there.
    const other = byId.get(otherId);
    const kept = held.filter((key) => !keys.includes(key));
    if (!other || areRivals(command, other)) next.set(otherId, kept);
  }
  next.set(id, keys);
  for (const { id, shortcuts = [] } of commands)
    if (next.get(id)?.join() === shortcuts.join()) next.delete(id);
  return next;
}
