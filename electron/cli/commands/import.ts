import type { ProjectAsset } from '@shared/assets/asset';
import { InputError } from '@shared/errors';
import type { Side } from '@shared/importers/art/creatures';
import type { Grouping } from '@shared/importers/art/pieces';
import type { Slicing } from '@shared/importers/art/slicing';
import { LIMITS } from '@shared/limits';
import type { Size } from '@shared/math/geometry';
import type { Progress } from '@shared/progress';
import { checkName } from '@shared/tagging/names';
import { TILE_TEMPLATES, type TileTemplate } from '@shared/tagging/templates';
import { formatTags } from '@shared/tagging/values';
import { plural } from '@shared/words';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { importPaths, type ImportReport } from '../../importing/importPaths';
import { mapOption, type MapOptions } from './mapOption';
import { wholeNumber } from './numbers';
import { printResult, say, UsageError, type OutputOptions } from './output';

interface Options extends OutputOptions, MapOptions {
  readonly type?: string;
  readonly grid?: Size | 'auto';
  readonly layers?: boolean;
  readonly side?: Side;
  readonly margin?: number;
  readonly spacing?: number;
  readonly islands?: boolean;
  readonly animate?: Grouping;
  readonly slices?: boolean;
  readonly colorKey?: string;
  readonly layout?: TileTemplate;
  readonly theme?: string;
  readonly floor?: number;
  readonly walls?: string[];
  readonly wallsProperty?: string[];
  readonly terrain?: Map<string, string>;
  readonly guessTerrain?: boolean;
  readonly kind?: Map<string, string>;
  readonly skipStrays?: boolean;
  readonly addStart?: boolean;
  readonly lookIn?: string[];
}

function cellSize(text: string): Size | 'auto' {
  if (text === 'auto') return text;
  const [, width, height = width] = /^(\d+)(?:\s*[x\u00d7]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  if (!width || !height)
    throw new InvalidArgumentError('Give a size in pixels, such as 16x16, or auto.');
  const side = wholeNumber(1, LIMITS.imageSide);
  return { width: side(width), height: side(height) };
}

function repeated(text: string, before: string[] = []): string[] {
  return [...before, text];
}

function pairs(text: string, before = new Map<string, string>()): Map<string, string> {
  const [, from, to] = /^(.*)=([^=]+)$/s.exec(text) ?? [];
  if (from === undefined) throw new InvalidArgumentError('Give two names with = between them.');
  return before.set(from, to!);
}

function color(text: string): string {
  const digits = /^#?([0-9a-f]{6})$/i.exec(text.trim())?.[1];
  if (!digits) throw new InvalidArgumentError('Give six hex digits, such as ff00ff.');
  return `#${digits.toLowerCase()}`;
}

function layoutNamed(name: string): TileTemplate {
  const layout = TILE_TEMPLATES.find(({ id }) => id === name);
  if (layout) return layout;
  throw new InvalidArgumentError(
    `The layouts are ${TILE_TEMPLATES.map(({ id }) => id).join(', ')}.`,
  );
}

function slicingOf({
  grid,
  margin,
  spacing,
  islands,
  animate,
  colorKey,
}: Options): Slicing | undefined {
  if (typeof grid !== 'object' && (margin ?? spacing) !== undefined) {
    throw new UsageError('--margin and --spacing need --grid with a size');
  }
  if (!grid && !islands) {
    if (animate) throw new UsageError('--animate needs --grid or --islands');
    return undefined;
  }
  const gaps = { margin: margin ?? 0, spacing: spacing ?? 0 };
  return {
    grid: grid === 'auto' ? grid : grid && { ...grid, ...gaps },
    grouping: animate ?? 'cells',
    colorKey,
  };
}

function showProgress({ message, done, total }: Progress): void {
  if (process.stderr.isTTY)
    process.stderr.write(done < total ? `${message}: ${done} of ${total}\r` : '\x1b[K');
}

function describe({ name, type, tags, frames }: ProjectAsset): string {
  const length = frames.length > 1 && `(${frames.length} frames)`;
  return [`${type}/${name}`, formatTags(tags), length].filter(Boolean).join('  ');
}

function report(options: Options, { applied, problems, passedOver, replaced }: ImportReport): void {
  const leftOut = applied.flatMap(({ file, leftOut }) =>
    leftOut.map((message) => ({ file, message })),
  );
  for (const { file, message } of problems) say(`error: ${file}: ${message}`);
  if (problems.some(({ missing }) => missing))
    say('note: --look-in names a folder to find missing files in');
  for (const { file, message } of leftOut) say(`left out: ${file}: ${message}`);
  for (const line of replaced) say(`replaced: ${line}`);
  for (const note of applied.flatMap(({ notes = [] }) => notes)) say(`note: ${note}`);
  if (passedOver.length > 0) say(`Passed over ${plural(passedOver.length, 'other file')}.`);
  const assets = applied
    .flatMap((each) => each.assets)
    .map(({ id, name, type, tags, frames, sound }) => {
      return { id, name, type, tags, frames: frames.length, file: (sound ?? frames[0])!.file };
    });
  const floors = [...new Set(applied.flatMap((each) => each.floors))];
  printResult(options, { assets, floors, problems, leftOut, replaced, passedOver }, () => [
    // The tiles that a map brings are too many to list.
    ...applied.flatMap(({ importer, assets, floors }) =>
      floors.length > 0 && assets.length > 0
        ? `${plural(assets.length, 'asset')} from ${importer}`
        : assets.map(describe),
    ),
    ...floors.map((z) => `floor ${z}`),
  ]);
}

async function run(dir: string, paths: string[], options: Options): Promise<void> {
  if (options.type !== undefined) checkName('type', options.type, []);
  if (options.theme !== undefined && !options.layout)
    throw new UsageError('--theme needs --layout');
  const slicing = slicingOf(options);
  const properties = options.wallsProperty?.map((name) => `property:${name}`);
  const walls = properties ? [...(options.walls ?? []), ...properties] : options.walls;
  const choices = { ...options, slicing, walls, kinds: options.kind };
  const result = await importPaths(dir, paths, { ...choices, onProgress: showProgress });
  report(options, result);
  if (result.problems.length > 0) process.exitCode = 1;
  else if (result.applied.length === 0) {
    throw new InputError('there is no new art to import here', paths.join(', '));
  }
}

export function define(command: Command): void {
  const pixels = wholeNumber(0, LIMITS.imageSide);
  command
    .description(
      'bring in images, sounds, folders, sheets, text maps, Tiled maps and LDtk projects',
    )
    .argument('<project>', 'a project folder')
    .argument('<files...>', 'files and folders')
    .option(
      '--type <type>',
      'the type of the new assets (default: guessed from each name, or tile)',
    )
    .option(
      '--grid <WxH>',
      'slice each image into cells of this size, or by a guess with auto',
      cellSize,
    )
    .option('--margin <pixels>', 'the space before the first cell', pixels)
    .option('--spacing <pixels>', 'the space between cells', pixels)
    .addOption(new Option('--islands', 'slice each image into islands of pixels').conflicts('grid'))
    .addOption(
      new Option('--animate <lines>', 'make each column or row of slices one animation').choices([
        'columns',
        'rows',
      ]),
    )
    .addOption(
      new Option('--slices', 'make an asset of each slice of an Aseprite file').conflicts([
        'grid',
        'islands',
      ]),
    )
    .addOption(
      new Option(
        '--layers',
        'make each layer of an Aseprite file a part of one character',
      ).conflicts(['grid', 'islands', 'slices']),
    )
    .addOption(
      new Option(
        '--side <way>',
        'the way that side-view creatures are drawn; each is mirrored for the other',
      ).choices(['right', 'left', 'none']),
    )
    .option(
      '--layout <name>',
      'make a terrain set of the tiles, which lie as in 3x3, for one',
      layoutNamed,
    )
    .option('--theme <name>', 'the theme of that set (default: one that its type lacks)')
    .option('--color-key <rrggbb>', 'a colour to make transparent', color)
    .addOption(mapOption('the map that floors go to, which is added if it is new'))
    .option('--floor <z>', 'the floor that a map goes to', wholeNumber(-LIMITS.floor, LIMITS.floor))
    .option('--walls <layer>', 'a layer of a map that is walls; may be repeated', repeated)
    .option(
      '--walls-property <name>',
      'tiles with this property are walls; may be repeated',
      repeated,
    )
    .option('--terrain <source=name>', 'the terrain that a layer or other source gives', pairs)
    .option('--guess-terrain', 'take the walls and other terrain that the editor would propose')
    .option('--kind <class=kind>', 'the kind that objects of a class become', pairs)
    .option('--learn', "learn auto-tiling from an LDtk project's tiles, in place of its rules")
    .option('--add-start', 'give a map with no hero start one')
    .option('--skip-strays', 'leave out, and mark, cells whose tile is in no tileset')
    .option('--look-in <folder>', 'where to look for files that have moved', repeated)
    .action(run);
}
