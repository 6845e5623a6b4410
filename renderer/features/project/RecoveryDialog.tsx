import './project.css';
import type { ReactNode } from 'react';
import type { RecoveryOffer } from '@shared/ipc/project';
import { invoke } from '../../platform/ipc';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { describeTime } from './time';

const MOST_LISTED = 6;

/** Closing it decides nothing: the work stays on offer in the File menu. */
export function RecoveryDialog({ offer }: { readonly offer: RecoveryOffer }): ReactNode {
  const close = useCloseDialog();
  const choose = (choice: 'restore' | 'discard') => (): void => {
    close();
    void invoke('project.recover', choice);
  };
  const more = offer.files.length - MOST_LISTED;
  return (
    <Dialog
      title="Restore unsaved work?"
      footer={
        <>
          <Button onClick={choose('discard')}>Discard</Button>
          {offer.files.length > 0 ? (
            <Button variant="primary" autoFocus onClick={choose('restore')}>
              Restore
            </Button>
          ) : (
            <Button variant="primary" autoFocus onClick={close}>
              Keep for later
            </Button>
          )}
        </>
      }
    >
      <p>
        Undercroft ended before some changes were saved. Restoring merges them with the project as
        it is now, and can be undone.
      </p>
      <ul className="recovered">
        {offer.files.slice(0, MOST_LISTED).map((file, index) => (
          <li key={index} className="truncate">
            {file}
          </li>
        ))}
        {more > 0 && <li className="muted">and {more} more</li>}
      </ul>
      {offer.waiting.length > 0 && (
        <p className="tone-warning">
          Changes to {offer.waiting.join(', ')} cannot be restored yet: the file is damaged, or is
          on another branch. They are kept, and offered again once it is back.
        </p>
      )}
      <p className="muted">Last edit: {describeTime(offer.time)}</p>
    </Dialog>
  );
}
