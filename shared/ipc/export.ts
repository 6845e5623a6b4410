import * as z from 'zod/mini';
import type { Problem } from '../check/problem';
import type { Image } from '../image/image';
import type { ExportResult } from '../pack/summary';
import { channel } from './channel';

/** What an exporter says of itself. */
export interface ExportFormat {
  /** As `--format` takes it. */
  readonly name: string;
  readonly label: string;
  readonly hint: string;
  readonly icon: 'package' | 'globe' | 'archive' | 'binary' | 'grid' | 'braces' | 'gamepad';
  /** What the output path names: a folder, or a kind of file. */
  readonly target: 'folder' | { readonly name: string; readonly extensions: [string] };
  /** The controls that the dialog shows for it. */
  readonly options: readonly ('constants' | 'typeIds')[];
}

const format = z.string();
export const exportChoices = z.object({ format, constants: z.enum(['none', 'ts', 'h']) });
export type ExportChoices = z.infer<typeof exportChoices>;

/** What is remembered for a project, on this computer. */
export interface ExportMemory {
  /** Those of the last export. */
  readonly choices?: ExportChoices;
  /** The export that is repeated after each edit. */
  readonly kept?: ExportChoices | null;
  /** For display: only the main process sets them. */
  readonly targets: Readonly<Partial<Record<string, string>>>;
}

export type ExportOutcome = { readonly result: ExportResult } | { readonly errors: Problem[] };

export const exportChannels = {
  'export.formats': channel(z.void()).returns<ExportFormat[]>(),
  'export.memory': channel(z.void()).returns<ExportMemory>(),
  'export.chooseTarget': channel(format).returns<ExportMemory>(),
  /** The problems that stop an export, by format. */
  'export.errors': channel(z.void()).returns<Record<string, Problem[]>>(),
  /** Asks where to, if that is not known. Undefined if the user then backs out. */
  'export.run': channel(z.extend(exportChoices, { force: z.boolean() })).returns<
    ExportOutcome | undefined
  >(),
  'export.keep': channel(z.nullable(exportChoices)).returns<ExportMemory>(),
  /** Repeats the kept export in the background, errors or not. */
  'export.refresh': channel(z.void()).returns<ExportResult>(),
  /** An atlas page of the last export, until that is released. */
  'export.page': channel(z.int().check(z.gte(0))).returns<Image>(),
  'export.release': channel(z.void()).returns(),
  'export.reveal': channel(format).returns(),
  'export.choosePack': channel(z.void()).returns<{ name: string; bytes: Uint8Array } | undefined>(),
};

export type ExportEvents = Record<never, never>;
