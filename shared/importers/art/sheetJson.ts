import * as z from 'zod';
import type { SourceFrame } from '../../assets/asset';
import { isRecord, groupBy } from '../../collections';
import { InputError } from '../../errors';
import { decodeText, parseJson } from '../../formats/text';
import { DIRECTIONS } from '../../image/aseprite/model';
import { checkImageSize } from '../../image/image';
import type { ImportFile, ImportHost } from '../../importing/importer';
import type { Rect, Size } from '../../math/geometry';
import { timelineCutouts } from './animations';
import { wholeFrame, type ArtSource, type Cutout } from './cutout';
import { checkFrameCount } from './pieces';

const whole = z.number().int().nonnegative();
const point = z.object({ x: z.number(), y: z.number() });
const corner = { x: z.number().int(), y: z.number().int() };
const box = z.object({ ...corner, w: whole, h: whole });

const sheetFrame = z.object({
  filename: z.string().default(''),
  frame: box,
  rotated: z.boolean().optional(),
  spriteSourceSize: z.object(corner).optional(),
  sourceSize: z.object({ w: whole, h: whole }).optional(),
  duration: z.number().nonnegative().optional(),
  pivot: point.optional(),
  anchor: point.optional(),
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
  direction: z.enum(DIRECTIONS).catch('forward'),
});
const sliceKey = z.object({ frame: whole, bounds: box.transform(rectOf), pivot: point.optional() });

const sheetSchema = z.object({
  frames: z.preprocess(asList, z.array(sheetFrame).min(1)),
  animations: z.record(z.string(), z.array(z.string()).min(1)).optional(),
  meta: z
    .object({
      image: z.string().optional().catch(undefined),
      frameTags: z.array(frameTag).optional(),
      slices: z.array(z.object({ name: z.string(), keys: z.array(sliceKey) })).optional(),
    })
    .default({}),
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
    const { data, error } = sheetSchema.safeParse(sheet);
    if (data) return data;
    const { path, message } = error.issues[0]!;
    throw new InputError(
      `this is not a sprite sheet (${path.join('.') || 'the file'}: ${message})`,
    );
  });
}

function frameOf(entry: SheetFrame, file: string, image: Size): SourceFrame {
  const { frame: area, rotated, duration } = entry;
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
  const inset = entry.spriteSourceSize ?? { x: 0, y: 0 };
  const trimmed = inset.x !== 0 || inset.y !== 0 || area.w !== width || area.h !== height;
  return { ...frame, rect, ...(rotated && { rotated }), ...(trimmed && { inset }) };
}

function withoutExtension(filename: string): string {
  return filename.replace(/\.[a-z]{3,8}$/i, '');
}

function asepriteCutouts(sheet: SheetJson, name: string, frames: readonly SourceFrame[]): Cutout[] {
  const { frameTags: tags = [], slices = [] } = sheet.meta;
  // With no tags, only the frames' names tell apart the sprites or layers that share a sheet.
  const sprites = groupBy(frames.keys(), (index) =>
    withoutExtension(sheet.frames[index]!.filename).replace(/[\s_-]*\d+$/, ''),
  );
  if (tags.length > 0 || sprites.size === 1) return timelineCutouts(name, { frames, tags, slices });
  return [...sprites].map(([sprite, indices]) => ({
    name: sprite || name,
    frames: indices.map((index) => frames[index]!),
  }));
}

function packerCutouts(sheet: SheetJson, name: string, frames: readonly SourceFrame[]): Cutout[] {
  const byName = new Map(sheet.frames.map(({ filename }, index) => [filename, frames[index]!]));
  const animations = Object.entries(sheet.animations ?? {}).map(([animation, members]) => ({
    name: animation.replace(/[\\/]/g, '_'),
    frames: members.map((member) => {
      const frame = byName.get(member);
      if (frame) return frame;
      throw new InputError(`the animation "${animation}" lists "${member}", which is not a frame`);
    }),
  }));
  const animated = new Set(animations.flatMap((cutout) => cutout.frames));
  const loose = sheet.frames.flatMap(({ filename }, index) => {
    const folders = withoutExtension(filename).split(/[\\/]/);
    const cutout = { name: folders.pop() || name, folder: [name, ...folders].join('/') };
    return animated.has(frames[index]!) ? [] : [{ ...cutout, frames: [frames[index]!] }];
  });
  return [...loose, ...animations];
}

export function sheetCutouts(sheet: SheetJson, name: string, file: string, image: Size): Cutout[] {
  checkFrameCount(sheet.frames.length);
  const frames = sheet.frames.map((entry) => frameOf(entry, file, image));
  const timed = sheet.meta.frameTags || sheet.frames.some((entry) => entry.duration !== undefined);
  return timed ? asepriteCutouts(sheet, name, frames) : packerCutouts(sheet, name, frames);
}

/** `meta.image` is often absent, or a path on another computer, so the JSON's folder comes next. */
function findImage(host: ImportHost, { path, stem }: ImportFile, stated = ''): string {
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

export function readSheetJson(json: ImportFile, host: ImportHost): ArtSource[] {
  const name = json.stem.replace(/\.png$/i, '');
  const folder = json.folder.split('/').at(-1)!;
  return parseSheetJson(parseJson(decodeText(json.bytes, json.path), json.path)).map((sheet) => {
    const file = findImage(host, json, sheet.meta.image);
    const { width, height } = host.pages(file)[0]!;
    const cutouts = sheetCutouts(sheet, name, file, { width, height });
    return { file, name, folder, width, height, cutouts, slices: [], pages: [] };
  });
}
