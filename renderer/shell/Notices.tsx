import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/Button';
import { dismissToast, useToasts } from '../ui/toasts';
import { JobProgress } from '../ui/JobProgress';
import { useJobs } from '../platform/jobs';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

/** Toasts and running jobs. They stay in reach over a dialog. */
export function Notices(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  const jobs = useJobs((state) => state.jobs);
  return (
    <div className="notices" aria-live="polite">
      {toasts.map(({ id, tone, message }) => {
        const Icon = ICONS[tone];
        return (
          <div
            key={id}
            className={`toast tone-${tone}`}
            role={tone === 'error' ? 'alert' : 'status'}
          >
            <Icon size={16} />
            <p>{message}</p>
            <IconButton icon={X} label="Dismiss" onClick={() => dismissToast(id)} />
          </div>
        );
      })}
      {jobs.map((job) => (
        <JobProgress key={job.id} job={job} />
      ))}
    </div>
  );
}
