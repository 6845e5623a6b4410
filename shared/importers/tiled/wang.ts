import { normalizeMask, SIDES } from '../../assets/neighbours';
import { getOrCreate, groupBy } from '../../collections';
import { GID_MASK } from '../../formats/tiled/gid';
import type { WangColor } from '../../formats/tiled/model';
import { assetName } from '../../importing/assetName';
import type { Node } from '../../importing/node';
import { asValue } from '../../tagging/names';
import { Catalog } from './catalog';
import { attempt, COLOR, type ReadContext } from './context';
import type { Tileset } from './tileset';

/** A tile's colours, clockwise from the top as `SIDES` are. 0 is none. */
type WangId = readonly number[];

interface WangSet {
  readonly name: string;
  readonly colors: readonly Node[];
  readonly tiles: readonly (readonly [id: number, wang: WangId])[];
}

const MOST_COLORS = 255;

/** TMX has commas where JSON has a list. */
function numbersIn(value: unknown): number[] {
  const items: unknown[] = Array.isArray(value)
    ? value
    : typeof value === 'string'
      ? value.split(',')
      : [];
  return items.map((item) =>
    typeof item === 'number' ? item : typeof item === 'string' ? parseInt(item, 10) : NaN,
  );
}

/** Before Tiled 1.5 a tileset had one set of corners, counted from 0: top left, top right, and those below. */
function oldTerrains({ node, details, name }: Tileset): WangSet {
  const tiles = [...details].flatMap(([id, tile]) => {
    const [nw = 0, ne = 0, sw = 0, se = 0] = numbersIn(tile.get('terrain')).map(
      (index) => index + 1 || 0,
    );
    return tile.has('terrain') ? [[id, [0, ne, 0, se, 0, sw, 0, nw]] as const] : [];
  });
  return { name, colors: node.list('terrains'), tiles };
}

function setsOf(tileset: Tileset, { leftOut, types }: ReadContext): WangSet[] {
  const label = `tileset "${tileset.name}"`;
  const sets = tileset.node.list('wangsets').map((set): WangSet => {
    const colors = set.list('colors').slice(0, MOST_COLORS);
    if (colors.length === 0 && set.list('wangtiles').length > 0)
      leftOut.add('Wang sets from before Tiled 1.5', label);
    if ([set, ...colors].some((each) => types.withClass(each).size > 0))
      leftOut.add('the properties of terrain sets', label);
    if (colors.some((color) => color.number('probability', 1) !== 1))
      leftOut.add("the probabilities of terrain sets' colours", label);
    const tiles = set
      .list('wangtiles')
      .map((tile) => [tile.whole('tileid', 0, GID_MASK), numbersIn(tile.get('wangid'))] as const);
    return { name: set.text('name'), colors, tiles: tiles.filter(([, wang]) => wang.length === 8) };
  });
  return [...sets, oldTerrains(tileset)].filter(({ colors }) => colors.length > 0);
}

/** The sides that are open where a tile is a cell of a colour. In a set of corners, an edge goes by those at its ends. */
function maskOf(wang: WangId, color: number, hasEdges: boolean, hasCorners: boolean): number {
  const joins = (side: number): boolean => {
    if (side % 2 === 1) return !hasCorners || wang[side] === color;
    return hasEdges
      ? wang[side] === color
      : wang[side + 1] === color || wang[(side + 7) % 8] === color;
  };
  return normalizeMask(
    SIDES.reduce((mask, _, side) => (joins(side) ? mask : mask | (1 << side)), 0),
  );
}

/** A colour's own tiles, and those where it meets the one other colour that it is most drawn against. */
function tilesOf({ tiles }: WangSet, color: number, places: readonly number[]): WangSet['tiles'] {
  const byOthers = groupBy(
    tiles.filter(([, wang]) => wang.includes(color)),
    ([, wang]) =>
      [...new Set(places.map((side) => wang[side]))].filter((each) => each !== color).join(),
  );
  const shapes = (group: WangSet['tiles']): number =>
    new Set(group.map(([, wang]) => wang.join())).size;
  const [edged = []] = [...byOthers]
    .flatMap(([others, group]) => (/^\d+$/.test(others) ? [group] : []))
    .sort((a, b) => shapes(b) - shapes(a));
  return [...(byOthers.get('') ?? []), ...edged];
}

/** A tileset's terrain sets, and by tile id the sources of the colours that fill half of it or more. */
export function readWangSets(
  tileset: Tileset,
  catalog: Catalog,
  context: ReadContext,
): { colors: WangColor[]; sources: Map<number, string[]> } {
  const sources = new Map<number, string[]>();
  const sets = setsOf(tileset, context);
  const colors = sets.flatMap((set) => {
    const [hasEdges, hasCorners] = [0, 1].map((odd) =>
      set.tiles.some(([, wang]) => wang.some((each, side) => each > 0 && side % 2 === odd)),
    );
    const places = [...SIDES.keys()].filter((side) => (side % 2 === 0 ? hasEdges : hasCorners));
    return set.colors.map((node, index): WangColor => {
      const color = index + 1;
      const name = assetName(
        node.text('name') || (index > 0 ? `${set.name} ${color}` : set.name),
        `terrain ${color}`,
      );
      for (const [id, wang] of set.tiles) {
        const share = places.filter((side) => wang[side] === color).length / places.length;
        if (share >= 0.5) getOrCreate(sources, id, () => []).push(`terrain:${name}`);
      }
      const tiles: { tile: number; mask: number }[] = [];
      for (const [id, wang] of tilesOf(set, color, places))
        attempt(context.leftOut, 'unused tiles that cannot be read', () =>
          tiles.push({
            tile: catalog.indexOf({ tileset, id }),
            mask: maskOf(wang, color, hasEdges!, hasCorners!),
          }),
        );
      const theme = asValue(
        assetName(sets.length > 1 ? `${tileset.name} ${set.name}` : tileset.name, 'imported'),
      );
      const digits = COLOR.exec(node.text('color'))?.[2];
      return {
        name,
        theme,
        color: digits && `#${digits.toLowerCase()}`,
        isCorners: !hasEdges,
        tiles,
      };
    });
  });
  return { colors: colors.filter(({ tiles }) => tiles.length > 0), sources };
}
