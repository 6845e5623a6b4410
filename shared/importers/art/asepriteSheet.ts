import type { SourceFrame } from '../../assets/asset';
import { groupBy } from '../../collections';
import type { FrameTag } from '../../image/aseprite/model';
import { tagCutout, timelineCutouts, withSlicePivots, type Timeline } from './animations';
import type { Cutout } from './cutout';

/** What a frame's name says in Aseprite's `{title} ({layer}) #{tag} {frame}`, or in `{title}_{tag}_{frame}`. */
interface Label {
  readonly title: string;
  readonly layer?: string;
  readonly tag?: FrameTag;
  readonly number?: number;
  readonly frame: SourceFrame;
}

function labelOf(name: string, frame: SourceFrame, tags: readonly FrameTag[]): Label {
  const digits = /(?<!\d)\d+$/.exec(name)?.[0];
  const bare = name
    .slice(0, name.length - (digits?.length ?? 0))
    .replace(/(?<![\s_-])[\s_-]+$/, '');
  const tagOf = (text: string): FrameTag | undefined =>
    tags
      .filter(
        (tag) =>
          text.endsWith(tag.name) &&
          /^[\s#_/-]?$/.test(text.slice(-tag.name.length - 1, -tag.name.length)),
      )
      .sort((a, b) => b.name.length - a.name.length)[0];
  const whole = tagOf(name);
  // A tag may itself end in a number, but one that is only a number names no frame.
  const [stem, tag] =
    whole && name.includes(`#${whole.name}`) ? [name, whole] : [bare, tagOf(bare)];
  const rest = stem
    .slice(0, stem.length - (tag?.name.length ?? 0))
    .replace(/(?<![\s#_/-])[\s#_/-]+$/, '');
  const [, title = rest, layer] = /^([^(]*) \((.+)\)$/.exec(rest) ?? [];
  return { title, layer, tag, frame, number: digits === undefined ? undefined : Number(digits) };
}

/** The tags of one sprite after another. Each sprite's are in order, so a step back begins the next. */
function tagsBySprite(tags: readonly FrameTag[], sprites: number): FrameTag[][] {
  if (sprites === 1) return [[...tags]];
  const splits = [0, 1].map((strictness) => {
    let sprite = 0;
    const owner = (at: number): number =>
      at > 0 && tags[at]!.from + strictness <= tags[at - 1]!.from ? ++sprite : sprite;
    return [...groupBy(tags.keys(), owner).values()].map((run) => run.map((at) => tags[at]!));
  });
  return splits.find(({ length }) => length === sprites) ?? [];
}

/** A name's number is the frame's own, unless the names count from 1 or do not count at all. */
function numbersOf(labels: readonly Label[], tags: readonly FrameTag[]): number[] {
  const numbers = labels.map(({ number }) => number ?? NaN);
  const rises = numbers.every((number, at) => number > (numbers[at - 1] ?? -1));
  const hasGaps = numbers.at(-1)! - numbers[0]! >= numbers.length;
  const isShort = tags.some(({ to }) => to >= numbers.length);
  return rises && (hasGaps || isShort) ? numbers : [...labels.keys()];
}

function spriteCutouts(
  name: string,
  labels: readonly Label[],
  rest: Omit<Timeline, 'frames'>,
): Cutout[] {
  const frames = labels.map(({ frame }) => frame);
  if (!labels.some(({ tag }) => tag))
    return timelineCutouts(name, { ...rest, frames, numbers: numbersOf(labels, rest.tags) });
  return Array.from(
    groupBy(labels, ({ tag }) => tag),
    ([tag, members]) => {
      const numbers = members.map((_, at) => (tag?.from ?? 0) + at);
      const run = withSlicePivots({ ...rest, frames: members.map(({ frame }) => frame), numbers });
      return tag ? tagCutout(name, tag, run) : { name, frames: run };
    },
  );
}

/** With Split Grid, every cell is listed as its whole sprite, trimmed to lie outside itself. */
function gridCutouts(name: string, frames: readonly SourceFrame[]): Cutout[] {
  const cells = groupBy(frames, ({ inset, width, height }) =>
    String([Math.floor((inset?.x ?? 0) / width), Math.floor((inset?.y ?? 0) / height)]),
  );
  return Array.from(cells.values(), (run, index) => ({
    name: `${name}_${index}`,
    guessFrom: name,
    frames: run.map((frame) => {
      const { inset, width, height } = frame;
      return inset ? { ...frame, inset: { x: inset.x % width, y: inset.y % height } } : frame;
    }),
  }));
}

function isGridCell({ inset, width, height }: SourceFrame): boolean {
  // A frame that was trimmed to nothing lies outside itself too, in this one place.
  if (!inset || (inset.x === width && inset.y === height)) return false;
  return inset.x >= width || inset.y >= height;
}

/** A tag counts the frames of its own sprite, so only the frames' names tell where it is in a sheet. */
export function asepriteCutouts(
  name: string,
  frameNames: readonly string[],
  timeline: Timeline,
): Cutout[] {
  const { frames, tags, slices } = timeline;
  if (frames.some(isGridCell)) return gridCutouts(name, frames);
  const labels = frames.map((frame, at) => labelOf(frameNames[at]!, frame, tags));
  const titles = [...new Set(labels.map(({ title }) => title))];
  const groups = [...groupBy(labels, ({ title, layer }) => `${title}\0${layer}`).values()];
  const longest = groups.reduce(
    (most, group) => Math.max(most, (group.at(-1)!.number ?? 0) + 1, group.length),
    0,
  );
  const spansGroups =
    tags.some(({ to }) => to >= longest) && tags.every(({ to }) => to < frames.length);
  // Other programs write this form too, with any names, and with tags that do count the sheet's frames.
  if (titles.length > 1 && spansGroups) return timelineCutouts(name, timeline);
  const owned = tagsBySprite(tags, titles.length);
  return groups.flatMap((group) => {
    const { title, layer } = group[0]!;
    const sprite = (titles.length > 1 && title) || name;
    const own = {
      tags: owned[titles.indexOf(title)] ?? [],
      slices: titles.length > 1 ? [] : slices,
    };
    if (layer === undefined || groups.length === titles.length)
      return spriteCutouts(sprite, group, own);
    const part = { character: sprite, layer };
    return spriteCutouts(`${sprite}_${layer}`, group, own).map((cutout) => ({ ...cutout, part }));
  });
}
