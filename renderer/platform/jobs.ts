import { create } from 'zustand';
import type { JobState } from '@shared/ipc/app';
import { onEvent } from './ipc';

/** The main process's running jobs. */
export const useJobs = create<{ readonly jobs: readonly JobState[] }>(() => ({ jobs: [] }));

export function followJobs(): void {
  onEvent('app.job', (state) =>
    useJobs.setState(({ jobs }) => {
      const others = jobs.filter(({ id }) => id !== state.id);
      return { jobs: state.finished ? others : [...others, state].sort((a, b) => a.id - b.id) };
    }),
  );
}
