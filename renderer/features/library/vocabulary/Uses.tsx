import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

interface UsesProps {
  readonly uses: readonly string[];
  /** Introduces the list. */
  readonly lead: string;
  /** Said where the game itself asks for the name. */
  readonly warning?: string;
}

/** What a rename or a deletion would touch, for a dialog. */
export function Uses({ uses, lead, warning }: UsesProps): ReactNode {
  return (
    <>
      {warning && (
        <p className="studio-note tone-warning" role="alert">
          <TriangleAlert size={15} />
          {warning}
        </p>
      )}
      <p className="muted">{uses.length > 0 ? lead : 'Nothing in the project uses it.'}</p>
      {uses.length > 0 && (
        <ul className="use-list" aria-label="Uses">
          {uses.map((use, index) => (
            <li key={index}>{use}</li>
          ))}
        </ul>
      )}
    </>
  );
}
