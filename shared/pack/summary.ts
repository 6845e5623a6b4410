import type { PackVersion } from './version';

const LISTED_REASONS = 4;

export interface PageSummary {
  readonly type: string;
  readonly width: number;
  readonly height: number;
  readonly sprites: number;
  /** From 0 to 1. Extruded edges count as used. */
  readonly occupancy: number;
  /** As stored in the pack. */
  readonly bytes: number;
}

export interface AtlasSummary {
  readonly pages: number;
  readonly occupancy: number;
  readonly details: readonly PageSummary[];
}

export interface ExportResult {
  readonly format: string;
  /** Of the format's own files, so without the constants. */
  readonly bytes: number;
  readonly files: readonly string[];
  /** These two are for the formats that hold a pack. */
  readonly atlas?: AtlasSummary;
  readonly pack?: PackVersion;
  readonly warnings: readonly string[];
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_950 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function formatShare(share: number): string {
  return `${Math.floor(share * 100)}%`;
}

/** Undefined for a pack that every reader takes, and for a web build, which brings its own. */
export function versionNotice({ format, pack }: ExportResult): string | undefined {
  if (format !== 'pack' || !pack || pack.version === 1) return undefined;
  const listed = pack.reasons.slice(0, LISTED_REASONS);
  const more = pack.reasons.length - listed.length;
  return (
    `The pack is version ${pack.version}, so load it with the runtime of this Undercroft or a later one. Version 1 could not hold: ` +
    `${listed.join('; ')}${more > 0 ? `; and ${more} more` : ''}.`
  );
}
