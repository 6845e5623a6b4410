export const IS_MAC = typeof navigator !== 'undefined' && navigator.platform.startsWith('Mac');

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

type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'getModifierState'
>;

/** Windows may report AltGr as Ctrl and Alt, so no shortcut holds both. */
function holdsAltGr(press: KeyPress, isMac: boolean): boolean {
  return !isMac && (press.getModifierState('AltGraph') || (press.ctrlKey && press.altKey));
}

/** Cmd on macOS, and Ctrl elsewhere. */
export function holdsMod(press: KeyPress, isMac: boolean = IS_MAC): boolean {
  return isMac ? press.metaKey : press.ctrlKey && !holdsAltGr(press, isMac);
}

/** Digits, and letters on a layout that is not Latin, go by the key's place. */
function keyOf({ key, code }: KeyPress): string {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  if (place && (code.startsWith('Digit') || !/^[ -~]$/.test(key))) return place;
  return key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
}

/** The ways to spell a key press, in the order `Mod+Alt+Shift+Key`, the likeliest first. */
export function shortcutsOf(press: KeyPress, isMac: boolean = IS_MAC): string[] {
  const { key, code, altKey, shiftKey } = press;
  // Control on macOS, and the Windows key, belong to the system.
  if (isMac ? press.ctrlKey : press.metaKey) return [];
  const isSymbol = /^[^\p{L}\d ]$/u.test(key);
  if (holdsAltGr(press, isMac)) return isSymbol ? [key] : [];

  const mod = holdsMod(press, isMac) ? 'Mod+' : '';
  const held = `${mod}${altKey ? 'Alt+' : ''}`;
  const exact = `${held}${shiftKey ? 'Shift+' : ''}${keyOf(press)}`;
  // The Czech and French layouts need Shift for a digit.
  if (/^\d$/.test(key)) return [exact, held + key];
  if (!isSymbol) return [exact];
  // Option types symbols, such as the German `[`.
  if (isMac && altKey) return [mod + key, exact];
  // The Czech 1 key types `+`, but is still the 1 key. Other symbols may need Shift, as `/` does.
  return code.startsWith('Digit') && !shiftKey ? [exact, held + key] : [held + key, exact];
}
