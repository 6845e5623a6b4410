import { create } from 'zustand';
import { Emitter } from '@shared/emitter';

/** The source files that assets name but the project folder lacks. */
export const useMissingFiles = create<{ readonly files: ReadonlySet<string> }>(() => ({
  files: new Set(),
}));

/** Tells the ids of the assets that an import has just added. */
export const imported = new Emitter<readonly string[]>();
