import type { ProjectAsset } from '../../assets/asset';
import { MOST_WEIGHT } from '../../assets/sets';
import { Transaction } from '../../document/transaction';
import { inNaturalOrder } from '../../tagging/search';
import { fitByName, TILE_TEMPLATES, type TileTemplate } from '../../tagging/templates';
import { makeTerrainSet, setWeight } from '../../tagging/terrainSet';
import type { Settings } from '../../world/settings';
import { Terrain, terrainTable } from '../../world/terrain';
import type { Draft } from './drafts';
import { FALLBACK_TYPE } from './names';

/** What the review offers to make of a pack of loose files, besides assets. */
export interface Finishes {
  /** Makes a wall set of the files that are named as a layout's pieces. */
  readonly namedWalls?: boolean;
  /** Draws the floor mostly with its first tile. A pack's others tend to be cracked or stained. */
  readonly quietFloor?: boolean;
}

type Named = Pick<Draft, 'name' | 'type' | 'tags'>;

const LEAST_VARIANTS = 4;

export function namedWallsIn<A extends Named>(
  art: readonly A[],
): { layout: TileTemplate; pieces: A[] } | undefined {
  const loose = art.filter(({ type }) => type === FALLBACK_TYPE);
  const layout = TILE_TEMPLATES.find((each) => fitByName(each, loose));
  return (
    layout && { layout, pieces: fitByName(layout, loose)!.filter((piece) => piece !== undefined) }
  );
}

/** The floor's tiles, where there are many and nothing tells them apart. */
export function floorVariantsIn<A extends Named>(art: readonly A[], settings: Settings): A[] {
  const { type } = terrainTable(settings).at(Terrain.Floor);
  const variants = art.filter((each) => each.type === type && Object.keys(each.tags).length === 0);
  return variants.length >= LEAST_VARIANTS ? variants : [];
}

export function finishTerrain(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  { namedWalls, quietFloor }: Finishes,
): void {
  const { settings } = tx.project;
  const walls = namedWalls && namedWallsIn(assets);
  const { type } = terrainTable(settings).at(Terrain.Wall);
  if (walls && type) makeTerrainSet(tx, walls.pieces, walls.layout, { type });
  const [first, ...others] = quietFloor ? inNaturalOrder(floorVariantsIn(assets, settings)) : [];
  if (!first) return;
  setWeight(tx, [first.id], MOST_WEIGHT);
  setWeight(
    tx,
    others.map(({ id }) => id),
    Math.ceil(200 / others.length) / 100,
  );
}
