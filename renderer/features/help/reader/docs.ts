function byDocsPath(files: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(Object.entries(files).map(([path, value]) => [path.split('/docs/')[1]!, value]));
}

/** The Markdown of each page, by its path under docs/. */
export const PAGES = byDocsPath(
  import.meta.glob<string>('../../../../docs/**/*.md', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

/** The built address of each picture, by its path under docs/. */
export const PICTURES = byDocsPath(
  import.meta.glob<string>('../../../../docs/**/*.png', {
    query: '?url',
    import: 'default',
    eager: true,
  }),
);

export const INDEX = 'README.md';
