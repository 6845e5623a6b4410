import { CircleHelp, X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { invoke } from '../platform/ipc';
import { pageOfDialog } from '../platform/manualPages';
import { Button } from './Button';
import { CloseDialogContext, useCloseDialog, useDialogs } from './dialogs';
import { hasDraft } from './drafts';
import { Guard } from './Guard';
import { Toasts } from './ToastList';
import { reportError } from './toasts';

interface DialogProps {
  readonly title: string;
  readonly width?: number;
  /** Its page of the manual, where the title does not tell. */
  readonly page?: string;
  /** Buttons, with the main one last. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** Escape in a field with uncommitted text takes back that text, not the whole dialog. */
function keepOpenForDraft(event: KeyboardEvent): void {
  if (hasDraft(event.target)) event.preventDefault();
}

export function Dialog(props: DialogProps): ReactNode {
  const { title, width = 440, page = pageOfDialog(title), footer, children } = props;
  const close = useCloseDialog();
  const isInFront = useDialogs(({ dialogs }) => dialogs.at(-1)?.close === close);
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={close}>
      <Radix.Portal>
        <Radix.Overlay className="scrim">
          <Radix.Content
            className="dialog"
            style={{ width }}
            data-page={page}
            aria-describedby={undefined}
            onEscapeKeyDown={keepOpenForDraft}
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              if (document.activeElement === document.body && opener instanceof HTMLElement)
                opener.focus();
            }}
          >
            <Radix.Title>{title}</Radix.Title>
            <div className="dialog-body">{children}</div>
            <div className="dialog-toasts" aria-live="polite">
              {isInFront && <Toasts />}
            </div>
            {footer && <footer>{footer}</footer>}
            <Button
              className="icon-only dialog-close"
              variant="ghost"
              icon={X}
              aria-label="Close dialog"
              onClick={close}
            />
            {page && (
              <Button
                className="icon-only dialog-help"
                variant="ghost"
                icon={CircleHelp}
                aria-label="Open the manual"
                onClick={() => void invoke('app.openManual', page)}
              />
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogHost(): ReactNode {
  return useDialogs((state) => state.dialogs).map(({ id, content, close }) => (
    <CloseDialogContext key={id} value={close}>
      <Guard
        name="The dialog"
        onError={(error) => {
          reportError(error);
          close();
        }}
      >
        {content}
      </Guard>
    </CloseDialogContext>
  ));
}
