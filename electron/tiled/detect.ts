/** By name alone. A `.json` map is told from a sprite sheet by the importer that reads it. */
export function isTiledMap(path: string): boolean {
  return /\.tm[xj]$/i.test(path);
}
