import type { FilesState } from '@shared/ipc/project';
import { editorStore } from './store';

/** How the open project stands on disk. */
export const filesStore = editorStore<FilesState>({
  marked: [],
  offersGitSetup: false,
  damaged: [],
  backups: [],
  saving: false,
  behindDisk: false,
});
export const useProjectFiles = filesStore.use;

/** The source files that assets name but the project folder lacks. */
export const missingStore = editorStore<{ readonly files: ReadonlySet<string> }>({
  files: new Set(),
});
export const useMissingFiles = missingStore.use;
