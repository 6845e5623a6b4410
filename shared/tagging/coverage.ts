import type { Asset } from '../assets/asset';
import type { Library } from '../assets/library';
import { EDGE_BITS, SIDES, terrainQuery } from '../assets/neighbours';
import { periodicDistance, type TagValues } from '../assets/tags';
import { groupBy, own } from '../collections';
import type { Settings } from '../world/settings';
import type { WorldSource } from '../world/source';
import { Terrain, terrainTable } from '../world/terrain';
import { withTags } from './assets';
import { COMPASS, COMPASS_STEP } from './compass';
import { isMatchedType, terrainFacings } from './gameNames';
import { maskOf, NEIGHBOURHOODS } from './sides';
import { choicesOf, tagsKey } from './values';
import { neverWinning } from './winners';

/** The art that agrees on all but facing, at each point of the compass. */
export interface FacingRow {
  readonly tags: TagValues;
  /** In the order of `COMPASS`. */
  readonly points: readonly FacingPoint[];
}

interface FacingPoint {
  readonly facing: number;
  /** The art drawn for this facing, if there is any. */
  readonly asset: Asset | undefined;
  /** No art is within one point of the compass, as opposed to a diagonal between two sides. */
  readonly gap: boolean;
}

export interface TerrainCase {
  readonly mask: number;
  readonly asset: Asset;
  /** `corners`: the edges are right and a corner is not. `missing`: an edge or the theme is wrong. */
  readonly fit: 'exact' | 'corners' | 'missing';
}

export interface TerrainSet {
  readonly theme: string | undefined;
  readonly cases: readonly TerrainCase[];
}

export interface Coverage {
  /** What the game draws for the type: nothing but a placeholder, starter art, or the artist's. */
  readonly art: 'none' | 'starter' | 'own';
  readonly facings: readonly FacingRow[];
  readonly terrain: readonly TerrainSet[];
  /** Assets with equal tags. Terrain takes them as variants; elsewhere the first name always wins. */
  readonly ties: readonly (readonly Asset[])[];
  readonly neverWin: readonly Asset[];
  /** Facing gaps and missing terrain cases. */
  readonly gaps: number;
}

function facingRows(assets: readonly Asset[]): FacingRow[] {
  const turned = assets.filter(({ tags }) => typeof own(tags, 'facing') === 'number');
  // Art that is drawn from the side alone is complete with a left and a right.
  const isSideView = turned.every(({ tags }) => Number(tags.facing) % 180 === 0);
  const others = ({ tags }: Asset): TagValues => withTags(tags, { facing: undefined });
  return [...groupBy(turned, (asset) => tagsKey(others(asset))).values()].map((alike) => ({
    tags: others(alike[0]!),
    points: COMPASS.map((facing) => {
      const within = (degrees: number): Asset | undefined =>
        alike.find(({ tags }) => periodicDistance(facing, Number(tags.facing), 360) <= degrees);
      return {
        facing,
        asset: within(COMPASS_STEP / 2),
        gap: !within(isSideView ? 90 : COMPASS_STEP),
      };
    }),
  }));
}

function fitOf({ tags }: Asset, mask: number, theme: string | undefined): TerrainCase['fit'] {
  const wrong = SIDES.reduce((bits, { tag }, side) => {
    const wanted = mask & (1 << side) ? 'open' : 'closed';
    return (own(tags, tag) ?? wanted) === wanted ? bits : bits | (1 << side);
  }, 0);
  const wrongTheme = theme !== undefined && (own(tags, 'theme') ?? theme) !== theme;
  if (wrong & EDGE_BITS || wrongTheme || maskOf(tags) === undefined) return 'missing';
  return wrong ? 'corners' : 'exact';
}

/** One set for each theme that the art names. Art that ignores its neighbours needs no cases. */
function terrainSets(library: Library, settings: Settings, type: string): TerrainSet[] {
  const [facing] = terrainFacings(settings, type);
  const assets = library.ofType(type);
  if (
    type !== terrainTable(settings).at(Terrain.Wall).type &&
    assets.every(({ tags }) => maskOf(tags) === undefined)
  )
    return [];
  const held = new Set(assets.map(({ tags }) => own(tags, 'theme')));
  const themes = [undefined, ...choicesOf(library.tag('theme'))].filter((theme) => held.has(theme));
  return themes.map((theme) => ({
    theme,
    cases: NEIGHBOURHOODS.map((mask) => {
      const asset = library.match(terrainQuery(type, mask, theme, facing))!;
      return { mask, asset, fit: fitOf(asset, mask, theme) };
    }),
  }));
}

/** What a type lacks, and what it has that the game will never show. */
export function coverageOf(
  { library, settings }: Pick<WorldSource, 'library' | 'settings'>,
  type: string,
): Coverage {
  const assets = library.ofType(type);
  const asked = terrainFacings(settings, type);
  const isTerrain = asked.length > 0;
  const facings =
    isTerrain && asked.every((facing) => facing === undefined) ? [] : facingRows(assets);
  const terrain = isTerrain ? terrainSets(library, settings, type) : [];
  const rivals = isMatchedType(settings, type)
    ? [...groupBy(assets, ({ tags }) => tagsKey(tags)).values()]
    : [];
  const gaps =
    facings.flatMap(({ points }) => points).filter(({ gap }) => gap).length +
    terrain.flatMap(({ cases }) => cases).filter(({ fit }) => fit === 'missing').length;
  return {
    art: assets.length === 0 ? 'none' : assets[0]!.starter ? 'starter' : 'own',
    facings,
    terrain,
    ties: rivals.filter((alike) => alike.length > 1),
    neverWin: neverWinning(library, type, rivals, asked),
    gaps,
  };
}
