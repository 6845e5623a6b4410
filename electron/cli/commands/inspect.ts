import { assetKind, isSprite, type Asset } from '@shared/assets/asset';
import { groupBy } from '@shared/collections';
import { InputError } from '@shared/errors';
import type { Rect } from '@shared/math/geometry';
import { withSortedKeys } from '@shared/pack/stored';
import { gridBounds } from '@shared/world/chunk';
import { TERRAIN } from '@shared/world/floor';
import { entitiesOf, type WorldSource } from '@shared/world/source';
import type { Command } from 'commander';
import { withSource, type Source } from '../../inspecting/source';
import type { MapOptions } from './mapOption';
import { printResult, say, type OutputOptions } from './output';
import { consentOf, overwriteOption, type OverwriteOptions } from './overwrite';

interface Options extends OutputOptions, MapOptions, OverwriteOptions {
  readonly extract?: string;
}

interface FloorReport {
  readonly z: number;
  readonly name: string;
  /** Of the terrain, in cells. */
  readonly bounds: Rect | null;
  readonly layers: readonly string[];
  readonly entities: number;
}

interface MapReport {
  readonly name: string;
  readonly floors: readonly FloorReport[];
}

async function floorReports(world: WorldSource): Promise<FloorReport[]> {
  await Promise.all([world.loadEntities(), ...world.floors.map(({ z }) => world.load(z))]);
  const entities = groupBy(entitiesOf(world), ({ z }) => z);
  return world.floors.map(({ z, name, layers }) => ({
    z,
    name,
    bounds: gridBounds(world.grid(z, TERRAIN)) ?? null,
    layers: layers.map((layer) => layer.name),
    entities: entities.get(z)?.length ?? 0,
  }));
}

function assetReport(asset: Asset): object {
  const { id, name, type, tags, frames, starter = false, once } = asset;
  const kind = assetKind(asset);
  return {
    ...{ id, name, kind, type, tags: withSortedKeys(tags), starter, once },
    ...(kind !== 'sprite' && { [kind]: withSortedKeys({ ...asset[kind], file: undefined }) }),
    frames: frames.map(({ width, height, pivot: { x, y }, duration, hitboxes, points }) => ({
      width,
      height,
      pivot: { x, y },
      duration,
      hitboxes,
      points,
    })),
  };
}

function floorLine({ z, name, bounds, layers, entities }: FloorReport): string {
  const size = bounds
    ? `${bounds.width}×${bounds.height} cells at (${bounds.x}, ${bounds.y})`
    : 'no terrain';
  return `floor ${z}${name && ` (${name})`}: ${size}, tile layers: ${layers.length}, entities: ${entities}`;
}

function mapLines({ name, floors }: MapReport): string[] {
  return [`map ${name}:`, ...floors.map((floor) => `  ${floorLine(floor)}`)];
}

function assetLine(asset: Asset): string {
  const { name, tags, frames } = asset;
  const size = isSprite(asset) ? `${frames[0]!.width}×${frames[0]!.height}` : assetKind(asset);
  const values = Object.entries(withSortedKeys(tags)).map(([tag, value]) => `${tag}=${value}`);
  return [
    `  ${name} `,
    size,
    ...(frames.length > 1 ? [`${frames.length} frames`] : []),
    ...values,
  ].join(' ');
}

async function extract(source: Source, dir: string, options: Options): Promise<void> {
  const { extractSprites } = await import('../../inspecting/extract');
  const { writeOutputs } = await import('../../outputs/writeOutputs');
  const { files, failures, count } = await extractSprites(source, dir);
  await writeOutputs(files, { origin: source.origin, out: dir, consent: consentOf(options) });
  for (const failure of failures) say(`error: ${failure}`);
  if (failures.length > 0) throw new InputError('some assets could not be extracted', dir);
  say(`Extracted ${count} assets to ${dir}`);
}

async function inspect(source: Source, options: Options): Promise<void> {
  const { name, tileSize, types, tags } = source.world.settings;
  const assets = source.world.library.all;
  await source.verify();
  const maps: MapReport[] = [];
  for (const map of source.world.maps)
    maps.push({ name: map.name, floors: await floorReports(source.world.inMap(map.id)) });
  const chosen = maps.find((map) => map.name === source.world.map.name)!;
  if (options.extract !== undefined) await extract(source, options.extract, options);
  const json = {
    name,
    tileSize,
    types,
    tags: withSortedKeys(tags),
    assets: assets.map(assetReport),
    floors: chosen.floors,
    maps,
  };
  printResult(options, json, () => [
    `${name}: ${tileSize} px tiles, ${assets.length} assets`,
    ...(maps.length > 1 && options.map === undefined
      ? maps.flatMap(mapLines)
      : chosen.floors.map(floorLine)),
    ...[...groupBy(assets, ({ type }) => type)].flatMap(([type, ofType]) => [
      `${type}:`,
      ...ofType.map(assetLine),
    ]),
  ]);
}

export function define(command: Command): void {
  command
    .description('list the assets, maps and floors of a project or a pack')
    .argument('<source>', 'a project folder or a pack')
    .option('--map <name>', 'list the floors of this map alone')
    .option('--extract <dir>', 'write each frame, untrimmed, and each sound, as DIR/TYPE/NAME.EXT')
    .addOption(overwriteOption())
    .action((path: string, options: Options) =>
      withSource(path, (source) => inspect(source, options), options.map),
    );
}
