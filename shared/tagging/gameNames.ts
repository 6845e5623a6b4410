import { assetKind, isSprite, type Asset } from '../assets/asset';
import { partsOf } from '../assets/characters';
import { SIDES } from '../assets/neighbours';
import { TILE_TYPE } from '../assets/tileset';
import { own } from '../collections';
import { EMITTER_TYPE } from '../particles/emitters';
import { CUE_TYPES, cueTags } from '../world/cueTypes';
import type { EntityKind } from '../world/entity';
import { allKinds, BUILT_IN_KINDS } from '../world/kinds';
import type { Settings } from '../world/settings';
import type { WorldSource } from '../world/source';
import { terrainRows } from '../world/terrain';
import { heldValues } from './sweep';

/** Types that the simulation draws with no kind that names them. */
const EFFECTS = new Map([
  ['slash', "the hero's attack"],
  ['shot', "turrets' shots"],
  ['chain', 'the chain of a ball and chain'],
  ['locked_door', 'doors that need something'],
]);
const GAME_STATES = ['idle', 'walk', 'attack', 'open'];

export function isTerrainType(settings: Settings, type: string): boolean {
  return terrainRows(settings).some((row) => row.type === type);
}

/** The facings that terrain asks of a type: undefined for one that faces no way, and none for other art. */
export function terrainFacings(settings: Settings, type: string): (number | undefined)[] {
  return [
    ...new Set(
      terrainRows(settings)
        .filter((row) => row.type === type)
        .map(({ facing }) => facing),
    ),
  ];
}

export function isSideTag(tag: string): boolean {
  return SIDES.some((side) => side.tag === tag);
}

/** Whether the game picks among a type's assets, as opposed to designers placing them by hand. */
export function isMatchedType(settings: Settings, type: string): boolean {
  const looks = [
    ...allKinds(settings),
    ...(settings.variables ?? []).flatMap(({ item }) => item ?? []),
  ].flatMap(({ look }) => look ?? []);
  const parts = [
    ...settings.characters.flatMap((character) => character.parts),
    ...looks.flatMap((look) => partsOf(settings.characters, look)),
  ];
  return (
    isTerrainType(settings, type) || EFFECTS.has(type) || parts.some((part) => part.type === type)
  );
}

/** The kinds whose looks have a part of one of the types. */
export function kindsDrawnWith(settings: Settings, types: ReadonlySet<string>): EntityKind[] {
  return allKinds(settings).filter(
    ({ look }) => look && partsOf(settings.characters, look).some(({ type }) => types.has(type)),
  );
}

function kindsWithLook(look: string): string | undefined {
  const kinds = BUILT_IN_KINDS.filter((kind) => kind.look === look).map(({ name }) => name);
  return kinds.length > 0 ? `${kinds.join(' and ')} entities` : undefined;
}

function placeholderWarning(name: string, drawn: string | undefined): string | undefined {
  if (drawn === undefined) return undefined;
  return `The game asks for "${name}" by name to draw ${drawn}. Without it, it draws a placeholder.`;
}

/** Whether the game, or an event of a clip, asks for a sound and an effect of a type. */
export function isCueType({ library }: WorldSource, type: string): boolean {
  return (
    own(CUE_TYPES, type) !== undefined ||
    library.media('clip').assets.some(({ clip }) => clip!.events.some(({ name }) => name === type))
  );
}

function cueWarning(world: WorldSource, type: string): string | undefined {
  const held = (['sound', 'effect'] as const).filter((kind) =>
    world.library.media(kind).first(type),
  );
  if (held.length > 0 && isCueType(world, type))
    return `The game asks for "${type}" by name to play its ${held.join('s and ')}s. Without it, they never play.`;
  if (type !== EMITTER_TYPE || !held.includes('effect')) return undefined;
  return `The game asks for "${type}" by name for emitters with no effect chosen. Without it, they stop.`;
}

/** What goes wrong without this name, which no rename can update. Undefined where nothing does. */
export function typeWarning(world: WorldSource, type: string): string | undefined {
  const isCharacter = world.settings.characters.some(({ name }) => name === type);
  const art = !isCharacter && placeholderWarning(type, EFFECTS.get(type) ?? kindsWithLook(type));
  return [art, cueWarning(world, type)].filter(Boolean).join(' ') || undefined;
}

export function characterWarning(name: string): string | undefined {
  return placeholderWarning(name, name === 'hero' ? 'the hero' : kindsWithLook(name));
}

function tagEffect(tag: string): string | undefined {
  if (tag === 'facing') return 'characters stop turning';
  if (tag === 'state') return 'nothing changes its art to walk, attack or open';
  if (tag === 'theme') return 'themes no longer pick the art of floors and walls';
  if (isSideTag(tag)) return 'terrain ignores the neighbour on that side';
  const kinds = BUILT_IN_KINDS.filter(({ fields }) =>
    fields.some(({ name, type }) => name === tag && type === 'choice'),
  );
  if (kinds.length === 0) return undefined;
  return `the ${tag} of a ${kinds.map(({ name }) => name).join(' or ')} no longer picks its art`;
}

export function tagWarning(tag: string): string | undefined {
  const isCueTag = Object.keys(CUE_TYPES).flatMap(cueTags).includes(tag);
  const effect =
    tagEffect(tag) ?? (isCueTag ? `the ${tag} no longer picks sounds and effects` : undefined);
  return effect && `The game asks for the tag "${tag}" by name. Without it, ${effect}.`;
}

export function choiceWarning(tag: string, value: string): string | undefined {
  const fields = BUILT_IN_KINDS.flatMap((kind) => kind.fields).filter(({ name }) => name === tag);
  const asked =
    (tag === 'state' && GAME_STATES.includes(value)) ||
    (isSideTag(tag) && (value === 'open' || value === 'closed')) ||
    fields.some((field) => field.default === value || field.options?.includes(value));
  if (!asked) return undefined;
  return `The game asks for ${tag}=${value} by name, and will find no art that has it.`;
}

function tagsAskedOf(settings: Settings, type: string): string[] {
  const facings = terrainFacings(settings, type);
  const parts = settings.characters.flatMap((character) => character.parts);
  const kinds = allKinds(settings).filter(
    ({ look }) => look && partsOf(settings.characters, look).some((part) => part.type === type),
  );
  return [
    ...(facings.length > 0 ? ['theme', ...SIDES.map(({ tag }) => tag)] : []),
    ...(facings.some((facing) => facing !== undefined) ? ['facing'] : []),
    ...(facings.length === 0 && isMatchedType(settings, type) ? ['facing', 'state'] : []),
    ...parts.flatMap((part) => (part.type === type ? Object.keys(part.tags) : [])),
    ...kinds.flatMap(({ tags = {}, fields }) => [
      ...Object.keys(tags),
      ...fields.map(({ name }) => name),
    ]),
  ];
}

/**
 * The tags that the game asks of the assets' types or that their rivals have, and the user's own that nothing
 * has yet. Plain tiles have nothing to do with each other.
 */
export function tagsThatMatter(
  { settings, library }: WorldSource,
  assets: readonly Asset[],
): Set<string> {
  const types = [...new Set(assets.map(({ type }) => type))];
  const kinds = new Set(assets.map(assetKind));
  const rivals = library.all.filter(
    (rival) =>
      rival.type !== TILE_TYPE && types.includes(rival.type) && kinds.has(assetKind(rival)),
  );
  const held = heldValues(library.all);
  return new Set([
    ...(assets.some(isSprite) ? types.flatMap((type) => tagsAskedOf(settings, type)) : []),
    ...(assets.every(isSprite) ? [] : types.flatMap(cueTags)),
    ...(kinds.has('clip') ? ['facing', 'state'] : []),
    ...heldValues([...assets, ...rivals]).keys(),
    ...settings.tags.map(({ name }) => name).filter((name) => !held.has(name) && !tagEffect(name)),
  ]);
}
