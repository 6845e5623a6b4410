import type { RecentProject } from '@shared/ipc/project';
import { appStore } from '../../platform/appStore';
import { invoke } from '../../platform/ipc';

export const useRecent = appStore<{ readonly recent: readonly RecentProject[] }>({ recent: [] });

export async function refreshRecent(): Promise<void> {
  useRecent.setState({ recent: await invoke('project.recent') });
}
