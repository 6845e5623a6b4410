import type { ProjectAsset } from '../assets/asset';
import { BEDROCK_TAG, MOST_WEIGHT, VOID_TAG, WEIGHT_TAG } from '../assets/sets';
import { own } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import type { Size } from '../math/geometry';
import { plural } from '../words';
import { addAssets, setTags, updateAssets, withTags, type TagChanges } from './assets';
import { checkName, unknownName } from './names';
import {
  asTop,
  builtFrames,
  missingDrawings,
  patchOf,
  quarterOf,
  QUARTERS,
  type Drawing,
  type Patch,
} from './quarters';
import { removeAssets } from './remove';
import { sheetGrid } from './sheet';
import { describeMask, maskOf, NEIGHBOURHOODS, sideTags } from './sides';
import { addTag, putDeclaration } from './tags';
import { fitTemplate, type TileTemplate } from './templates';
import { choicesOf, findTag } from './values';

/** Which set: a terrain's asset type, and a theme. Without one it gets `freeTheme`. */
export interface SetName {
  readonly type: string;
  readonly theme?: string;
}

/** One tile of a set. Without a mask it suits any place. */
export interface SetTile {
  readonly mask: number | undefined;
  readonly patches: readonly Patch[];
  readonly weight?: number;
  readonly facing?: number;
}

export interface SetPlan {
  readonly tiles: readonly SetTile[];
  readonly looksToFloor?: boolean;
  readonly bedrock?: boolean;
  /** The tiles join those of the set that have no edges, and do not replace them. */
  readonly adds?: boolean;
  readonly cell: Size;
}

export interface MadeSet {
  readonly theme: string;
  /** Of every tile, built or not. */
  readonly ids: readonly string[];
  readonly built: number;
  /** How many tiles of the set that had this name went back to being plain tiles. */
  readonly replaced: number;
}

export function isBuilt({ frames }: ProjectAsset): boolean {
  return frames[0]!.pieces !== undefined;
}

function ownArt({ library }: Project, type: string): ProjectAsset[] {
  return library.ofType(type).filter(({ starter }) => !starter);
}

/** The artist's tiles of one type and theme. */
export function setMembers(project: Project, { type, theme }: SetName): ProjectAsset[] {
  return ownArt(project, type).filter(({ tags }) => own(tags, 'theme') === theme);
}

/** The theme that the assets have in the type already, or else one that no set of the type has. */
export function freeTheme(
  project: Project,
  type: string,
  assets: readonly ProjectAsset[] = [],
): string {
  const kept = assets.find(
    (asset) => asset.type === type && !asset.starter && own(asset.tags, 'theme'),
  );
  if (kept) return String(kept.tags.theme);
  const others = ownArt(project, type).filter((asset) => !assets.includes(asset));
  const held = new Set(others.map(({ tags }) => own(tags, 'theme')));
  // A set with no theme is showing on floors of every theme, and must not lose them.
  if (held.has(undefined)) {
    for (const { id } of project.maps)
      for (const { theme } of project.inMap(id).floors) held.add(theme);
  }
  const free = choicesOf(project.library.tag('theme')).find((theme) => !held.has(theme));
  let count = 2;
  while (held.has(`theme_${count}`)) count++;
  return free ?? `theme_${count}`;
}

/** Declares whatever of a set's tags the project lacks. */
function declareSetTags(tx: Transaction, tags: TagChanges): void {
  for (const [name, value] of Object.entries(tags)) {
    if (value === undefined) continue;
    const isNumber = typeof value === 'number';
    const tag =
      findTag(tx.project.settings, name) ??
      addTag(
        tx,
        isNumber
          ? { name, kind: 'number', min: 0, max: MOST_WEIGHT }
          : { name, kind: 'choice', values: [] },
      );
    if (isNumber === (tag.kind === 'choice'))
      throw new InputError(
        `a terrain set needs the tag "${name}" to be a ${isNumber ? 'number' : 'choice'}`,
      );
    if (isNumber || tag.kind !== 'choice') continue;
    const values = tag.values.includes(value) ? tag.values : [...tag.values, value];
    const apart = name === 'theme' && !tag.apart;
    if (apart || values !== tag.values)
      putDeclaration(tx, name, { ...tag, values, ...(apart && { apart }) });
  }
}

export function setWeight(tx: Transaction, ids: readonly string[], weight: number): void {
  const changes = { [WEIGHT_TAG]: weight === 1 ? undefined : weight };
  declareSetTags(tx, changes);
  setTags(tx, ids, changes);
}

/** The asset that a tile is, where it is one whole picture as it stands. */
function wholeAsset({ patches }: SetTile): ProjectAsset | undefined {
  const [patch, ...rest] = patches;
  if (!patch || rest.length > 0 || patch.flip || patch.half) return undefined;
  const { width, height } = patch.asset.frames[0]!;
  return patch.clip.width === width && patch.clip.height === height ? patch.asset : undefined;
}

const NO_SET_TAGS = {
  ...sideTags(undefined),
  theme: undefined,
  [VOID_TAG]: undefined,
  [BEDROCK_TAG]: undefined,
  [WEIGHT_TAG]: undefined,
};

/** Takes assets out of their set: built ones go, and the rest become plain tiles. */
function retire(tx: Transaction, assets: readonly ProjectAsset[]): void {
  const built = assets.filter(isBuilt).map(({ id }) => id);
  if (built.length > 0) removeAssets(tx, built);
  const { types } = tx.project.settings;
  if (assets.length > built.length && !types.includes('tile'))
    tx.updateSettings({ types: [...types, 'tile'] });
  updateAssets(
    tx,
    assets.map(({ id }) => id),
    ({ tags }) => ({ type: 'tile', tags: withTags(tags, NO_SET_TAGS) }),
  );
}

/**
 * Puts a set in the project, in place of any with its name. The assets in `given` join the set
 * themselves, and any other is copied.
 */
export function putSet(
  tx: Transaction,
  { tiles, looksToFloor, bedrock, adds, cell }: SetPlan,
  { type, theme: typed }: SetName,
  given: readonly ProjectAsset[] = [],
): MadeSet {
  const { types } = tx.project.settings;
  if (!types.includes(type)) throw unknownName('type', type, types);
  const theme = checkName('value', typed ?? freeTheme(tx.project, type, given), []);
  const before = setMembers(tx.project, { type, theme }).filter(
    ({ tags }) => !adds || maskOf(tags) !== undefined,
  );
  const free = new Set([...given, ...before]);
  const ids: string[] = [];
  const drafts: ProjectAsset[] = [];
  for (const tile of tiles) {
    const changes = {
      ...sideTags(tile.mask),
      theme,
      [VOID_TAG]: looksToFloor ? 'closed' : undefined,
      [BEDROCK_TAG]: bedrock && tile.mask === 0 ? 'yes' : undefined,
      [WEIGHT_TAG]: tile.weight,
    };
    declareSetTags(tx, changes);
    const all = { ...changes, facing: tile.facing };
    const whole = wholeAsset(tile);
    if (whole && free.delete(whole)) {
      updateAssets(tx, [whole.id], ({ tags }) => ({ type, tags: withTags(tags, all) }));
      ids.push(whole.id);
    } else {
      const place =
        tile.mask === undefined ? 'plain' : describeMask(tile.mask).replace(/\W+/g, '_');
      const frames = builtFrames(tile.patches, cell);
      drafts.push({
        id: '',
        name: `${theme}_${type}_${place}`,
        type,
        tags: withTags({}, all),
        frames,
      });
    }
  }
  const left = [...free].filter((asset) => asset.type === type);
  retire(tx, left);
  const replaced = left.filter((asset) => !isBuilt(asset) && !given.includes(asset)).length;
  return { theme, ids: [...ids, ...addAssets(tx, drafts)], built: drafts.length, replaced };
}

/** A cell shows one quarter of each of the four tiles that lie on its corners. */
function fromCorners(corners: readonly Drawing[], cell: Size): Drawing[] {
  const [across, down] = [cell.width >> 1, cell.height >> 1];
  return NEIGHBOURHOODS.map((mask) => ({
    mask,
    patches: QUARTERS.flatMap((quarter, index) => {
      const far = QUARTERS[(index + 2) % 4]!;
      const cornerAt = (upright: number, beside: number): number =>
        QUARTERS.find((each) => each.upright === upright && each.beside === beside)!.corner;
      const open =
        (mask & quarter.corner) |
        (mask & quarter.upright && cornerAt(quarter.upright, far.beside)) |
        (mask & quarter.beside && cornerAt(far.upright, quarter.beside));
      const at = {
        x: index < 2 ? across : across - cell.width,
        y: index % 3 ? down : down - cell.height,
      };
      const tile = corners.find((each) => each.mask === open)?.patches ?? [];
      return quarterOf(
        tile.map((patch) => ({ ...patch, at, clip: { x: 0, y: 0, ...cell } })),
        quarter,
        cell,
      );
    }),
  })).filter(({ patches }) => patches.length > 0);
}

export function planOf(
  template: TileTemplate,
  placed: readonly (ProjectAsset | undefined)[],
): SetPlan {
  const sizes = placed.flatMap((asset) => asset?.frames[0] ?? []);
  const width = Math.min(...sizes.map((size) => size.width));
  const cell = { width, height: Math.min(width, ...sizes.map((size) => size.height)) };
  const at = (index: number): Patch[] => (placed[index] ? [patchOf(placed[index], cell)] : []);
  if (template.plain)
    return {
      cell,
      adds: true,
      tiles: placed.map((_, index) => ({ mask: undefined, patches: at(index) })),
    };
  const drawn = [
    ...template.masks.flatMap((mask, index) =>
      mask === undefined ? [] : { mask, patches: at(index) },
    ),
    ...(template.tall ?? []).map(([mask, body, top]) => ({
      mask,
      patches: [...at(body), ...asTop(at(top), cell)],
    })),
  ].filter(({ patches }) => patches.length > 0);
  if (template.dual) return { cell, tiles: fromCorners(drawn, cell) };
  const { gaps, looksToFloor } = template;
  const built =
    gaps === 'nearest' ? [] : missingDrawings(drawn, cell, { mitred: !gaps, looksToFloor });
  return { cell, looksToFloor, bedrock: template.bedrock, tiles: [...drawn, ...built] };
}

/**
 * Makes a terrain set of a block of sliced assets, whose places on their sheet give the grid. It
 * types and tags them by a layout (see `guessTemplates`), and builds the tiles that they lack.
 */
export function makeTerrainSet(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  template: TileTemplate,
  name: SetName,
): MadeSet {
  const placed = fitTemplate(template, assets);
  if (!placed?.some(Boolean)) {
    const { id, columns, rows } = template;
    const grid = sheetGrid(assets);
    const found = grid ? `a block of ${grid.columns}×${grid.rows}` : plural(assets.length, 'tile');
    throw new InputError(
      `the layout ${id} takes a block of ${columns}×${rows} tiles, not ${found}`,
      assets[0]?.frames[0]!.file,
    );
  }
  return putSet(tx, planOf(template, placed), name, assets);
}
