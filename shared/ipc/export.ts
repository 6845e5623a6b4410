import * as z from 'zod';
import type { Problem } from '../check/problem';
import type { Image } from '../image/image';
import { EXPORT_FORMATS, type ExportFormat, type ExportResult } from '../pack/summary';
import { channel } from './channel';

const format = z.enum(EXPORT_FORMATS);
export const exportChoices = z.object({ format, constants: z.enum(['none', 'ts', 'h']) });
export type ExportChoices = z.infer<typeof exportChoices>;

/** What is remembered for a project, on this computer. */
export interface ExportMemory {
  /** Those of the last export. */
  readonly choices?: ExportChoices;
  /** For display: only the main process sets them. */
  readonly targets: Readonly<Partial<Record<ExportFormat, string>>>;
}

export type ExportOutcome = { readonly result: ExportResult } | { readonly errors: Problem[] };

export const exportChannels = {
  'export.memory': channel(z.void()).returns<ExportMemory>(),
  'export.chooseTarget': channel(format).returns<ExportMemory>(),
  /** The problems that stop an export. */
  'export.errors': channel(z.void()).returns<Problem[]>(),
  /** Asks where to, if that is not known. Undefined if the user then backs out. */
  'export.run': channel(exportChoices.extend({ force: z.boolean() })).returns<
    ExportOutcome | undefined
  >(),
  /** An atlas page of the last export, until that is released. */
  'export.page': channel(z.int().min(0)).returns<Image>(),
  'export.release': channel(z.void()).returns(),
  'export.reveal': channel(format).returns(),
  'export.choosePack': channel(z.void()).returns<{ name: string; bytes: Uint8Array } | undefined>(),
};

export type ExportEvents = Record<never, never>;
