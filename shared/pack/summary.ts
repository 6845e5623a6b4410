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
  /** For the formats that hold a pack. */
  readonly atlas?: AtlasSummary;
  readonly warnings: readonly string[];
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_950 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function formatShare(share: number): string {
  return `${Math.floor(share * 100)}%`;
}
