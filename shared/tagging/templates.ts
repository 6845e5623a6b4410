import type { ProjectAsset } from '../assets/asset';
import { normalizeMask } from '../assets/neighbours';
import { fold } from '../words';
import { inReadingOrder, sheetGrid } from './sheet';

/** A usual way to lay out a set of auto-tiles on a sheet. */
export interface TileTemplate {
  /** For `import --layout`. */
  readonly id: string;
  readonly name: string;
  readonly columns: number;
  readonly rows: number;
  /** Row by row: the mask of each tile's open sides, or undefined for a cell that is not one. */
  readonly masks: readonly (number | undefined)[];
  /** Tiles that reach into the cell above: the mask, the cell of the body and that of its top. */
  readonly tall?: readonly (readonly [mask: number, body: number, top: number])[];
  /**
   * What becomes of the neighbourhoods that it lacks. They are built from quarters, with corners
   * made up (by default) or not; or they take the nearest tile.
   */
  readonly gaps?: 'quarters' | 'nearest';
  /** Its edges are drawn towards the floor, so the void counts as more of the terrain. */
  readonly looksToFloor?: boolean;
  /** Behind its edges lies solid ground, not the void. */
  readonly bedrock?: boolean;
  /** Each tile lies on the point where four cells meet, and its mask names the open corners. */
  readonly dual?: boolean;
  /** It takes any number of tiles, which suit any place. */
  readonly plain?: boolean;
  /** It takes a larger block too, of which it uses the corners and the cells next to the first. */
  readonly stretches?: boolean;
  /** In a larger block, how far along its side each side's tile lies, by cell. 1 where absent. */
  readonly along?: Readonly<Record<number, number>>;
  /** Where the set comes as loose files, how the name of each cell's ends. */
  readonly names?: readonly string[];
}

const CORNER_BITS = 0b10101010;

function maskFor(joined: number): number {
  return normalizeMask(~joined);
}

/**
 * Rows are written as blob tile sets are usually numbered: the sum of the sides on which the same
 * terrain goes on, 1 for north and doubling clockwise. `_` is a cell that is not a tile by itself.
 */
function template(id: string, name: string, rows: readonly string[], implied = 0): TileTemplate {
  const masks = rows
    .flatMap((row) => row.split(' '))
    .map((joined) => (joined === '_' ? undefined : maskFor(Number(joined) | implied)));
  return { id, name, columns: masks.length / rows.length, rows: rows.length, masks };
}

/** A set with no inner corners, whose numbers name edges alone. */
function edgeTemplate(id: string, name: string, rows: readonly string[]): TileTemplate {
  return { ...template(id, name, rows, CORNER_BITS), gaps: 'nearest' };
}

/** Its numbers name corners alone. */
function dualTemplate(id: string, name: string, rows: readonly string[]): TileTemplate {
  return { ...template(id, name, rows, ~CORNER_BITS), dual: true };
}

function tall(...tiles: [joined: number, body: number, top: number][]): TileTemplate['tall'] {
  return tiles.map(([joined, body, top]) => [maskFor(joined), body, top]);
}

/** Of those with one shape, the more common comes first. */
export const TILE_TEMPLATES: readonly TileTemplate[] = [
  template('3x3', '9 tiles, block', ['28 124 112', '31 255 241', '7 199 193']),
  template('3x3-inner-right', 'Block, inner corners right', [
    '28 124 112 247 223',
    '31 255 241 253 127',
    '7 199 193 _ _',
  ]),
  template('3x3-inner-left', 'Block, inner corners left', [
    '247 223 28 124 112',
    '253 127 31 255 241',
    '_ _ 7 199 193',
  ]),
  template('3x3-inner-below', 'Block, inner corners below', [
    '28 124 112',
    '31 255 241',
    '7 199 193',
    '247 223 _',
    '253 127 _',
  ]),
  template('3x3-ring', 'Block and ring', [
    '28 124 112 247 199 223',
    '31 255 241 241 _ 31',
    '7 199 193 253 124 127',
  ]),
  template('lpc', 'LPC terrain', [
    '0 247 223',
    '0 253 127',
    '28 124 112',
    '31 255 241',
    '7 199 193',
    '255 255 255',
  ]),
  template('rpg-maker', 'RPG Maker ground', ['_ 85', '28 112', '7 193']),
  { ...template('rpg-maker-wall', 'RPG Maker wall', ['28 112', '7 193']), gaps: 'quarters' },
  template('rpg-maker-xp', 'RPG Maker XP', ['_ _ 85', '28 124 112', '31 255 241', '7 199 193']),
  {
    ...template('room', 'Walls round a room', ['247 199 223', '241 _ 31', '253 124 127']),
    looksToFloor: true,
    stretches: true,
  },
  {
    ...template('room-face', 'Room with a face, and corners', [
      '_ _ _ 28 112',
      '241 _ 31 _ _',
      '253 124 127 _ _',
    ]),
    tall: tall([247, 5, 0], [199, 6, 1], [223, 7, 2], [7, 6, 8], [193, 6, 9]),
    bedrock: true,
    looksToFloor: true,
  },
  {
    ...template('face', 'Face under its top', ['_ _ _', '31 255 241']),
    tall: tall([28, 3, 0], [124, 4, 1], [112, 5, 2]),
    gaps: 'quarters',
  },
  template('godot', '47 tiles, Godot', [
    '16 20 84 80 213 92 116 87 28 125 124 112',
    '17 21 85 81 29 127 253 113 31 119 _ 245',
    '1 5 69 65 23 223 247 209 95 255 221 241',
    '0 4 68 64 117 71 197 93 7 199 215 193',
  ]),
  template('gamemaker', '47 tiles, GameMaker', [
    '_ 255 127 253 125 247 119 245',
    '117 223 95 221 93 215 87 213',
    '85 31 29 23 21 124 116 92',
    '84 241 209 113 81 199 71 197',
    '69 17 68 28 20 112 80 193',
    '65 7 5 16 4 1 64 0',
  ]),
  template('wang-blob', '47 tiles, Wang blob', [
    '0 4 92 124 116 80 0',
    '16 20 87 223 241 21 64',
    '29 117 85 71 221 125 112',
    '31 253 113 28 127 247 209',
    '23 199 213 95 255 245 81',
    '5 84 93 119 215 193 17',
    '0 1 7 197 69 68 65',
  ]),
  template('packed-blob', '47 tiles, packed blob', [
    '20 68 92 112 28 124 116 80',
    '21 84 87 221 127 255 241 17',
    '29 117 85 95 247 215 209 1',
    '23 213 81 31 253 125 113 16',
    '5 69 93 119 223 255 245 65',
    '0 4 71 193 7 199 197 64',
  ]),
  edgeTemplate('16-strip', '16 tiles, strip first', [
    '16 20 84 80',
    '17 21 85 81',
    '1 5 69 65',
    '0 4 68 64',
  ]),
  edgeTemplate('16-block', '16 tiles, block first', [
    '20 84 80 16',
    '21 85 81 17',
    '5 69 65 1',
    '4 68 64 0',
  ]),
  edgeTemplate('16-nesw', '16 tiles, bits N E S W', [
    '0 1 4 5',
    '16 17 20 21',
    '64 65 68 69',
    '80 81 84 85',
  ]),
  edgeTemplate('16-nwes', '16 tiles, bits N W E S', [
    '0 1 64 65',
    '4 5 68 69',
    '16 17 80 81',
    '20 21 84 85',
  ]),
  dualTemplate('dual-grid', 'Corners, dual grid', [
    '32 10 168 40',
    '136 42 170 162',
    '2 130 138 160',
    '_ 8 34 128',
  ]),
  dualTemplate('corner-bits', 'Corners, bits NE SE SW NW', [
    '_ 2 8 10',
    '32 34 40 42',
    '128 130 136 138',
    '160 162 168 170',
  ]),
  {
    ...template('thin-face', 'Thin walls with a face', [
      '_ _ _ _',
      '241 31 _ _',
      '253 127 _ _',
      '_ _ _ _',
    ]),
    tall: tall([247, 4, 0], [223, 5, 1], [28, 6, 2], [112, 7, 3], [7, 14, 10], [193, 15, 11]),
    names: [
      'side_top_left side_top_right corner_top_left corner_top_right',
      'side_mid_left side_mid_right corner_left corner_right',
      'side_front_left side_front_right corner_bottom_left corner_bottom_right',
      '_ _ corner_front_left corner_front_right',
    ].flatMap((row) => row.split(' ')),
    looksToFloor: true,
  },
  { ...template('plain', 'Variants, with no edges', ['255']), plain: true },
];

/** The cells that a template takes art from. */
export function usedCells({ masks, tall = [] }: TileTemplate): number[] {
  const parts = new Set(tall.flatMap(([, body, top]) => [body, top]));
  return [...masks.keys()].filter((index) => masks[index] !== undefined || parts.has(index));
}

/** The asset for each of a template's cells, if every one that it uses is there by name. */
export function fitByName<A extends { readonly name: string }>(
  template: TileTemplate,
  assets: readonly A[],
): (A | undefined)[] | undefined {
  const placed = template.names?.map((end) =>
    assets.find(({ name }) => `_${fold(name).replace(/\W+/g, '_')}`.endsWith(`_${end}`)),
  );
  return placed && usedCells(template).every((index) => placed[index]) ? placed : undefined;
}

/**
 * The asset for each of a template's cells: by its place where the assets cover a block of that
 * shape on one sheet, or else in reading order where their number is right. Undefined otherwise.
 */
export function fitTemplate(
  template: TileTemplate,
  assets: readonly ProjectAsset[],
): (ProjectAsset | undefined)[] | undefined {
  const { columns, rows, masks, plain, stretches } = template;
  if (assets.length === 0 || assets.some(({ frames }) => frames[0]!.pieces)) return undefined;
  if (plain) return [...assets];
  const named = fitByName(template, assets);
  if (named) return named;
  if (assets.length > masks.length && !stretches) return undefined;
  const used = usedCells(template);
  const each = (
    assetAt: (index: number) => ProjectAsset | undefined,
  ): (ProjectAsset | undefined)[] =>
    masks.map((_, index) => (used.includes(index) ? assetAt(index) : undefined));
  const grid = sheetGrid(assets);
  const holds = (held: number, wanted: number): boolean =>
    stretches ? held >= wanted : held === wanted;
  if (grid && holds(grid.columns, columns) && holds(grid.rows, rows)) {
    const placed = new Map(grid.cells.map((cell) => [`${cell.column},${cell.row}`, cell.asset]));
    return each((index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      const lineOf = (at: number, count: number, held: number): number =>
        at === count - 1 ? held - 1 : at && (template.along?.[index] ?? at);
      return placed.get(`${lineOf(column, columns, grid.columns)},${lineOf(row, rows, grid.rows)}`);
    });
  }
  const queue = inReadingOrder(assets);
  if (queue.length === masks.length) return each((index) => queue[index]);
  return queue.length === used.length ? each(() => queue.shift()) : undefined;
}

/** The layouts that a block could follow, the likeliest first. The last is always `plain`. */
export function guessTemplates(assets: readonly ProjectAsset[]): TileTemplate[] {
  const grid = sheetGrid(assets);
  const doubt = (template: TileTemplate): number => {
    if (template.plain) return Number.MAX_SAFE_INTEGER;
    if (fitByName(template, assets)) return -1;
    const placed = fitTemplate(template, assets)!;
    const lacking = usedCells(template).filter((index) => !placed[index]).length;
    const sameShape = grid?.columns === template.columns && grid.rows === template.rows;
    return lacking + (sameShape ? 0 : template.stretches ? 100 : 200);
  };
  return TILE_TEMPLATES.filter((each) => fitTemplate(each, assets)).sort(
    (a, b) => doubt(a) - doubt(b),
  );
}
