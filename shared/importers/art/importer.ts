import { checkTextSize } from '../../formats/text';
import { parseAseprite } from '../../image/aseprite/parse';
import { IMAGE_EXTENSIONS, sniffImage } from '../../image/format';
import { filesOf } from '../../importing/follow';
import type { Choices, Importer, ImportFile, ImportHost } from '../../importing/importer';
import { sampleOf } from '../../importing/sample';
import { drawHeroAs } from '../../tagging/characters';
import { addDrafts } from './addDrafts';
import { asepriteTimeline, sliceCutouts, timelineCutouts } from './animations';
import { wholeFrame, withColorKey, type ArtSource } from './cutout';
import { draftAssets, type Draft } from './drafts';
import { sliceSource, type Slicing } from './slicing';

export interface ArtChoices extends Choices {
  readonly type?: string;
  readonly slicing?: Slicing;
  readonly colorKey?: string;
  /** Takes the slices of an Aseprite file, where it has any, in place of its animations. */
  readonly slices?: boolean;
  /** What the user has approved, in place of the guesses. */
  readonly drafts?: readonly Draft[];
  /** The drafts' one type replaces the hero's parts. */
  readonly asHero?: boolean;
}

function readImage(file: ImportFile, host: ImportHost, { slicing }: ArtChoices): ArtSource {
  const { path, stem: name, folder, bytes } = file;
  // Decoding it all is the only way to know that a file is sound.
  const images = host.pages(path);
  const { width, height } = images[0]!;
  const timeline =
    sniffImage(bytes) === 'aseprite'
      ? asepriteTimeline(path, parseAseprite(bytes))
      : { frames: [wholeFrame(path, { width, height })], tags: [], slices: [] };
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
  };
  return slicing ? { ...source, cutouts: sliceSource(source, images, slicing) } : source;
}

function isSheetJson(text: string): boolean {
  return /^\s*[{[]/.test(text) && /"frames"\s*:\s*[{[]/.test(text) && /"frame"\s*:/.test(text);
}

/** Images, and the JSON that cuts them. Types and tags are guessed over all the files at once. */
export const artImporter: Importer<readonly ArtSource[], never, ArtChoices> = {
  name: 'art',
  extensions: [...IMAGE_EXTENSIONS, 'json'],
  searchesFolders: true,
  recognises: (bytes) => sniffImage(bytes) !== undefined || isSheetJson(sampleOf(bytes)),
  checkSize({ path, size, ends }) {
    if (!sniffImage(ends)) checkTextSize(size, path);
  },

  async read(file, host, choices) {
    if (sniffImage(file.bytes)) return { content: [readImage(file, host, choices)] };
    return { content: (await import('./sheetJson')).readSheetJson(file, host) };
  },
  join: (contents) => contents.flat(),
  images: (sources, { drafts }) => (drafts ? filesOf(drafts) : sources.map(({ file }) => file)),
  apply(sources, { tx, paths, choices }) {
    const { type, colorKey, drafts, asHero } = choices;
    const chosen = sources.map(({ folder, cutouts, slices }) => ({
      folder,
      cutouts: withColorKey(choices.slices && slices.length > 0 ? slices : cutouts, colorKey),
    }));
    const assets = addDrafts(tx, drafts ?? draftAssets(chosen, tx.project.settings, type), paths);
    if (asHero) drawHeroAs(tx, assets[0]!.type);
    return { assets, floors: [], leftOut: [] };
  },
};
