import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { exportChoices, type ExportMemory } from '@shared/ipc/export';
import { projectDataPath } from '../files/projectData';
import { writeFileAtomic } from '../storage/atomic';
import { FORMAT_NAMES } from './exporters';

const format = z.enum(FORMAT_NAMES);
const choices = z.extend(exportChoices, { format });
const memorySchema = z.object({
  choices: z.optional(choices),
  kept: z.nullish(choices),
  targets: z.partialRecord(format, z.string()),
});

/** Kept outside the project, so that a project from someone else cannot say where to write. */
export class ExportMemories {
  constructor(private readonly userData: string) {}

  read(dir: string): ExportMemory {
    try {
      return memorySchema.parse(JSON.parse(readFileSync(this.fileOf(dir), 'utf8')));
    } catch {
      return { targets: {} };
    }
  }

  async update(dir: string, changes: Partial<ExportMemory>): Promise<ExportMemory> {
    const old = this.read(dir);
    const memory = { ...old, ...changes, targets: { ...old.targets, ...changes.targets } };
    // An export is worth more than the memory of it.
    await writeFileAtomic(this.fileOf(dir), JSON.stringify(memory)).catch(() => undefined);
    return memory;
  }

  private fileOf(dir: string): string {
    return projectDataPath(this.userData, 'exports', dir);
  }
}
