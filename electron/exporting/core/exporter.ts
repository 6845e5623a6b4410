import type { MediaKind } from '@shared/assets/asset';
import type { Project } from '@shared/document/project';
import type { Image } from '@shared/image/image';
import type { ExportFormat } from '@shared/ipc/export';
import type { StoredIndex } from '@shared/pack/format';
import type { AtlasSummary } from '@shared/pack/summary';
import type { PackVersion } from '@shared/pack/version';
import type { Progress } from '@shared/progress';
import type { Workers } from '../../jobs/pool';
import type { OutputFile } from '../../outputs/file';
import type { ExportCache } from './cache';

/** A format. Each has a folder, and a place in `EXPORTERS`. */
export interface Exporter extends ExportFormat {
  /** It is of use with no map, so a project that has only art needs no hero start. */
  readonly takesArtAlone?: boolean;
  /** The kinds of asset that it holds besides sprites. The others are listed as left out. */
  readonly carries?: readonly MediaKind[];
  /** It has no bones, and is given rigged characters as frames. */
  readonly bakesRigs?: boolean;
  /** Whether it holds darkness and lights. */
  readonly carriesLight?: boolean;
  /** Makes the files for the absolute path `out`. The caller guards and writes them, all or none. */
  write(job: ExportJob, out: string): Promise<Output>;
}

export interface BuiltPack {
  /** The file, end to end. */
  readonly parts: readonly Uint8Array[];
  readonly index: StoredIndex;
  readonly atlas: AtlasSummary;
  readonly version: PackVersion;
}

export interface Output {
  readonly files: readonly OutputFile[];
  /** Files of earlier exports that these make needless. */
  readonly obsolete?: readonly string[];
  /** For the formats that hold one. */
  readonly pack?: BuiltPack;
}

/** What the steps of one export share. */
export interface ExportJob {
  readonly dir: string;
  /** A copy, which no edit changes under way. */
  readonly project: Project;
  /** Images that the copy refers to, by path, and that are in no file. */
  readonly drawn?: ReadonlyMap<string, Image>;
  /** Goes on without images that cannot be read. */
  readonly force: boolean;
  readonly workers: Workers;
  readonly cache: ExportCache;
  readonly warnings: string[];
  report(progress: Progress): void;
}

/** Maps items on the job's workers, and tells how far it is. */
export function mapWithProgress<T, R>(
  job: ExportJob,
  message: string,
  items: readonly T[],
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  let done = 0;
  return job.workers.map(items, async (item) => {
    const result = await work(item);
    job.report({ message, done: ++done, total: items.length });
    return result;
  });
}
