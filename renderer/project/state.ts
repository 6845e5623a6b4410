import { create } from 'zustand';
import type { FilesState, RecentProject } from '@shared/ipc/project';

export const NO_FILES: FilesState = { damaged: [], backups: [], saving: false, behindDisk: false };

/** How the open project stands on disk. */
export const useProjectFiles = create<FilesState>(() => NO_FILES);

interface LaunchState {
  /** False until it is known whether a project opens at launch. */
  readonly ready: boolean;
  readonly recent: readonly RecentProject[];
}

export const useLaunch = create<LaunchState>(() => ({ ready: false, recent: [] }));
