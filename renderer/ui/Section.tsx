import { ChevronDown, ChevronRight, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface SectionProps {
  readonly title: string;
  /** Icon buttons for the right of the header. */
  readonly actions?: ReactNode;
  readonly className?: string;
  /** A click on the title hides the content. */
  readonly foldable?: boolean;
  readonly children: ReactNode;
}

export function Section({
  title,
  actions,
  className = '',
  foldable,
  children,
}: SectionProps): ReactNode {
  const [isOpen, setOpen] = useState(true);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <section className={`section ${className} ${isOpen ? '' : 'is-folded'}`} aria-label={title}>
      <header>
        <h2 className="grow truncate">
          {foldable ? (
            <button
              type="button"
              className="fold"
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              <Chevron size={12} />
              {title}
            </button>
          ) : (
            title
          )}
        </h2>
        {actions}
      </header>
      {isOpen && children}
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
