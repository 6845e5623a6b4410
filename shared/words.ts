/** The form in which names are compared: blind to letter case, and to how accents are encoded. */
export function fold(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export function plural(count: number, one: string, many = `${one}s`): string {
  // Loading the locale's data takes 25 ms, which would slow a launch or a short command.
  const digits = count < 1000 && Number.isInteger(count) ? count : count.toLocaleString('en');
  return `${digits} ${count === 1 ? one : many}`;
}

/** For an element's text or an attribute's value. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
