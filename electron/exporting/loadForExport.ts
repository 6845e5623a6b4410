import type { Stats } from 'node:fs';
import { resolve } from 'node:path';
import type { ProjectAsset } from '@shared/assets/asset';
import { Project } from '@shared/document/project';
import { SETTINGS_FILE } from '@shared/formats/project/layout';
import type { Settings } from '@shared/world/settings';
import { loadProject, type LoadedProject } from '../storage/load';
import { touchedFiles, type Scan } from '../storage/scan';
import { cacheKey, ExportCache, isSettled } from './core/cache';

/** Fewer records than this are read as soon as the cache is. */
const LEAST_ASSETS = 200;

interface Records {
  readonly version: number;
  readonly settings: Settings;
  readonly assets: readonly ProjectAsset[];
  readonly files: readonly [
    name: string,
    size: number,
    mtime: number,
    ctime: number,
    ino: number,
  ][];
}

function recordFiles(scan: Scan): Scan {
  return new Map(
    [...scan].filter(([file]) => file === SETTINGS_FILE || file.startsWith('assets/')),
  );
}

function recordsOf({ version, project, scan }: LoadedProject): Records {
  const files = [...recordFiles(scan)].map(([file, { stats }]): Records['files'][number] => [
    file,
    stats.size,
    stats.mtimeMs,
    stats.ctimeMs,
    stats.ino,
  ]);
  return { version, settings: project.settings, assets: [...project.assets.values()], files };
}

function readingOf({ version, settings, assets, files }: Records): LoadedProject {
  const project = new Project(settings);
  for (const asset of assets) project.writeRecord('assets', asset.id, asset);
  const scan = new Map(
    files.map(([path, size, mtimeMs, ctimeMs, ino]) => [
      path,
      { path, stats: { size, mtimeMs, ctimeMs, ino } as Stats },
    ]),
  );
  return { version, project, scan, damaged: [] };
}

/** Records depend on each other, as when two want one name, so the cached ones serve all or none. */
async function loadUnchanged(dir: string, records: Records): Promise<LoadedProject | undefined> {
  const earlier = readingOf(records);
  const loaded = await loadProject(dir, earlier);
  return touchedFiles(earlier.scan, recordFiles(loaded.scan)).length === 0 ? loaded : undefined;
}

/** Loads a project. Where images or floors alone have changed, its asset records come from the cache. */
export async function loadForExport(dir: string): Promise<LoadedProject> {
  const cache = new ExportCache();
  const key = cacheKey('records', resolve(dir));
  const cached = await cache.getJson<Records>(key);
  const reused = cached && (await loadUnchanged(dir, cached));
  if (reused) return reused;
  const began = Date.now();
  const loaded = await loadProject(dir);
  if (loaded.damaged.length > 0 || loaded.project.assets.size < LEAST_ASSETS) return loaded;
  const records = recordsOf(loaded);
  if (records.files.every(([, , , changed]) => isSettled(changed, began))) {
    cache.setJson(key, records);
    await cache.close();
  }
  return loaded;
}
