import { neighbourTags } from '../../assets/neighbours';
import { groupBy } from '../../collections';
import { isMatchedType, isTerrainType, terrainFacings } from '../../tagging/gameNames';
import { withKey } from '../../tagging/names';
import type { Settings } from '../../world/settings';
import type { Draft, Guess } from './drafts';
import { edgesOf, isEdgeWord } from './edges';
import { FALLBACK_TYPE } from './names';

const wordSet = (text: string): Set<string> => new Set(text.split(/\s+/));

/** What lies on a floor or hangs on a wall, and is named after it. */
const FIXTURES =
  wordSet(`switch button lever plate spike trap ladder hole pit stair door gate window
  banner flag torch lamp light fountain column pillar grate drain shadow decor deco sign shelf rug`);
/** What tells one variant from another. */
const FINISHES =
  wordSet(`tile sheet spritesheet tileset plain base alt var variant clean old new dark
  pale stone brick wood wooden dirt grass sand snow ice rock metal marble cobble moss mossy crack cracked`);

/** The nine pieces of a block: no side open, each side, and each outer corner. */
const BLOCK = [0, 1, 4, 16, 64, 1 | 4, 4 | 16, 16 | 64, 64 | 1];

function isIn(set: ReadonlySet<string>, text: string): boolean {
  return set.has(text) || set.has(text.replace(/s$/, ''));
}

/** Terrain may be up to two cells high, as a wall with a face is. */
function fitsCell({ frames }: Draft, tileSize: number): boolean {
  return frames.every(
    ({ width, height }) => width <= tileSize && height >= width && height <= 2 * width,
  );
}

function doubtOf(
  { draft, parsed, cutout }: Guess,
  settings: Settings,
  isPack: boolean,
): string | undefined {
  const { type } = draft;
  const isTerrain = isTerrainType(settings, type);
  if (cutout.unasked)
    return 'it is one cell of a sheet. After the import, box its cells and say what they are';
  const words = parsed.rest.filter(({ number, text }) => number === undefined && text.length > 2);
  // In `stone_floor` the last word is the thing; in `floor_switch` too.
  const after = words.filter(({ start }) => start > (parsed.typeWords[0]?.start ?? -1));
  const other = after.find(
    ({ text }) =>
      text !== type &&
      ((isTerrain && isIn(FIXTURES, text)) ||
        (isPack && !isIn(FINISHES, text) && !(isTerrain && isEdgeWord(text)))),
  );
  if (other) return `its name says “${other.text}”`;
  if (isTerrain && !fitsCell(draft, settings.tileSize)) return 'it does not fit a tile';
  const { width, height } = draft.frames[0]!;
  const isStrip = width >= 2 * height && width >= 2 * settings.tileSize;
  return isPack && isStrip ? 'it may be a strip of frames' : undefined;
}

function asPlain(guess: Guess, reason: string): void {
  const { type, tags } = guess.draft;
  const doubt = `Not used as ${type}: ${reason}`;
  guess.draft = {
    ...guess.draft,
    type: FALLBACK_TYPE,
    tags: withKey(tags, 'facing', undefined),
    doubt,
  };
}

/** Part of a set would be drawn where the rest belongs, so only a whole block goes by its edges. */
function placeByEdges(set: readonly Guess[]): void {
  const placed = set.map((guess) => ({ guess, edges: edgesOf(guess.parsed.name) }));
  const masks = new Set(
    placed.map(({ edges }) => (edges?.isClear === false ? -1 : (edges?.mask ?? 0))),
  );
  const isWhole = BLOCK.every((mask) => masks.has(mask)) && !masks.has(-1);
  for (const { guess, edges } of placed) {
    const tags = {
      ...withKey(guess.draft.tags, 'facing', undefined),
      ...neighbourTags(edges?.mask ?? 0),
    };
    if (isWhole) guess.draft = { ...guess.draft, tags };
    else if (edges) asPlain(guess, 'its set lacks some edges or corners');
  }
}

/** The game draws all of its floors from any one `floor`, so a guess that may be wrong stays a plain tile. */
export function settleDoubts(guesses: readonly Guess[], settings: Settings): void {
  const byType = groupBy(guesses, ({ draft }) => draft.type);
  // Among all sorts of files, a word in a name is weaker evidence.
  const isPack = byType.has(FALLBACK_TYPE);
  for (const [type, members] of byType) {
    if (type === FALLBACK_TYPE || !isMatchedType(settings, type)) continue;
    const isCreature = members.some(({ parsed }) => parsed.type !== type);
    if (isCreature) continue;
    const sure = members.filter((guess) => {
      const doubt = doubtOf(guess, settings, isPack);
      if (doubt) asPlain(guess, doubt);
      return !doubt;
    });
    const turns = terrainFacings(settings, type).some((facing) => facing !== undefined);
    if (isTerrainType(settings, type) && !turns && !type.startsWith('stairs'))
      groupBy(sure, ({ draft }) => draft.tags.theme).forEach(placeByEdges);
  }
}
