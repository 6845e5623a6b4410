import { tiledImporter } from '@shared/importers/tiled/importer';
import { readMap } from '@shared/importers/tiled/map';
import type { Choices } from '@shared/importing/importer';
import { readFileSync } from 'node:fs';
import { DiskHost } from '../electron/importing/host';
import { applyPlan } from '../electron/importing/importPaths';

/** Reads and applies one map in memory, and throws what the route would report. */
export function importTiledMap(
  target: Parameters<typeof applyPlan>[0],
  path: string,
  choices: Choices = {},
) {
  const file = { path, origin: path, bytes: readFileSync(path) };
  const host = new DiskHost(file);
  const { content, parts } = readMap(file, host);
  const images = new Map(
    Array.from(tiledImporter.images(content, choices), (image) => [
      image,
      { path: image, folders: [], bytes: host.images.get(image)!.bytes },
    ]),
  );
  const plan = { importer: tiledImporter.name, file: path, content, parts, images };
  const applied = applyPlan(target, plan, choices);
  return { ...applied, floor: applied.floors[0]! };
}
