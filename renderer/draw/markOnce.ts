const marked = new Set<string>();

/** Puts a first whole picture on the page's timeline, from which launch time is measured. */
export function markOnce(name: 'playable' | 'paintable'): void {
  if (!marked.has(name)) performance.mark(name);
  marked.add(name);
}
