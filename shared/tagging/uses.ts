import type { TagValues } from '../assets/tags';
import { own } from '../collections';
import { itemUses, ownerLabel, storedFields } from '../document/holders';
import type { Project } from '../document/project';
import { plural } from '../words';
import type { EntityKind } from '../world/entity';
import { floorLabel } from '../world/floor';
import { terrainRows } from '../world/terrain';
import { assetsOf } from './assets';
import { followsTag } from './choices';
import { isMatchedType } from './gameNames';
import { countCells } from './rewrite';
import { idsOfType } from './types';
import { choicesOf, findTag } from './values';

// Each function lists, a line a place, what a rename or a deletion would touch.

function counted(count: number, one: string, many?: string): string[] {
  return count > 0 ? [plural(count, one, many)] : [];
}

function cellUses(project: Project, holding: 'assets' | 'themes', entries: Set<string>): string[] {
  const stamps = [...project.stamps.values()].filter(
    ({ palette, entities }) =>
      palette.some((entry) => entries.has(entry)) ||
      entities.some(({ asset }) => asset !== undefined && entries.has(asset)),
  );
  return [
    ...countCells(project, holding, entries).map(
      ({ floor, cells }) => `${plural(cells, 'cell')} on ${floorLabel(floor)}`,
    ),
    ...stamps.map(({ name }) => `The stamp "${name}"`),
  ];
}

/** Where designers placed the assets by hand. */
export function placedUses(project: Project, ids: Set<string>): string[] {
  const entities = [...project.entities.values()].filter(({ asset }) => ids.has(asset ?? ''));
  return [
    ...cellUses(project, 'assets', ids),
    ...counted(entities.length, 'entity', 'entities'),
    ...kindUses(project, ({ asset }) => ids.has(asset ?? '')),
    ...itemUses(
      project,
      ({ type }) => type === 'asset',
      (item) => typeof item === 'string' && ids.has(item),
    ),
  ];
}

function matchedUse(project: Project, type: string, ids: Set<string>): string[] {
  const inPlay = project.library.ofType(type);
  if (!isMatchedType(project.settings, type) || !inPlay.some(({ id }) => ids.has(id))) return [];
  const left = idsOfType(project, type).filter((id) => !ids.has(id));
  const outcome = left.length > 0 ? 'the next best match takes over' : 'a placeholder takes over';
  return [`The game, wherever it asks for ${type}: ${outcome}`];
}

export function assetUses(project: Project, assetIds: readonly string[]): string[] {
  const ids = new Set(assetIds);
  const types = new Set(assetsOf(project, ids).map(({ type }) => type));
  return [
    ...placedUses(project, ids),
    ...[...types].flatMap((type) => matchedUse(project, type, ids)),
  ];
}

function kindUses(project: Project, test: (kind: EntityKind) => boolean): string[] {
  return project.settings.kinds.filter(test).map(({ name }) => `The look of the kind "${name}"`);
}

export function lookUses(project: Project, look: string): string[] {
  return kindUses(project, (kind) => kind.look === look);
}

export function typeUses(project: Project, type: string): string[] {
  const { characters, hhaTypeIds } = project.settings;
  const ids = idsOfType(project, type);
  return [
    ...counted(ids.length, 'asset'),
    ...placedUses(project, new Set(ids)),
    ...terrainRows(project.settings)
      .filter((row) => row.type === type)
      .map(({ name }) => `The art of the terrain "${name}"`),
    ...characters
      .filter(({ parts }) => parts.some((part) => part.type === type))
      .map(({ name }) => `A part of the character "${name}"`),
    ...(characters.some(({ name }) => name === type) ? [] : lookUses(project, type)),
    ...(own(hhaTypeIds, type) === undefined ? [] : ['Its id in .hha exports']),
  ];
}

function holderUses(project: Project, holds: (tags: TagValues) => boolean): string[] {
  const assets = [...project.assets.values()].filter(({ tags }) => holds(tags));
  return [
    ...counted(assets.length, 'asset'),
    ...project.settings.characters
      .filter(({ parts }) => parts.some(({ tags }) => holds(tags)))
      .map(({ name }) => `A part of the character "${name}"`),
    ...kindUses(project, ({ tags = {} }) => holds(tags)),
  ];
}

function themeUses(project: Project, themes: readonly string[]): string[] {
  const floors = project.allFloors.filter(({ theme }) => themes.includes(theme ?? ''));
  return [
    ...floors.map((floor) => `The theme of ${floorLabel(floor)}`),
    ...cellUses(project, 'themes', new Set(themes)),
  ];
}

export function tagUses(project: Project, tag: string): string[] {
  const { settings } = project;
  return [
    ...holderUses(project, (tags) => own(tags, tag) !== undefined),
    ...storedFields(settings)
      .filter(({ field }) => field.name === tag)
      .map(({ owner }) => `A field of ${ownerLabel(owner)}`),
    ...(tag === 'theme' ? themeUses(project, choicesOf(findTag(settings, tag))) : []),
  ];
}

export function choiceUses(project: Project, tag: string, value: string): string[] {
  return [
    ...holderUses(project, (tags) => own(tags, tag) === value),
    ...itemUses(project, followsTag(project.settings, tag), (item) => item === value),
    ...(tag === 'theme' ? themeUses(project, [value]) : []),
  ];
}
