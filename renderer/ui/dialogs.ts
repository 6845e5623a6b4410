import { createContext, useContext, type ReactNode } from 'react';
import { create } from 'zustand';

interface OpenDialog {
  readonly id: number;
  readonly content: ReactNode;
  close(): void;
}

export const useDialogs = create<{ readonly dialogs: readonly OpenDialog[] }>(() => ({
  dialogs: [],
}));
export const CloseDialogContext = createContext<() => void>(() => undefined);

let lastId = 0;

/** Shows a component that renders a `Dialog`. Resolves when it has closed. */
export function showDialog(content: ReactNode): Promise<void> {
  return new Promise((resolve) => {
    const id = ++lastId;
    const close = (): void => {
      useDialogs.setState(({ dialogs }) => ({
        dialogs: dialogs.filter((dialog) => dialog.id !== id),
      }));
      resolve();
    };
    useDialogs.setState(({ dialogs }) => ({ dialogs: [...dialogs, { id, content, close }] }));
  });
}

export function closeDialogs(): void {
  for (const dialog of useDialogs.getState().dialogs) dialog.close();
}

/** Closes the dialog that the calling component is in, or renders. */
export function useCloseDialog(): () => void {
  return useContext(CloseDialogContext);
}
