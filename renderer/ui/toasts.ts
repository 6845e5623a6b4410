import { messageOf } from '@shared/errors';
import { create } from 'zustand';
import { Cancelled } from '../platform/ipc';
import { useDialogs } from './dialogs';

export type Tone = 'info' | 'success' | 'warning' | 'error';

export interface Toast {
  readonly id: number;
  readonly tone: Tone;
  readonly message: string;
  /** The id of the dialog that was in front, or 0. Later dialogs have higher ones. */
  readonly dialog: number;
}

export const MOST_TOASTS = 3;

export const useToasts = create<{ readonly toasts: readonly Toast[] }>(() => ({ toasts: [] }));

let lastId = 0;

export function dismissToast(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

/** Errors have no time limit, so those about one project would stay over the next. */
export function dismissErrors(): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter(({ tone }) => tone !== 'error') }));
}

function frontDialog(): number {
  return useDialogs.getState().dialogs.at(-1)?.id ?? 0;
}

/** A dialog shows only what was said since it opened. The rest waits until it has closed. */
export function toastsInSight(toasts: readonly Toast[]): Toast[] {
  return toasts.filter(({ dialog }) => dialog >= frontDialog());
}

/** A new toast pushes out an old one, but never an error. */
export function notify(message: string, tone: Tone = 'info'): void {
  const added = { id: ++lastId, tone, message, dialog: frontDialog() };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((toast) => toast.message !== message), added].filter(
      (toast, index, all) => toast.tone === 'error' || index >= all.length - MOST_TOASTS,
    ),
  }));
}

// Good news is stale by the time that a later dialog has closed.
useDialogs.subscribe(() =>
  useToasts.setState(({ toasts }) => ({
    toasts: toasts.filter(
      ({ tone, dialog }) => dialog >= frontDialog() || tone === 'warning' || tone === 'error',
    ),
  })),
);

export function reportError(error: unknown): void {
  if (!(error instanceof Cancelled)) notify(messageOf(error), 'error');
}
