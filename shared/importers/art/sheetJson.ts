import * as z from 'zod/mini';
import type { SourceFrame } from '../../assets/asset';
import { isRecord } from '../../collections';
import { InputError } from '../../errors';
import { faultOf } from '../../formats/project/json';
import { checkTextSize, decodeText } from '../../formats/text';
import { DIRECTIONS } from '../../image/aseprite/model';
import { checkImageSize } from '../../image/image';
import type { ImportFile, ImportHost } from '../../importing/importer';
import type { Rect, Size } from '../../math/geometry';
import { asepriteCutouts } from './asepriteSheet';
import { wholeFrame, type ArtSource, type Cutout } from './cutout';
import { checkFrameCount } from './pieces';

const whole = z.int().check(z.gte(0));
const point = z.object({ x: z.number(), y: z.number() });
const corner = { x: z.int(), y: z.int() };
const box = z.object({ ...corner, w: whole, h: whole });

const sheetFrame = z.object({
  filename: z._default(z.string(), ''),
  frame: box,
  rotated: z.optional(z.union([z.boolean(), z.literal('anticlockwise')])),
  spriteSourceSize: z.optional(z.partial(box, { w: true, h: true })),
  sourceSize: z.optional(z.object({ w: whole, h: whole })),
  duration: z.optional(z.number().check(z.gte(0))),
  pivot: z.optional(point),
  anchor: z.optional(point),
});
type SheetFrame = z.infer<typeof sheetFrame>;

/** The hash form is the array form with each frame's name as its key. */
function asList(frames: unknown): unknown {
  if (!isRecord(frames)) return frames;
  return Object.entries(frames).map(([filename, frame]) =>
    isRecord(frame) ? { ...frame, filename } : frame,
  );
}

const frameTag = z.object({
  name: z.string(),
  from: whole,
  to: whole,
  direction: z.catch(z.enum(DIRECTIONS), 'forward'),
  repeat: z.catch(z.pipe(z.coerce.number(), whole), 0),
});
const sliceKey = z.object({
  frame: whole,
  bounds: z.pipe(box, z.transform(rectOf)),
  pivot: z.optional(point),
});

const sheetSchema = z.object({
  frames: z.pipe(z.transform(asList), z.array(sheetFrame).check(z.minLength(1))),
  animations: z.optional(z.record(z.string(), z.array(z.string()).check(z.minLength(1)))),
  meta: z._default(
    z.object({
      image: z.catch(z.optional(z.string()), undefined),
      related_multi_packs: z.optional(z.array(z.string())),
      frameTags: z.optional(z.array(frameTag)),
      slices: z.optional(z.array(z.object({ name: z.string(), keys: z.array(sliceKey) }))),
    }),
    {},
  ),
});

/** The JSON that Aseprite and TexturePacker write beside a sheet. */
export type SheetJson = z.infer<typeof sheetSchema>;

function rectOf({ x, y, w, h }: z.infer<typeof box>): Rect {
  return { x, y, width: w, height: h };
}

/** TexturePacker's Phaser form holds a list of sheets; the other forms are one. */
export function parseSheetJson(json: unknown): SheetJson[] {
  const textures: unknown[] | undefined =
    isRecord(json) && Array.isArray(json.textures) ? json.textures : undefined;
  const sheets = textures?.map((page) => (isRecord(page) ? { ...page, meta: page } : page));
  return (sheets ?? [json]).map((sheet) => {
    if (!isRecord(sheet) || !sheet.frames) {
      throw new InputError('this JSON is not a sprite sheet: it lists no frames');
    }
    const { data } = sheetSchema.safeParse(sheet);
    if (data) return data;
    throw new InputError(`this is not a sprite sheet (${faultOf(sheetSchema, sheet)})`);
  });
}

/** Aseprite's Inner Padding makes a frame's rectangle larger than its picture, evenly all round. */
function withoutPadding({ frame, spriteSourceSize: kept }: SheetFrame): SheetFrame['frame'] {
  const { w = frame.w, h = frame.h } = kept ?? {};
  const padding = (frame.w - w) / 2;
  const isPadded = padding > 0 && Number.isInteger(padding) && frame.h - h === 2 * padding;
  return isPadded ? { x: frame.x + padding, y: frame.y + padding, w, h } : frame;
}

function frameOf(entry: SheetFrame, file: string, image: Size): SourceFrame {
  const { rotated, duration } = entry;
  const area = withoutPadding(entry);
  // A rotated frame is listed at its upright size.
  const rect = rectOf(rotated ? { ...area, w: area.h, h: area.w } : area);
  const spare = [image.width - rect.x - rect.width, image.height - rect.y - rect.height];
  if (Math.min(rect.x, rect.y, ...spare) < 0) {
    const size = `${image.width}×${image.height}`;
    throw new InputError(`the frame "${entry.filename}" lies outside the ${size} image`);
  }
  const { w: width, h: height } = entry.sourceSize ?? area;
  checkImageSize(width, height);
  const frame = { ...wholeFrame(file, { width, height }), ...(duration ? { duration } : {}) };
  const anchor = entry.pivot ?? entry.anchor;
  if (anchor) frame.pivot = { x: anchor.x * width, y: anchor.y * height };
  // A frame trimmed to nothing keeps its size and its place: its one pixel falls outside it.
  if (area.w * area.h === 0) {
    return { ...frame, rect: { x: 0, y: 0, width: 1, height: 1 }, inset: { x: width, y: height } };
  }
  const inset = { x: entry.spriteSourceSize?.x ?? 0, y: entry.spriteSourceSize?.y ?? 0 };
  const trimmed = inset.x !== 0 || inset.y !== 0 || area.w !== width || area.h !== height;
  return { ...frame, rect, ...(rotated && { rotated }), ...(trimmed && { inset }) };
}

function withoutExtension(filename: string): string {
  return filename.replace(/\.[a-z]{3,8}$/i, '');
}

type FramesByName = ReadonlyMap<string, SourceFrame>;

function packerCutouts(
  sheet: SheetJson,
  name: string,
  frames: readonly SourceFrame[],
  all: FramesByName,
  animated: ReadonlySet<string>,
): Cutout[] {
  const animations = Object.entries(sheet.animations ?? {}).map(([animation, members]) => ({
    name: animation.replace(/[\\/]/g, '_'),
    frames: members.map((member) => {
      const frame = all.get(member);
      if (frame) return frame;
      throw new InputError(`the animation "${animation}" lists "${member}", which is not a frame`);
    }),
  }));
  const loose = sheet.frames.flatMap(({ filename }, index) => {
    const folders = withoutExtension(filename).split(/[\\/]/);
    const cutout = { name: folders.pop() || name, folder: [name, ...folders].join('/') };
    return animated.has(filename) ? [] : [{ ...cutout, frames: [frames[index]!] }];
  });
  return [...loose, ...animations];
}

export interface SheetPage {
  readonly sheet: SheetJson;
  readonly file: string;
  readonly image: Size;
}

/** The cutouts of each page of one atlas. An animation may run over several. */
export function sheetCutouts(name: string, pages: readonly SheetPage[]): Cutout[][] {
  const entries = pages.flatMap(({ sheet }) => sheet.frames);
  checkFrameCount(entries.length);
  const cut = pages.map(({ sheet, file, image }) =>
    sheet.frames.map((entry) => frameOf(entry, file, image)),
  );
  const all = new Map(cut.flat().map((frame, at) => [entries[at]!.filename, frame]));
  const animated = new Set(
    pages.flatMap(({ sheet }) => Object.values(sheet.animations ?? {}).flat()),
  );
  return pages.map(({ sheet }, at) => {
    const frames = cut[at]!;
    const { frameTags, slices = [] } = sheet.meta;
    if (!frameTags && sheet.frames.every(({ duration }) => duration === undefined))
      return packerCutouts(sheet, name, frames, all, animated);
    const names = sheet.frames.map(({ filename }) => withoutExtension(filename));
    return asepriteCutouts(name, names, { frames, tags: frameTags ?? [], slices });
  });
}

/** `meta.image` is often absent, or a path on another computer, so the JSON's folder comes next. */
function findImage(
  host: ImportHost,
  { path, stem }: Pick<ImportFile, 'path' | 'stem'>,
  stated = '',
): string {
  const beside = [stated.replace(/^.*[\\/]/s, ''), `${stem}.png`, `${stem}.bmp`, stem];
  const isAbsolute = /^([a-z]:)?[\\/]/i.test(stated);
  for (const name of isAbsolute ? [...beside, stated] : [stated, ...beside]) {
    try {
      return host.locate(name, path);
    } catch {
      continue;
    }
  }
  const tried = [...new Set([stated, `${stem}.png`])].filter(Boolean).join(' or ');
  throw new InputError(`the sheet's image is missing: there is no ${tried} beside it`);
}

/** `parse` gives a file's pages. Those of the files that it names as its other pages come too. */
export function readAtlas(
  first: ImportFile,
  host: ImportHost,
  parse: (text: string, path: string) => SheetJson[],
): ArtSource[] {
  const pages: SheetPage[] = [];
  const paths = new Set([first.path]);
  for (const path of paths) {
    const bytes = host.read(path, () => undefined);
    checkTextSize(bytes.length, path);
    const stem = path.replace(/^.*[\\/]|\.[^.\\/]*$/gs, '');
    for (const sheet of parse(decodeText(bytes, path), path)) {
      const file = findImage(host, { path, stem }, sheet.meta.image);
      const { width, height } = host.pages(file)[0]!;
      pages.push({ sheet, file, image: { width, height } });
      for (const other of sheet.meta.related_multi_packs ?? []) paths.add(host.locate(other, path));
    }
  }
  const name = first.stem.replace(paths.size > 1 ? /-\d+$/ : /\.png$/i, '');
  const folder = first.folder.split('/').at(-1)!;
  const atlas = [...paths].sort()[0];
  return sheetCutouts(name, pages).map((cutouts, at) => {
    const { file, image } = pages[at]!;
    return { file, name, folder, ...image, cutouts, slices: [], pages: [], atlas };
  });
}
