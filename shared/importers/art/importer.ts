import { checkTextSize, parseJson } from '../../formats/text';
import { partNames } from '../../image/aseprite/composite';
import { parseAseprite } from '../../image/aseprite/parse';
import { IMAGE_EXTENSIONS, sniffImage } from '../../image/format';
import { filesOf } from '../../importing/follow';
import type { Choices, Importer, ImportFile, ImportHost } from '../../importing/importer';
import { sampleOf } from '../../importing/sample';
import type { Point } from '../../math/geometry';
import { recutSlices, shifted } from '../../tagging/slices';
import { faultsOfTypes } from '../../tagging/gaps';
import type { TileTemplate } from '../../tagging/templates';
import { addDrafts, addFigures } from './addDrafts';
import { addSets } from './addSets';
import { asepriteTimeline, layerCutouts, sliceCutouts, timelineCutouts } from './animations';
import type { Side } from './creatures';
import { wholeFrame, withColorKey, type ArtSource, type Cutout } from './cutout';
import { draftAssets, type Draft } from './drafts';
import { finishTerrain, type Finishes } from './finish';
import { spriteVocabulary } from './names';
import { obviousSheet, sliceSource, type Slicing } from './slicing';
import { takesOver } from './takeover';
import { replaceFile } from './versions';

export interface ArtChoices extends Choices, Finishes {
  readonly type?: string;
  readonly slicing?: Slicing;
  readonly colorKey?: string;
  /** Takes the slices of an Aseprite file, where it has any, in place of its animations. */
  readonly slices?: boolean;
  /** Makes each layer of an Aseprite file a part of one character. */
  readonly layers?: boolean;
  readonly side?: Side;
  /** Looks for the grid of each image, for the review to offer. */
  readonly findsSheets?: boolean;
  /** The project's file that each of these sources is a new version of. */
  readonly replaces?: ReadonlyMap<string, string>;
  /** How far the art has moved in those of them that have gained room on the left or the top. */
  readonly drifts?: ReadonlyMap<string, Point>;
  /** Becomes the project's. */
  readonly tileSize?: number;
  /** Makes terrain sets of the tiles. */
  readonly layout?: TileTemplate;
  readonly theme?: string;
  /** What the user has approved, in place of the guesses. */
  readonly drafts?: readonly Draft[];
  /** The drafts' types replace the hero's parts. */
  readonly asHero?: boolean;
}

function readImage(
  file: ImportFile,
  host: ImportHost,
  { slicing, findsSheets }: ArtChoices,
): ArtSource {
  const { path, stem: name, folder, bytes, tileSize } = file;
  // Decoding it all is the only way to know that a file is sound.
  const images = host.pages(path);
  const { width, height } = images[0]!;
  const sprite = sniffImage(bytes) === 'aseprite' ? parseAseprite(bytes) : undefined;
  const frames = images.map(({ duration }, page) => ({
    ...wholeFrame(path, { width, height }),
    ...(page > 0 && { page }),
    ...(duration && images.length > 1 && { duration }),
  }));
  const timeline = sprite ? asepriteTimeline(path, sprite) : { frames, tags: [], slices: [] };
  const isLone = timeline.frames.length === 1 && timeline.tags.length === 0;
  const source: ArtSource = {
    file: path,
    name,
    folder: folder.split('/').at(-1)!,
    width,
    height,
    cutouts: timelineCutouts(name, timeline).map((each) => (isLone ? { ...each, folder } : each)),
    slices: sliceCutouts(name, timeline),
    pages: timeline.frames,
    layers: sprite && layerCutouts(name, timeline, partNames(sprite)),
  };
  if (slicing) return { ...source, cutouts: sliceSource(source, images, slicing, tileSize) };
  return findsSheets && isLone
    ? { ...source, sheet: obviousSheet(source, images[0]!, tileSize) }
    : source;
}

function isSheetJson(text: string): boolean {
  return /^\s*[{[]/.test(text) && /"frames"\s*:\s*[{[]/.test(text) && /"frame"\s*:/.test(text);
}

const isLibGdx = (text: string): boolean =>
  /^[ \t]*(xy|bounds) ?: *\d+ *,/m.test(text) && /^\s*[^\s{<]/.test(text);
const isSparrow = (text: string): boolean => /<TextureAtlas[\s>]/.test(text);

async function readSources(file: ImportFile, host: ImportHost): Promise<ArtSource[]> {
  const { readAtlas, parseSheetJson } = await import('./sheetJson');
  const sample = sampleOf(file.bytes);
  if (isSheetJson(sample))
    return readAtlas(file, host, (text, path) => parseSheetJson(parseJson(text, path)));
  const { parseLibGdx, parseSparrow } = await import('./textAtlases');
  return readAtlas(file, host, isSparrow(sample) ? parseSparrow : parseLibGdx);
}

/** What a source offers, by the artist's choice of slices or layers where it has any. */
export function chosenCutouts(
  source: ArtSource,
  { slices, layers }: ArtChoices,
): readonly Cutout[] {
  if (slices && source.slices.length > 0) return source.slices;
  return layers && source.layers?.length ? source.layers : source.cutouts;
}

/** Images, and the atlases that cut them. Types and tags are guessed over all the files at once. */
export const artImporter: Importer<readonly ArtSource[], never, ArtChoices> = {
  name: 'art',
  extensions: [...IMAGE_EXTENSIONS, 'json', 'atlas', 'xml'],
  searchesFolders: true,
  recognises: ({ ends, text }) =>
    Boolean(sniffImage(ends)) || [isSheetJson, isLibGdx, isSparrow].some((test) => test(text)),
  checkSize({ path, size, ends }) {
    if (!sniffImage(ends)) checkTextSize(size, path);
  },

  async read(file, host, choices) {
    if (sniffImage(file.bytes)) return { content: [readImage(file, host, choices)] };
    return { content: await readSources(file, host) };
  },
  // Each file of an atlas brings all the others.
  join: (contents) =>
    [
      ...new Map(contents.map((sources) => [sources[0]?.atlas ?? sources, sources])).values(),
    ].flat(),
  images: (sources, { drafts, replaces }) =>
    drafts
      ? new Set([...filesOf(drafts), ...(replaces?.keys() ?? [])])
      : sources.map(({ file }) => file),
  apply(sources, { tx, paths, choices }) {
    const { type, colorKey, side, asHero, replaces, tileSize } = choices;
    if (tileSize) tx.updateSettings({ tileSize });
    for (const source of sources) {
      const older = replaces?.get(source.file);
      const drift = choices.drifts?.get(source.file);
      if (older && drift)
        recutSlices(tx, [...tx.project.assets.values()], older, (rect) => shifted(rect, drift));
      if (older) replaceFile(tx, older, source, paths.get(source.file)!);
    }
    const chosen = sources.map((source) => ({
      folder: source.folder,
      cutouts: withColorKey(chosenCutouts(source, choices), colorKey),
    }));
    const drafts = choices.drafts ?? draftAssets(chosen, spriteVocabulary(tx.project), type, side);
    if (choices.layout) {
      const assets = addSets(tx, drafts, paths, choices.layout, choices);
      return { assets, floors: [], leftOut: [] };
    }
    const assets = addDrafts(tx, drafts, paths);
    addFigures(tx, drafts, assets, asHero);
    finishTerrain(tx, assets, choices);
    const doubts = choices.drafts
      ? []
      : drafts.flatMap(({ doubt }, at) => (doubt ? `${assets[at]!.name}: ${doubt}` : []));
    const taken = [...new Set(assets.map((asset) => asset.type))].filter((each) =>
      takesOver(tx.project.settings, each),
    );
    const changes =
      type === undefined ? taken.map((each) => `the game now draws ${each} with new art`) : [];
    const types = new Set(assets.map((asset) => asset.type));
    const gaps = faultsOfTypes(tx.project, types).map(({ message }) => message);
    return {
      assets,
      floors: [],
      leftOut: [],
      notes: [...doubts, ...changes, ...(choices.drafts ? [] : gaps)],
    };
  },
};
