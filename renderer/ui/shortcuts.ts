const IS_MAC = typeof navigator !== 'undefined' && navigator.platform.startsWith('Mac');

const KEY_NAMES: Record<string, string> = {
  Mod: IS_MAC ? '⌘' : 'Ctrl',
  Alt: IS_MAC ? '⌥' : 'Alt',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
  Delete: 'Del',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

export function formatShortcut(shortcut: string): string {
  return shortcut.replace(/[A-Za-z]+/g, (name) => KEY_NAMES[name] ?? name);
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** Digits, and letters on a layout that is not Latin, go by the key's place. */
function keyOf({ key, code }: KeyPress): string {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  if (place && (code.startsWith('Digit') || !/^[ -~]$/.test(key))) return place;
  return key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
}

/** The ways to spell a key press, in the order `Mod+Alt+Shift+Key`, the most exact first. */
export function shortcutsOf(press: KeyPress): string[] {
  const held = `${(IS_MAC ? press.metaKey : press.ctrlKey) ? 'Mod+' : ''}${press.altKey ? 'Alt+' : ''}`;
  const exact = `${held}${press.shiftKey ? 'Shift+' : ''}${keyOf(press)}`;
  // Some layouts need Shift for a symbol such as `/` or `+`.
  return /^[^\p{L}\d ]$/u.test(press.key) ? [`${held}${press.key}`, exact] : [exact];
}
