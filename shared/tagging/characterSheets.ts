// The usual character sheets, and the guess at how a block of sprites makes a figure.
import type { ProjectAsset } from '../assets/asset';
import { cropImage, pixelsOf, visibleBounds, type Image } from '../image/image';
import { FACING_DOWN } from '../math/angle';
import { orderOf, ordersFor } from './orders';
import { sheetGrid } from './sheet';
import { cyclesOf, places, readingsOf, type Cycles, type Reading, type Spread } from './spread';

interface CharacterSheet {
  readonly label: string;
  readonly fits: (columns: number, rows: number) => boolean;
  readonly facings: readonly number[];
  /** The rows that the first direction's sprites come from. The next direction's lie one below. */
  readonly rows: readonly (readonly [row: number, count: number])[];
  readonly cycles: Cycles;
}

const [RPG_MAKER, LPC] = [
  [270, 180, 0, 90],
  [90, 180, 270, 0],
];

const SHEETS: readonly CharacterSheet[] = [
  {
    label: 'RPG Maker',
    fits: (columns, rows) => columns === 3 && rows === 4,
    facings: RPG_MAKER,
    rows: [[0, 3]],
    cycles: { walk: [0, 1, 2, 1], idle: [1] },
  },
  {
    label: 'RPG Maker XP',
    fits: (columns, rows) => columns === 4 && rows === 4,
    facings: RPG_MAKER,
    rows: [[0, 4]],
    cycles: cyclesOf(0, 4),
  },
  {
    label: 'LPC walk',
    fits: (columns, rows) => columns === 9 && rows === 4,
    facings: LPC,
    rows: [[0, 9]],
    cycles: cyclesOf(1, 8),
  },
  {
    label: 'LPC, whole sheet',
    fits: (columns, rows) => columns === 13 && rows >= 20,
    facings: LPC,
    rows: [
      [8, 9],
      [12, 6],
    ],
    cycles: { ...cyclesOf(1, 8), attack: places(9, 6) },
  },
  {
    label: '4 standing, 4 walking',
    fits: (columns, rows) => columns >= 8 && rows === 1,
    facings: [0],
    rows: [[0, 8]],
    cycles: cyclesOf(4, 4),
  },
];

/** The usual sheets that have the shape of this block. Each one's order bears its name. */
export function presetsFor(assets: readonly ProjectAsset[]): Spread[] {
  const grid = sheetGrid(assets);
  return SHEETS.filter(({ fits }) => grid && fits(grid.columns, grid.rows)).flatMap(
    ({ label, facings, rows, cycles }) => {
      const groups = facings.map((_, direction) =>
        rows.flatMap(([start, count]) =>
          grid!.cells
            .filter(({ row, column }) => row === start + direction && column < count)
            .map(({ asset }) => asset),
        ),
      );
      const wanted = rows.reduce((sum, [, count]) => sum + count, 0);
      if (groups.some(({ length }) => length < wanted)) return [];
      return { reading: { label, groups }, order: { ...orderOf(facings), label }, cycles };
    },
  );
}

/** How far to the right of a sprite's middle its red, green and blue lie. A mirror image has the opposite. */
type Lean = readonly number[];

function leanOf({ width, data }: Image): Lean {
  const opaque = places(0, data.length / 4).filter((at) => data[at * 4 + 3]! > 0);
  const mean = (value: (at: number) => number): number =>
    opaque.reduce((sum, at) => sum + value(at), 0) / (opaque.length || 1);
  const middle = mean((at) => at % width);
  return [0, 1, 2].map((channel) =>
    Math.round(mean((at) => data[at * 4 + channel]! * ((at % width) - middle)) * 10),
  );
}

/** As a share of the strongest lean in the block. */
const CLEAR_OPPOSITION = 0.1;

const dot = (a: Lean, b: Lean): number => a.reduce((sum, value, at) => sum + value * b[at]!, 0);

/** Whether nine pixels in ten have their like on the other side, as in a figure seen from the front. */
function isSymmetrical(image: Image): boolean {
  const bounds = visibleBounds(image);
  if (!bounds) return false;
  const pixels = pixelsOf(cropImage(image, bounds));
  const opposite = (at: number): number => pixels[at + bounds.width - 1 - 2 * (at % bounds.width)]!;
  return pixels.filter((pixel, at) => pixel !== opposite(at)).length < pixels.length / 10;
}

/** Sprites that nothing has posed yet are the frames of a walk. */
export function defaultCycles({ groups }: Reading): Cycles | undefined {
  const most = Math.max(...groups.map(({ length }) => length));
  const isLoose = groups
    .flat()
    .every(({ frames, tags }) => frames.length === 1 && tags.state === undefined);
  // Two legs make an even walk, so these hold other poses after it.
  const walking = groups.length > 1 && (most === 5 || most === 7) ? 4 : most;
  return most > 1 && isLoose ? cyclesOf(0, walking) : undefined;
}

/** The likeliest way to make a figure of a block: the one in which left and right mirror each other best. */
export function guessSpread(
  assets: readonly ProjectAsset[],
  imageOf: (asset: ProjectAsset) => Image,
): Spread | undefined {
  const readings = readingsOf(assets);
  if (readings.length === 0) return undefined;
  const leans = new Map(assets.map((asset) => [asset, leanOf(imageOf(asset))]));
  const strongest = Math.max(1, ...Array.from(leans.values(), (lean) => dot(lean, lean)));
  const meanLean = (group: readonly ProjectAsset[]): Lean =>
    [0, 1, 2].map(
      (at) => group.reduce((sum, asset) => sum + leans.get(asset)![at]!, 0) / group.length,
    );
  const opposition = ({ reading: { groups }, order: { facings } }: Spread): number => {
    const [left, right] = [180, 0].map((facing) => groups[facings.indexOf(facing)]);
    return left && right ? -dot(meanLean(left), meanLean(right)) / strongest : 0;
  };
  const spreadsOf = (reading: Reading): Spread[] =>
    ordersFor(reading.groups.length).map((order) => ({
      reading,
      order,
      cycles: defaultCycles(reading),
    }));

  const presets = presetsFor(assets);
  const all = [
    ...presets,
    ...readings.filter(({ groups }) => [4, 8].includes(groups.length)).flatMap(spreadsOf),
  ];
  const best = Math.max(0, ...all.map(opposition));
  // Near ties go to the commoner sheet.
  if (best > CLEAR_OPPOSITION) return all.find((each) => opposition(each) > best * 0.8);
  const { columns = 1, rows = 1 } = sheetGrid(assets) ?? {};
  const isStrip = Math.min(columns, rows) === 1 && ![3, 5].includes(assets.length);
  const whole = readings.find(({ groups }) => groups.length === 1)!;
  if (!presets[0] && isStrip && isSymmetrical(imageOf(assets[0]!)))
    return { reading: whole, order: orderOf([FACING_DOWN]), cycles: defaultCycles(whole) };
  return presets[0] ?? spreadsOf(isStrip ? whole : readings[0]!)[0];
}
