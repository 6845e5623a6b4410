/** The form in which names are compared: blind to letter case, and to how accents are encoded. */
export function fold(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
