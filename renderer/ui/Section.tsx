import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface SectionProps {
  readonly title: string;
  /** Icon buttons for the right of the header. */
  readonly actions?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Section({ title, actions, className = '', children }: SectionProps): ReactNode {
  return (
    <section className={`section ${className}`} aria-label={title}>
      <header>
        <h2 className="grow truncate">{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}

interface EmptyStateProps {
  readonly icon?: LucideIcon;
  readonly title: string;
  /** What to do next. */
  readonly hint: string;
  readonly children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, hint, children }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state">
      {Icon && <Icon size={26} strokeWidth={1.5} />}
      <strong>{title}</strong>
      <p>{hint}</p>
      {children}
    </div>
  );
}
