import { tileOfId } from '../assets/tileset';
import type { Project } from '../document/project';
import { isMatchedType } from './gameNames';
import { paintedIds } from './tilesets';

/** Ids are unique, so any text that is one refers to its asset: a look, a field, a stamp's palette. */
function addTexts(value: unknown, texts: Set<string>): void {
  if (typeof value === 'string') texts.add(value);
  else if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) addTexts(part, texts);
}

/** The sprites that nothing places or names, and that the game cannot get by asking for their type. */
export function unusedAssets(project: Project): Set<string> {
  const { settings, library, maps, allFloors, entities, stamps } = project;
  const used = new Set(paintedIds(project));
  addTexts([settings, maps, allFloors, [...entities.values()], [...stamps.values()]], used);
  // A tileset is in use if one of its tiles is.
  for (const id of [...used]) tileOfId(id, (owner) => (used.add(owner), undefined));
  for (const type of new Set(library.assets.map((asset) => asset.type)))
    if (isMatchedType(settings, type)) for (const { id } of library.ofType(type)) used.add(id);
  return new Set(library.assets.map(({ id }) => id).filter((id) => !used.has(id)));
}
