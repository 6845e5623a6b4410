import type { ReactNode } from 'react';
import type { JobState } from '@shared/ipc/app';
import { Button } from './Button';
import { invoke } from '../platform/ipc';

export function JobProgress({ job }: { readonly job: JobState }): ReactNode {
  const { id, label, progress } = job;
  return (
    <div className="job" role="status">
      <div className="stack grow">
        <span className="truncate">{progress?.message ?? label}</span>
        <progress aria-label={label} value={progress?.done} max={progress?.total} />
      </div>
      <Button onClick={() => void invoke('app.cancelJob', id)}>Cancel</Button>
    </div>
  );
}
