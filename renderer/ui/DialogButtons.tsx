import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './Button';
import { useCloseDialog } from './dialogs';

/** Ends a dialog whose edits take effect as they are made. */
export function DoneButton(props: ButtonProps): ReactNode {
  return (
    <Button variant="primary" onClick={useCloseDialog()} {...props}>
      Done
    </Button>
  );
}

/** Cancel, then the button that goes ahead, which takes the props. */
export function Answers(props: ButtonProps): ReactNode {
  return (
    <>
      <Button onClick={useCloseDialog()}>Cancel</Button>
      <Button variant="primary" {...props} />
    </>
  );
}
