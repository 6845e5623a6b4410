import { messageOf } from '@shared/errors';
import { create } from 'zustand';
import { Cancelled } from '../platform/ipc';

export type Tone = 'info' | 'success' | 'warning' | 'error';

interface Toast {
  readonly id: number;
  readonly tone: Tone;
  readonly message: string;
}

const MOST_TOASTS = 3;
const READING_MS = 3000;
const MS_PER_LETTER = 40;

export const useToasts = create<{ readonly toasts: readonly Toast[] }>(() => ({ toasts: [] }));

let lastId = 0;

export function dismissToast(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

/** Errors have no time limit, so those about one project would stay over the next. */
export function dismissErrors(): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter(({ tone }) => tone !== 'error') }));
}

/** An error stays until it is dismissed; the rest go once there was time to read them. */
export function notify(message: string, tone: Tone = 'info'): void {
  const id = ++lastId;
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((toast) => toast.message !== message), { id, tone, message }].slice(
      -MOST_TOASTS,
    ),
  }));
  if (tone !== 'error')
    setTimeout(() => dismissToast(id), READING_MS + message.length * MS_PER_LETTER);
}

export function reportError(error: unknown): void {
  if (!(error instanceof Cancelled)) notify(messageOf(error), 'error');
}
