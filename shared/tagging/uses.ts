import { assetKind } from '../assets/asset';
import { Library } from '../assets/library';
import type { TagValues } from '../assets/tags';
import { groupBy, own } from '../collections';
import { itemUses, ownerLabel, storedFields } from '../document/holders';
import type { Project } from '../document/project';
import { fieldOf } from '../logic/rules';
import { effectOfEmitter, emitterQuery } from '../particles/emitters';
import { plural } from '../words';
import type { Entity, EntityKind } from '../world/entity';
import { floorLabel } from '../world/floor';
import { behaviourOf, kindOf } from '../world/kinds';
import { terrainRows } from '../world/terrain';
import { assetsOf } from './assets';
import { followsTag } from './choices';
import { isCueType, isMatchedType } from './gameNames';
import { countCells } from './rewrite';
import { idsOfType } from './types';
import { choicesOf, findTag } from './values';

// Each function lists, a line a place, what a rename or a deletion would touch.

const NOUNS = { emitter: 'emitter', room: 'room', sound: 'placed sound' };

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
      (entity) => own(NOUNS, behaviourOf(project.settings, entity) ?? ''),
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

function cueUse(project: Project, type: string, ids: Set<string>): string[] {
  if (!isCueType(project, type)) return [];
  return (['sound', 'effect'] as const).flatMap((kind) => {
    const rivals = project.library.all.filter(
      (each) => each.type === type && assetKind(each) === kind,
    );
    if (!rivals.some(({ id }) => ids.has(id))) return [];
    const outcome = rivals.every(({ id }) => ids.has(id))
      ? `no ${kind} plays`
      : `another ${kind} plays, if one fits`;
    return `The game, at each ${type}: ${outcome}`;
  });
}

function emittersOf(project: Project, ids: Set<string>): Entity[] {
  return [...project.entities.values()].filter((entity) =>
    ids.has(effectOfEmitter(project, entity)?.id ?? ''),
  );
}

/** An emitter that loses its effect asks for the best match among the rest. */
function emitterOutcomes(project: Project, ids: Set<string>): string[] {
  const left = project.library.all.filter(({ id, effect }) => effect && !ids.has(id));
  const effects = new Library(left, project.settings.tags, 'effect');
  const byHeir = groupBy(emittersOf(project, ids), (entity) =>
    effects.match(emitterQuery(project, entity)),
  );
  return Array.from(
    byHeir,
    ([heir, { length }]) =>
      `${plural(length, 'emitter')} will ${heir ? `play "${heir.name}" instead` : 'stop'}.`,
  );
}

/** What deleting assets does, in sentences. */
export function deletionOutcome(project: Project, assetIds: readonly string[]): string {
  const ids = new Set(assetIds);
  const assets = assetsOf(project, ids);
  const kinds = new Set(assets.map(assetKind));
  const isHeard =
    placedUses(project, new Set(assets.flatMap(({ id, sound }) => (sound ? id : [])))).length > 0;
  return [
    kinds.has('sprite') && 'Cells that show it are emptied.',
    ...emitterOutcomes(project, ids),
    isHeard &&
      'It stops wherever it is chosen. A room then has its floor’s music and ambience, and a floor its map’s.',
    kinds.has('clip') && 'Its character plays the next best clip, if one fits.',
    (kinds.has('sprite') || kinds.has('sound')) && 'Its files stay where they are.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function assetUses(project: Project, assetIds: readonly string[]): string[] {
  const ids = new Set(assetIds);
  const types = new Set(assetsOf(project, ids).map(({ type }) => type));
  const matching = emittersOf(project, ids).filter(
    (entity) => !fieldOf(kindOf(project.settings, entity.kind), entity, 'effect'),
  );
  return [
    ...placedUses(project, ids),
    ...counted(matching.length, 'emitter').map((line) => `${line} with no effect chosen`),
    ...[...types].flatMap((type) => [
      ...matchedUse(project, type, ids),
      ...cueUse(project, type, ids),
    ]),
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
