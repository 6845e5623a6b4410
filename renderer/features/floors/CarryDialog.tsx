import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';

interface CarryDialogProps {
  readonly title: string;
  readonly message: string;
  readonly onChoose: (carry: boolean) => void;
}

/** Asks what is to become of the stairs that a change of floors would cut. */
export function CarryDialog({ title, message, onChoose }: CarryDialogProps): ReactNode {
  const close = useCloseDialog();
  const choose = (carry: boolean): void => {
    close();
    onChoose(carry);
  };
  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button onClick={() => choose(false)}>Remove the stairs</Button>
      <Button variant="primary" autoFocus onClick={() => choose(true)}>
        Carry them through
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer}>
      <p>{message}</p>
    </Dialog>
  );
}
