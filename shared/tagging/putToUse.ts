import type { ProjectAsset } from '../assets/asset';
import { partsOf } from '../assets/characters';
import type { TagValues } from '../assets/tags';
import { sameValue, uniqueNamer } from '../collections';
import { putKind } from '../document/holders';
import { Project } from '../document/project';
import { Transaction } from '../document/transaction';
import { InputError } from '../errors';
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
import { assetsOf } from './assets';
import { drawHeroAs, HERO, isWholeOf, overShadow, setParts } from './characters';
import { addStanding, hasTies, originOf, poseFigure, wholeFigure } from './figures';
import { isTerrainType } from './gameNames';
import { checkName, unknownName } from './names';
import { sheetGrid } from './sheet';
import { bringInto, fillSlot, type ArtSlot } from './slots';
import { fitByName, guessTemplates, TILE_TEMPLATES, type TileTemplate } from './templates';
import { makeTerrainSet, type SetName } from './terrainSet';
import { idsOfType } from './types';
import { choicesOf } from './values';

/** What some assets can be made. A name or a theme that is left out is chosen to suit. */
export type Use =
  | { readonly as: 'hero' }
  /** `tags` name one of its pictures, such as `state: 'open'`. */
  | { readonly as: 'kind'; readonly kind: string; readonly tags?: TagValues }
  | { readonly as: 'newKind'; readonly plays: Behaviour; readonly name?: string }
  /** Each asset becomes a prop of its own. */
  | { readonly as: 'props' }
  | ({ readonly as: 'slot' } & ArtSlot)
  | ({ readonly as: 'terrain'; readonly layout?: TileTemplate } & SetName)
  /** Walls, where the assets fit a layout, or else a floor, under a theme that has no art yet. */
  | { readonly as: 'newTheme'; readonly name?: string };

export interface Used {
  /** The assets that serve now. They are copies where the game was drawing the given ones elsewhere. */
  readonly ids: readonly string[];
  readonly type: string;
  readonly kind?: string;
  readonly theme?: string;
}

/** A name for a new type. A character's name is free only for the type that will draw it. */
export function freeType({ settings }: Project, wanted: string, character?: string): string {
  const characters = settings.characters
    .map(({ name }) => name)
    .filter((name) => name !== character);
  return uniqueNamer([...settings.types, ...characters])(wanted);
}

/** Gives a figure a type that holds nothing else, so that no other art can be matched with it. */
function isolate(tx: Transaction, assets: readonly ProjectAsset[], look: string): string {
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
  poseFigure(tx, isolated);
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

function asHero(tx: Transaction, assets: readonly ProjectAsset[]): Used {
  const type = isolate(tx, assets, HERO);
  addStanding(tx, type);
  drawHeroAs(tx, type);
  return { type, ids: idsOfType(tx.project, type) };
}

function asKind(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  name: string,
  tags?: TagValues,
): Used {
  const { settings } = tx.project;
  const kind = storedKind(settings, name);
  if (!kind)
    throw unknownName(
      'kind',
      name,
      allKinds(settings).map((each) => each.name),
    );
  if (kind.plays === HERO_START) return asHero(tx, assets);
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
    const type = isolate(tx, assets, isCharacter && !isShared ? kind.look! : name);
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

function asNewKind(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  plays: Behaviour,
  typed?: string,
): Used {
  const taken = [...BEHAVIOURS, ...tx.project.settings.kinds.map((kind) => kind.name)];
  const name = checkName('kind', typed ?? nameFor(tx.project, assets, plays), taken);
  putKind(tx, name, { name, plays, fields: [], size: builtInKind(plays)?.size });
  return asKind(tx, assets, name, statesOf(plays).length > 1 ? { state: 'idle' } : undefined);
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
          tags: { variant: unique(asset.name.replaceAll(':', '_')) },
        }),
  );
  return { type: 'prop', kind: 'prop', ids };
}

/** The layout that assets most likely follow as a terrain. A floor is mostly a few variants. */
export function layoutFor(
  settings: Settings,
  assets: readonly ProjectAsset[],
  type: string,
): TileTemplate {
  const layouts = guessTemplates(assets);
  const isFloor = terrainTable(settings).at(Terrain.Floor).type === type;
  const grid = sheetGrid(assets);
  const fits = ({ columns, rows, stretches }: TileTemplate): boolean =>
    grid !== undefined && (stretches || (grid.columns === columns && grid.rows === rows));
  const isLikely = (layout: TileTemplate): boolean => fits(layout) || !!fitByName(layout, assets);
  return (
    (isFloor ? undefined : layouts.find(isLikely)) ?? TILE_TEMPLATES.find(({ plain }) => plain)!
  );
}

function asTerrain(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  name: SetName,
  layout?: TileTemplate,
): Used {
  const template = layout ?? layoutFor(tx.project.settings, assets, name.type);
  const { ids, theme } = makeTerrainSet(tx, assets, template, name);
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

function asNewTheme(tx: Transaction, assets: readonly ProjectAsset[], typed?: string): Used {
  const { settings } = tx.project;
  const theme = typed ?? unusedTheme(tx.project);
  const [wall, floor] = [Terrain.Wall, Terrain.Floor].map(
    (value) => terrainTable(settings).at(value).type!,
  );
  const type = layoutFor(settings, assets, wall!).plain ? floor! : wall!;
  return asTerrain(tx, assets, { type, theme });
}

/**
 * Makes assets the hero, a kind's look or a terrain's set, apart from the art that had the job. One
 * pose of a creature stands for all of it.
 */
export function putToUse(tx: Transaction, ids: readonly string[], use: Use): Used {
  const assets = assetsOf(tx.project, ids);
  if (assets.length === 0) throw new InputError('select the art to use first');
  switch (use.as) {
    case 'hero':
      return asHero(tx, assets);
    case 'kind':
      return asKind(tx, assets, use.kind, use.tags);
    case 'newKind':
      return asNewKind(tx, assets, use.plays, use.name);
    case 'props':
      return asProps(tx, assets);
    case 'slot':
      return { type: use.type, ids: fillSlot(tx, assets, use) };
    case 'terrain':
      return asTerrain(tx, assets, use, use.layout);
    case 'newTheme':
      return asNewTheme(tx, assets, use.name);
  }
}
