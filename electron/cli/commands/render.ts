import { inFile } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import type { Rect } from '@shared/math/geometry';
import type { Command } from 'commander';
import { withMark } from '../../images/png';
import { renderFloor } from '../../inspecting/render';
import { withSource, type Source } from '../../inspecting/source';
import { writeOutputs } from '../../outputs/writeOutputs';
import { mapOption, type MapOptions } from './mapOption';
import { parseWhole } from './numbers';
import { printResult, say, UsageError, type OutputOptions } from './output';
import { consentOf, overwriteOption, type OverwriteOptions } from './overwrite';

interface Options extends OutputOptions, MapOptions, OverwriteOptions {
  readonly floor: number;
  readonly output: string;
  readonly region?: Rect;
  readonly tilesOnly?: boolean;
  readonly light: boolean;
}

function parseFloor(text: string): number {
  const z = parseWhole(text);
  if (Number.isNaN(z)) throw new UsageError(`--floor takes a whole number, not "${text}"`);
  return z;
}

function parseRegion(text: string): Rect {
  const numbers = text.split(',').map(parseWhole);
  const [x = 0, y = 0, width = 0, height = 0] = numbers;
  const inRange = numbers.every((value) => Math.abs(value) <= LIMITS.coordinate);
  if (numbers.length === 4 && inRange && width > 0 && height > 0) return { x, y, width, height };
  throw new UsageError(`--region takes X,Y,W,H in whole cells, such as -4,0,17,9, not "${text}"`);
}

async function render(path: string, source: Source, options: Options): Promise<void> {
  const { floor: z, output, region, tilesOnly, light } = options;
  const { area, png, warnings } = await renderFloor(source, { z, region, tilesOnly, light }).catch(
    (error: unknown) => {
      throw inFile(path, error);
    },
  );
  await writeOutputs([{ path: output, data: withMark(png) }], {
    origin: source.origin,
    out: output,
    consent: consentOf(options),
  });
  for (const warning of warnings) say(`warning: ${warning}`);
  say(`Drew floor ${z} to ${output} (${area.width}×${area.height} pixels)`);
  printResult(options, { floor: z, ...area });
}

export function define(command: Command): void {
  command
    .description('draw a floor to a PNG file, cropped to its content')
    .argument('<source>', 'a project folder or a pack')
    .addOption(mapOption('the map that the floor is in'))
    .option('--floor <z>', 'the floor to draw', parseFloor, 0)
    .requiredOption('-o, --output <file>', 'the PNG file to write')
    .option('--region <x,y,w,h>', 'draw these cells alone', parseRegion)
    .option('--tiles-only', 'draw the tile layers alone, on a transparent ground')
    .option('--no-light', 'leave out darkness and lights')
    .addOption(overwriteOption())
    .action((path: string, options: Options) =>
      withSource(path, (source) => render(path, source, options), options.map),
    );
}
