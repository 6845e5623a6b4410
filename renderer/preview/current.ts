import { create } from 'zustand';
import type { PreviewSession } from './session';

export const useSession = create<{ readonly session?: PreviewSession }>(() => ({}));

export function currentSession(): PreviewSession {
  const { session } = useSession.getState();
  if (!session) throw new Error('No project is open.');
  return session;
}
