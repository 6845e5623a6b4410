import type { ProjectAsset } from '../assets/asset';
import { partsOf } from '../assets/characters';
import type { TagValues } from '../assets/tags';
import { sameValue, uniqueNamer } from '../collections';
import { putKind } from '../document/holders';
import { Project } from '../document/project';
import { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { createImage, type Image } from '../image/image';
import { BEHAVIOURS, type Behaviour } from '../world/entity';
import {
  allKinds,
  BUILT_IN_KINDS,
  builtInKind,
  HERO_START,
  isBuiltIn,
  isFigure,
  statesOf,
  storedKind,
} from '../world/kinds';
import { defaultSettings, type Settings } from '../world/settings';
import { Terrain, terrainTable } from '../world/terrain';
import { addState } from './addState';
import { assetsOf } from './assets';
import { drawHeroAs, HERO, isWholeOf, overShadow, setParts, wholeTypeOf } from './characters';
import { addStanding, hasTies, originOf, poseFigure, wholeFigure, type ImageOf } from './figures';
import { isTerrainType } from './gameNames';
import { placementsNear, variantsPlan } from './layoutGuess';
import { asValue, checkName, unknownName } from './names';
import { bringInto, fillSlot, type ArtSlot } from './slots';
import { fitByName, TILE_TEMPLATES, type TileTemplate } from './templates';
import { makeTerrainSet, putSet, type SetName } from './terrainSet';
import { idsOfType } from './types';
import { choicesOf } from './values';

/** What some assets can be made. A name or a theme that is left out is chosen to suit. */
export type Use =
  | { readonly as: 'hero' }
  /** `tags` name one of its pictures, such as `state: 'open'`. */
  | { readonly as: 'kind'; readonly kind: string; readonly tags?: TagValues }
  /** More art for a hero who is drawn whole. */
  | { readonly as: 'heroState'; readonly state: string }
  | { readonly as: 'newKind'; readonly plays: Behaviour; readonly name?: string }
  /** Each asset becomes a prop of its own. */
  | { readonly as: 'props' }
  | ({ readonly as: 'slot' } & ArtSlot)
  | ({ readonly as: 'terrain'; readonly layout?: TileTemplate } & SetName)
  /** Walls, where the assets fit a layout, or else a floor, under a theme that has no art yet. */
  | { readonly as: 'newTheme'; readonly name?: string };

/** So few tiles are more likely a floor's variants than a set of walls. */
const MOST_FLOOR_TILES = 4;

export interface Used {
  /** The assets that serve now. They are copies where the game was drawing the given ones elsewhere. */
  readonly ids: readonly string[];
  readonly type: string;
  readonly kind?: string;
  readonly theme?: string;
}

interface Art {
  readonly assets: readonly ProjectAsset[];
  readonly imageOf: ImageOf;
}

export function blankImageOf({ frames: [frame] }: ProjectAsset): Image {
  return createImage(frame!.width, frame!.height);
}

/** A name for a new type. A character's name is free only for the type that will draw it. */
export function freeType({ settings }: Project, wanted: string, character?: string): string {
  const characters = settings.characters
    .map(({ name }) => name)
    .filter((name) => name !== character);
  return uniqueNamer([...settings.types, ...characters])(wanted);
}

/** Gives a figure a type that holds nothing else, so that no other art can be matched with it. */
function isolate(tx: Transaction, { assets, imageOf }: Art, look: string): string {
  const { settings, library } = tx.project;
  const figure = wholeFigure(tx.project, assets);
  const { type } = figure[0]!;
  const isSomethingElse =
    type === 'tile' ||
    isTerrainType(settings, type) ||
    BUILT_IN_KINDS.some((kind) => kind.look === type && !isFigure(kind.plays)) ||
    settings.characters.some(
      ({ parts }) => parts.some((part) => part.type === type) && !isWholeOf(parts, type),
    );
  const isAll =
    figure.length === library.ofType(type).length && figure.every((each) => each.type === type);
  const isolated = isAll && !isSomethingElse ? type : freeType(tx.project, look, look);
  const parts = partsOf(settings.characters, look);
  bringInto(
    tx,
    figure,
    isolated,
    (asset) =>
      !isTerrainType(settings, asset.type) &&
      (parts.some((part) => part.type === asset.type) || hasTies(library.ofType(asset.type))),
  );
  poseFigure(tx, isolated, imageOf);
  return isolated;
}

/** A character that is the type over a shadow. It is declared if there is none. */
export function shadowed(tx: Transaction, type: string): string {
  const { characters } = tx.project.settings;
  const parts = overShadow(tx.project, [type]);
  const known = characters.find(
    (each) => each.name !== HERO && each.name !== 'monster' && sameValue(each.parts, parts),
  );
  if (known) return known.name;
  const name = uniqueNamer(characters.map((each) => each.name))(type);
  setParts(tx, name, parts);
  return name;
}

function asHero(tx: Transaction, art: Art): Used {
  const type = isolate(tx, art, HERO);
  addStanding(tx, type);
  drawHeroAs(tx, type);
  return { type, ids: idsOfType(tx.project, type) };
}

function asHeroState(tx: Transaction, { assets }: Art, state: string): Used {
  const type = wholeTypeOf(tx.project.settings, HERO);
  if (type === undefined) throw new InputError('the hero is made of parts, so tag the art of each');
  return { type, ids: addState(tx, assets, type, state) };
}

function asKind(tx: Transaction, art: Art, name: string, tags?: TagValues): Used {
  const { assets } = art;
  const { settings } = tx.project;
  const kind = storedKind(settings, name);
  if (!kind)
    throw unknownName(
      'kind',
      name,
      allKinds(settings).map((each) => each.name),
    );
  if (kind.plays === HERO_START) return asHero(tx, art);
  const wear = (look: string): void => {
    if (look !== kind.look || kind.asset !== undefined || kind.tags)
      putKind(tx, name, { ...kind, look, asset: undefined, tags: undefined });
  };
  const isShared = allKinds(settings).some(
    (other) => other.name !== name && other.look === kind.look,
  );
  const isCharacter = settings.characters.some((each) => each.name === kind.look);
  const isPerson = kind.plays === 'sign' && assets.some((asset) => asset.tags.facing !== undefined);

  if (isFigure(kind.plays) || isPerson) {
    const type = isolate(tx, art, isCharacter && !isShared ? kind.look! : name);
    const hasOwnCharacter = isCharacter && !isShared && kind.look === name;
    if (hasOwnCharacter) setParts(tx, name, overShadow(tx.project, [type]));
    wear(hasOwnCharacter ? name : shadowed(tx, type));
    return { type, kind: name, ids: idsOfType(tx.project, type) };
  }
  const keepsLook = !isCharacter && kind.look !== 'tile' && (!isShared || isBuiltIn(kind));
  const type = (keepsLook ? kind.look : undefined) ?? freeType(tx.project, name);
  const ids = fillSlot(tx, assets, { type, tags });
  wear(type);
  return { type, kind: name, ids };
}

/** What an artist would call the creature: its type, or its file, unless those say nothing. */
function nameFor(
  { settings }: Project,
  [asset]: readonly ProjectAsset[],
  plays: Behaviour,
): string {
  const isOwnType = asset!.type !== 'tile' && !defaultSettings('').types.includes(asset!.type);
  const file = originOf(asset!).replace(/^.*\/|\.\w+$/g, '');
  const isSheet = /sheet|tile|atlas|^[\d\W_]*$/i.test(file);
  const name =
    isOwnType && !isTerrainType(settings, asset!.type) ? asset!.type : isSheet ? plays : file;
  return uniqueNamer([...BEHAVIOURS, ...settings.kinds.map((kind) => kind.name)])(name);
}

function asNewKind(tx: Transaction, art: Art, plays: Behaviour, typed?: string): Used {
  const taken = [...BEHAVIOURS, ...tx.project.settings.kinds.map((kind) => kind.name)];
  const name = checkName('kind', typed ?? nameFor(tx.project, art.assets, plays), taken);
  putKind(tx, name, { name, plays, fields: [], size: builtInKind(plays)?.size });
  return asKind(tx, art, name, statesOf(plays).length > 1 ? { state: 'idle' } : undefined);
}

function asProps(tx: Transaction, assets: readonly ProjectAsset[]): Used {
  const unique = uniqueNamer(
    tx.project.library.ofType('prop').map(({ tags }) => String(tags.variant)),
  );
  const ids = assets.flatMap((asset) =>
    asset.type === 'prop' && asset.tags.variant !== undefined
      ? asset.id
      : fillSlot(tx, [asset], {
          type: 'prop',
          tags: { variant: unique(asValue(asset.name)) },
        }),
  );
  return { type: 'prop', kind: 'prop', ids };
}

/** The layout that assets most likely follow as a terrain. A floor is mostly a few variants. */
function layoutFor(settings: Settings, { assets, imageOf }: Art, type: string): TileTemplate {
  const isFloor = terrainTable(settings).at(Terrain.Floor).type === type;
  const named = TILE_TEMPLATES.find((layout) => fitByName(layout, assets));
  const likeliest = isFloor
    ? undefined
    : (named ??
      placementsNear(assets, [], imageOf).find((each) => each.assets === assets)?.template);
  return likeliest ?? TILE_TEMPLATES.find(({ plain }) => plain)!;
}

function asTerrain(tx: Transaction, art: Art, name: SetName, layout?: TileTemplate): Used {
  const template = layout ?? layoutFor(tx.project.settings, art, name.type);
  const { assets, imageOf } = art;
  const { ids, theme } = template.plain
    ? putSet(tx, variantsPlan(assets, imageOf), name, assets)
    : makeTerrainSet(tx, assets, template, name);
  return { type: name.type, ids, theme };
}

/** A theme that no terrain has art of. */
export function unusedTheme({ library }: Project): string {
  const held = new Set(
    library.assets.flatMap(({ starter, tags }) => (starter ? [] : (tags.theme ?? []))),
  );
  const themes = choicesOf(library.tag('theme'));
  return themes.find((theme) => !held.has(theme)) ?? uniqueNamer([...themes, 'theme'])('theme');
}

function asNewTheme(tx: Transaction, art: Art, typed?: string): Used {
  const { settings } = tx.project;
  const theme = typed ?? unusedTheme(tx.project);
  const [wall, floor] = [Terrain.Wall, Terrain.Floor].map(
    (value) => terrainTable(settings).at(value).type!,
  );
  const isWalls = art.assets.length > MOST_FLOOR_TILES && !layoutFor(settings, art, wall!).plain;
  const type = isWalls ? wall! : floor!;
  return asTerrain(tx, art, { type, theme });
}

/**
 * Makes assets the hero, a kind's look or a terrain's set, apart from the art that had the job. One
 * pose of a creature stands for all of it.
 */
export function putToUse(
  tx: Transaction,
  ids: readonly string[],
  use: Use,
  imageOf: ImageOf = blankImageOf,
): Used {
  const assets = assetsOf(tx.project, ids);
  const art = { assets, imageOf };
  if (assets.length === 0) throw new InputError('select the art to use first');
  switch (use.as) {
    case 'hero':
      return asHero(tx, art);
    case 'heroState':
      return asHeroState(tx, art, use.state);
    case 'kind':
      return asKind(tx, art, use.kind, use.tags);
    case 'newKind':
      return asNewKind(tx, art, use.plays, use.name);
    case 'props':
      return asProps(tx, assets);
    case 'slot':
      return { type: use.type, ids: fillSlot(tx, assets, use) };
    case 'terrain':
      return asTerrain(tx, art, use, use.layout);
    case 'newTheme':
      return asNewTheme(tx, art, use.name);
  }
}
