import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';

interface CarryDialogProps {
  readonly title: string;
  /** What there is to say of each. */
  readonly stairs?: string;
  readonly pits?: string;
  readonly onChoose: (carry: boolean) => void;
}

/** Asks what is to become of the stairs and pits that a change of floors would cut. */
export function CarryDialog({ title, stairs, pits, onChoose }: CarryDialogProps): ReactNode {
  const close = useCloseDialog();
  const choose = (carry: boolean): void => {
    close();
    onChoose(carry);
  };
  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button onClick={() => choose(false)}>{stairs ? 'Remove the stairs' : 'Leave them'}</Button>
      <Button variant="primary" autoFocus onClick={() => choose(true)}>
        Carry them through
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer}>
      {stairs && <p>{stairs}</p>}
      {pits && <p>{pits}</p>}
    </Dialog>
  );
}
